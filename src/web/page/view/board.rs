//! The board. It knows no rules.

use web_sys::{Element, Event, FocusEvent, MouseEvent, PointerEvent};
use yew::{Html, Properties, TargetCast, component, html};

use super::widgets::primary_button;
use super::{Actions, flag, overlay, state};
use crate::game::{Colour, Game, Pencilling};
use crate::grid::{Cell, CellSet, Digit, DigitSet, HouseKind};
use crate::web::page::model::{Action, BoardAction, Content, Mark, Model};

pub(super) fn board(model: &Model, actions: &Actions) -> Html {
    let (selection, game, drawn) = (model.selection, model.phase().game(), model.drawn_step());
    let contents = model.contents();
    let last = game.and_then(Game::last_cell).filter(|_| model.study().is_none());
    // A hint's picture should be the only emphasis on the board.
    let highlight = model.settings.highlight && model.tutor.is_none();
    let peers = selection.cells.single().filter(|_| highlight).map_or(CellSet::EMPTY, Cell::peers);
    let digit = model.highlighted_digit().filter(|_| highlight);

    let square = |cell: Cell| {
        let content = contents(cell);
        let shown = content.candidates | content.corner | content.centre;
        let look = Look {
            selected: selection.cells.contains(cell),
            tab_stop: selection.cursor == cell,
            last: last == Some(cell),
            peer: peers.contains(cell),
            highlighted: digit
                .filter(|&digit| content.digit == Some(digit) || shown.contains(digit)),
        };
        html! { <Square {cell} {content} {look} /> }
    };

    let onpointerdown = actions.reading(|event: PointerEvent| {
        let cell = cell_of(&event).filter(|_| event.button() == 0)?;
        let adding = event.shift_key() || event.ctrl_key() || event.meta_key();
        Some(if adding { BoardAction::AlsoSelect(cell) } else { BoardAction::Tap(cell) }.into())
    });
    let onpointermove = actions.reading(move |event: PointerEvent| {
        let cell = dragged_over(&event).filter(|&cell| !selection.cells.contains(cell))?;
        Some(BoardAction::AlsoSelect(cell).into())
    });
    // Assistive technology clicks, and moves the focus, without a pointer.
    let onclick = actions.reading(|event: MouseEvent| {
        Some(BoardAction::Tap(cell_of(&event).filter(|_| event.detail() == 0)?).into())
    });
    let onfocusin = actions.reading(move |event: FocusEvent| {
        Some(
            BoardAction::Select(cell_of(&event).filter(|&cell| !selection.cells.contains(cell))?)
                .into(),
        )
    });

    html! {
        <div class="board-frame">
            <div
                id="board"
                class="grid"
                role="grid"
                aria-label="Sudoku board"
                aria-multiselectable="true"
                data-finished={flag(drawn.is_none() && game.is_some_and(Game::is_finished))}
                data-paused={flag(model.paused)}
                {onpointerdown}
                {onpointermove}
                {onclick}
                {onfocusin}
            >
                { rows(square) }
            </div>
            if model.paused {
                <div class="pause-cover"><p>{ "Paused" }</p>{ primary_button("Resume", Action::TogglePause, actions) }</div>
            } else if let Some(reading) = drawn {
                { overlay::step(reading) }
            } else if let Some(tutor) = &model.tutor {
                { overlay::region(tutor.reading.current().region) }
            }
        </div>
    }
}

/// Nine rows of whatever `square` draws.
pub(super) fn rows(square: impl Fn(Cell) -> Html) -> Html {
    HouseKind::Row
        .houses()
        .map(|row| html! { <div role="row">{ for row.cells().iter().map(&square) }</div> })
        .collect()
}

/// Small digits. `highlighted` stands out, and each has the colour that the player gave it.
pub(super) fn marks(
    class: &'static str,
    digits: DigitSet,
    highlighted: Option<Digit>,
    colours: &Pencilling,
) -> Html {
    let mark = |digit: Digit| {
        let colour = colours.colour(Some(digit)).map(Colour::name);
        html! {
            <span key={digit.get()} data-digit={digit.to_string()} data-same={flag(highlighted == Some(digit))} data-colour={colour}>
                { digit.to_string() }
            </span>
        }
    };
    html! { if !digits.is_empty() { <span {class}>{ for digits.iter().map(mark) }</span> } }
}

fn cell_of(event: &Event) -> Option<Cell> {
    named(&event.target_dyn_into::<Element>()?)
}

fn named(element: &Element) -> Option<Cell> {
    Cell::from_name(&element.get_attribute("data-cell")?)
}

/// Only the middle of a cell counts, so that a shaky tap or a diagonal drag selects no extras.
#[expect(clippy::cast_precision_loss, reason = "screen coordinates are small")]
fn dragged_over(event: &PointerEvent) -> Option<Cell> {
    (event.buttons() & 1 != 0).then_some(())?;
    let (x, y) = (event.client_x(), event.client_y());
    // A touch keeps its first target, so the event's own is of no use.
    let element = gloo::utils::document().element_from_point(x as f32, y as f32)?;
    let area = element.get_bounding_client_rect();
    let central = |offset: f64| (0.15..0.85).contains(&(offset / area.width()));
    named(&element)
        .filter(|_| central(f64::from(x) - area.left()) && central(f64::from(y) - area.top()))
}

#[derive(Clone, Copy, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "each is an attribute of its own")]
struct Look {
    selected: bool,
    tab_stop: bool,
    last: bool,
    peer: bool,
    highlighted: Option<Digit>,
}

#[derive(PartialEq, Properties)]
struct SquareProps {
    cell: Cell,
    content: Content,
    look: Look,
}

/// A component, so that a move redraws only the cells that it changes.
#[component]
fn Square(&SquareProps { cell, ref content, look }: &SquareProps) -> Html {
    let value = content.digit.map(|digit| digit.to_string()).unwrap_or_default();
    let small = |class: &'static str, digits: DigitSet| {
        marks(class, digits, look.highlighted, &content.pencilling)
    };
    html! {
        <div
            role="gridcell"
            tabindex={if look.tab_stop { "0" } else { "-1" }}
            aria-label={content.describe(cell)}
            aria-selected={state(look.selected)}
            aria-readonly={flag(content.given)}
            data-cell={cell.to_string()}
            data-value={value.clone()}
            data-candidates={content.candidates.to_string()}
            data-given={flag(content.given)}
            data-conflict={content.mark.map(Mark::name)}
            data-last={flag(look.last)}
            data-peer={flag(look.peer)}
            data-same={flag(content.digit.is_some() && look.highlighted == content.digit)}
            data-colour={content.pencilling.colour(None).map(Colour::name)}
        >
            { value }
            { small("candidates", content.candidates) }
            { small("corner-notes", content.corner) }
            { small("centre-notes", content.centre) }
        </div>
    }
}
