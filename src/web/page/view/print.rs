//! What the printer gets in place of the page.

use std::rc::Rc;

use yew::{Html, Properties, component, html};

use super::picture::GridPicture;
use crate::grid::Grid;
use crate::logic::Level;
use crate::web::page::model::{Printed, Printout};

const SOLUTIONS_PER_PAGE: usize = 12;

#[derive(PartialEq, Properties)]
pub(super) struct SheetsProps {
    pub printout: Rc<Printout>,
}

#[component]
pub(super) fn Sheets(SheetsProps { printout }: &SheetsProps) -> Html {
    let Printout { puzzles, per_page } = &**printout;
    let figure = |index: usize, puzzle: &Printed, digits: Grid| {
        let number = (puzzles.len() > 1).then(|| format!("No. {}", index + 1));
        html! {
            <figure>
                <figcaption><b>{ number }</b><span>{ puzzle.level.map(Level::name) }</span></figcaption>
                <GridPicture {digits} given={puzzle.givens.filled()} />
            </figure>
        }
    };
    let numbered = || puzzles.iter().enumerate();
    let fronts: Vec<Html> = numbered().map(|(index, it)| figure(index, it, it.givens)).collect();
    let backs: Vec<Html> =
        numbered().filter_map(|(index, it)| Some(figure(index, it, it.solution?))).collect();
    html! {
        <div class="printout" aria-hidden="true">
            { pages("Ninefold Sudoku", &fronts, *per_page) }
            { pages("Solutions", &backs, SOLUTIONS_PER_PAGE) }
        </div>
    }
}

/// The heading is an attribute, so that it is not part of the text of the page on screen.
fn pages(heading: &'static str, figures: &[Html], per_page: usize) -> Html {
    let page = |figures: &[Html]| {
        html! { <div class="sheet" data-heading={heading} data-per-page={per_page.to_string()}>{ for figures.iter().cloned() }</div> }
    };
    figures.chunks(per_page).map(page).collect()
}
