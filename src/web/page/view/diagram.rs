//! Grids that are only looked at: the revealed solution, and a lesson's example.

use yew::{Html, html};

use super::{flag, marks};
use crate::game::Pencilling;
use crate::grid::{Cell, CellSet, Grid, House, HouseKind, Position};
use crate::web::page::model::Model;

pub(super) fn solution(model: &Model) -> Html {
    let Some(solution) = model.solution else { return Html::default() };
    html! {
        <div id="solution" class="solution">
            <h2>{ "Solution" }</h2>
            { diagram("Solution", &solution, model.phase().puzzle().filled(), None) }
        </div>
    }
}

pub(super) fn diagram(
    name: &'static str,
    digits: &Grid,
    given: CellSet,
    candidates: Option<&Position>,
) -> Html {
    let square = |cell: Cell| {
        let value = digits.get(cell).map(|digit| digit.to_string()).unwrap_or_default();
        html! {
            <div role="cell" data-value={value.clone()} data-given={flag(given.contains(cell))}>
                { value }
                { candidates.map(|position| marks::candidates(position.candidates(cell), &Pencilling::default())) }
            </div>
        }
    };
    let row = |row: House| html! { <div role="row">{ for row.cells().iter().map(square) }</div> };
    html! { <div class="grid" role="table" aria-label={name}>{ for HouseKind::Row.houses().map(row) }</div> }
}
