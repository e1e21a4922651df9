//! The board. It knows no rules.

use yew::{Html, Properties, component, html};

use super::{Actions, flag, overlay, state};
use crate::game::Game;
use crate::grid::{Cell, Digit, DigitSet, HouseKind};
use crate::web::page::model::{Action, Mark, Model, Reading};

pub(super) fn board(model: &Model, actions: &Actions) -> Html {
    let (board, game) = (model.phase().board(), model.phase().game());
    let marks = model.notice.as_ref().and_then(|notice| notice.marks);
    // While a step is drawn, the board shows the position that it is made in.
    let drawn =
        model.tutor.as_ref().filter(|tutor| tutor.view.draws_step()).map(|tutor| &tutor.reading);
    let position = drawn.map_or_else(|| board.position(), Reading::position);
    let with_candidates = model.shows_candidates() || drawn.is_some_and(Reading::needs_candidates);
    let finished = drawn.is_none() && game.is_some_and(Game::is_finished);
    let last = game.and_then(Game::last_cell).filter(|_| model.study().is_none());

    let square = |cell: Cell| {
        let content = Content {
            digit: position.grid().get(cell),
            given: board.given_cells().contains(cell),
            candidates: if with_candidates { position.candidates(cell) } else { DigitSet::EMPTY },
            mark: marks.filter(|(_, cells)| cells.contains(cell)).map(|(mark, _)| mark),
            last: last == Some(cell),
        };
        let selected = model.selected == Some(cell);
        let tab_stop = model.selected.unwrap_or(Cell::FIRST) == cell;
        html! { <Square {cell} {content} {selected} {tab_stop} actions={actions.clone()} /> }
    };
    html! {
        <div class="board-frame">
            <div id="board" class="grid" role="grid" aria-label="Sudoku board" data-finished={flag(finished)}>
                { rows(square) }
            </div>
            { model.tutor.as_ref().map(|tutor| match drawn {
                Some(reading) => overlay::step(reading),
                None => overlay::region(tutor.reading.current().region),
            }) }
        </div>
    }
}

pub(super) fn candidate_marks(candidates: DigitSet) -> Html {
    let mark = |digit: Digit| html! { <span class="candidate" data-digit={digit.to_string()}>{ digit.to_string() }</span> };
    candidates.iter().map(mark).collect()
}

/// Nine rows of whatever `square` draws.
pub(super) fn rows(square: impl Fn(Cell) -> Html) -> Html {
    HouseKind::Row
        .houses()
        .map(|row| html! { <div role="row">{ for row.cells().iter().map(&square) }</div> })
        .collect()
}

#[derive(PartialEq)]
struct Content {
    digit: Option<Digit>,
    given: bool,
    candidates: DigitSet,
    mark: Option<Mark>,
    last: bool,
}

#[derive(PartialEq, Properties)]
struct SquareProps {
    cell: Cell,
    content: Content,
    selected: bool,
    tab_stop: bool,
    actions: Actions,
}

/// A component, so that a move redraws only the cells that it changes.
#[component]
fn Square(props: &SquareProps) -> Html {
    let Content { digit, given, candidates, mark, last } = props.content;
    let value = digit.map(|digit| digit.to_string()).unwrap_or_default();
    let conflict = mark.map(|mark| match mark {
        Mark::Clash => "clash",
        Mark::Suspect => "suspect",
        Mark::Ambiguous => "ambiguous",
        Mark::Mistake => "mistake",
    });
    html! {
        <div
            role="gridcell"
            tabindex={if props.tab_stop { "0" } else { "-1" }}
            aria-label={description(props.cell, &props.content)}
            aria-selected={state(props.selected)}
            data-value={value.clone()}
            data-candidates={candidates.to_string()}
            data-given={flag(given)}
            data-conflict={conflict}
            data-last={flag(last)}
            onclick={props.actions.on(Action::Select(props.cell))}
        >
            { value }
            { candidate_marks(candidates) }
        </div>
    }
}

/// What a screen reader says of a cell.
fn description(cell: Cell, content: &Content) -> String {
    let mut parts =
        vec![cell.house(HouseKind::Row).to_string(), cell.house(HouseKind::Column).to_string()];
    parts.push(match content.digit {
        Some(digit) if content.given => format!("{digit}, given"),
        Some(digit) => digit.to_string(),
        None => "empty".to_owned(),
    });
    if !content.candidates.is_empty() {
        let digits: Vec<String> =
            content.candidates.iter().map(|digit| digit.to_string()).collect();
        parts.push(format!("candidates {}", digits.join(" ")));
    }
    parts.extend(content.mark.map(|_| "marked".to_owned()));
    parts.join(", ")
}
