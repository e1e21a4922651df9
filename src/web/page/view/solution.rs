//! The revealed solution.

use yew::{Html, html};

use super::{board, flag};
use crate::grid::Cell;
use crate::web::page::model::Model;

pub(super) fn solution(model: &Model) -> Html {
    let Some(solution) = model.solution else { return Html::default() };
    let givens = model.phase().puzzle().filled();
    let square = |cell: Cell| {
        let value = solution.get(cell).map(|digit| digit.to_string()).unwrap_or_default();
        html! {
            <div role="cell" data-value={value.clone()} data-given={flag(givens.contains(cell))}>{ value }</div>
        }
    };
    html! {
        <div id="solution" class="solution">
            <h2 id="solution-title">{ "Solution" }</h2>
            <div class="grid" role="table" aria-labelledby="solution-title">{ board::rows(square) }</div>
        </div>
    }
}
