//! The board. It knows no rules.

use web_sys::{Element, Event, FocusEvent, MouseEvent, PointerEvent};
use yew::{Html, TargetCast, html};

use super::square::{Row, SquareProps};
use super::widgets::primary_button;
use super::{Actions, flag, overlay};
use crate::game::Game;
use crate::grid::{Candidate, Cell, CellSet};
use crate::web::page::model::{Action, BoardAction, Model};

pub(super) fn board(model: &Model, actions: &Actions) -> Html {
    let (selection, game, drawn) = (model.selection, model.phase().game(), model.drawn_step());
    let contents = model.contents();
    let last = game.and_then(Game::last_cell).filter(|_| model.study().is_none());
    let finished = drawn.is_none() && game.is_some_and(Game::is_finished);
    // A hint's picture, or the celebration, should be the only emphasis on the board.
    let highlight = model.settings.highlight && model.tutor.is_none() && !finished;
    let peers = selection.cells.single().filter(|_| highlight).map_or(CellSet::EMPTY, Cell::peers);
    let digit = model.highlighted_digit().filter(|_| highlight);

    let square = |cell: Cell| {
        let content = contents(cell);
        SquareProps {
            cell,
            content,
            selected: selection.cells.contains(cell),
            tab_stop: selection.cursor == cell,
            last: last == Some(cell),
            peer: peers.contains(cell),
            same: digit.is_some() && content.digit == digit,
        }
    };
    let squares: Vec<SquareProps> = Cell::all().map(square).collect();
    let places = digit.into_iter().flat_map(|digit| {
        let showing =
            squares.iter().filter(move |square| square.content.candidates.contains(digit));
        showing.map(move |square| Candidate { cell: square.cell, digit })
    });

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
                data-finished={flag(finished)}
                data-highlight={digit.map(|digit| digit.to_string())}
                data-drawn={flag(drawn.is_some())}
                data-paused={flag(model.paused)}
                {onpointerdown}
                {onpointermove}
                {onclick}
                {onfocusin}
            >
                { for squares.chunks(9).map(|row| html! { <Row squares={row.to_vec()} /> }) }
            </div>
            if model.paused {
                <div class="pause-cover"><p>{ "Paused" }</p>{ primary_button("Resume", Action::TogglePause, actions) }</div>
            } else if let Some(reading) = drawn {
                { overlay::step(reading) }
            } else if let Some(tutor) = &model.tutor {
                { overlay::region(tutor.reading.current().region) }
            } else {
                { overlay::patches(places) }
            }
        </div>
    }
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
