//! The board's rows and cells. Each is a component, so that a move redraws only what it changes.

use yew::{Html, Properties, component, html};

use super::{flag, marks, state};
use crate::game::Colour;
use crate::grid::Cell;
use crate::web::page::model::{Content, Mark};

#[derive(Clone, Copy, PartialEq, Properties)]
#[expect(clippy::struct_excessive_bools, reason = "each is an attribute of its own")]
pub(super) struct SquareProps {
    pub cell: Cell,
    pub content: Content,
    pub selected: bool,
    pub tab_stop: bool,
    pub last: bool,
    pub peer: bool,
    /// Whether it holds the highlighted digit.
    pub same: bool,
}

#[derive(PartialEq, Properties)]
pub(super) struct RowProps {
    pub squares: Vec<SquareProps>,
}

#[component]
pub(super) fn Row(RowProps { squares }: &RowProps) -> Html {
    html! { <div role="row">{ for squares.iter().map(|&square| html! { <Square ..square /> }) }</div> }
}

#[component]
fn Square(
    &SquareProps { cell, ref content, selected, tab_stop, last, peer, same }: &SquareProps,
) -> Html {
    let value = content.digit.map(|digit| digit.to_string()).unwrap_or_default();
    html! {
        <div
            role="gridcell"
            tabindex={if tab_stop { "0" } else { "-1" }}
            aria-label={content.describe(cell)}
            aria-selected={state(selected)}
            aria-readonly={flag(content.given)}
            data-cell={cell.to_string()}
            data-value={value.clone()}
            data-candidates={content.candidates.to_string()}
            data-given={flag(content.given)}
            data-conflict={content.mark.map(Mark::name)}
            data-last={flag(last)}
            data-peer={flag(peer)}
            data-same={flag(same)}
            data-colour={content.pencilling.colour(None).map(Colour::name)}
        >
            { value }
            { marks::candidates(content.candidates, &content.pencilling) }
            { marks::notes("corner-notes", content.corner, &content.pencilling) }
            { marks::notes("centre-notes", content.centre, &content.pencilling) }
        </div>
    }
}
