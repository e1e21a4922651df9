//! A grid as a small SVG: a thumbnail on screen, and the puzzle itself on paper.

use yew::{Html, Properties, component, html};

use crate::grid::{CellSet, Grid};

#[derive(PartialEq, Properties)]
pub(super) struct PictureProps {
    pub digits: Grid,
    pub given: CellSet,
}

/// A cell is 10 units wide.
#[component]
pub(super) fn GridPicture(&PictureProps { digits, given }: &PictureProps) -> Html {
    const THIN: &str = "M10 0v90M20 0v90M40 0v90M50 0v90M70 0v90M80 0v90M0 10h90M0 20h90M0 40h90M0 50h90M0 70h90M0 80h90";
    const THICK: &str = "M0 0h90v90H0zM30 0v90M60 0v90M0 30h90M0 60h90";
    // One element places all its characters, which keeps a long list light.
    let text = |class: &'static str, cells: CellSet| {
        let list = |place: fn(usize) -> usize| {
            cells
                .iter()
                .map(|cell| (place(cell.index()) * 10 + 5).to_string())
                .collect::<Vec<_>>()
                .join(" ")
        };
        let characters: String =
            cells.iter().filter_map(|cell| Some(digits.get(cell)?.to_char())).collect();
        (!cells.is_empty()).then(|| html! { <text {class} x={list(|at| at % 9)} y={list(|at| at / 9)}>{ characters }</text> })
    };
    html! {
        <svg class="picture" viewBox="-1 -1 92 92" aria-hidden="true">
            <path class="thin" d={THIN} />
            <path class="thick" d={THICK} />
            { text("given", digits.filled() & given) }
            { text("entered", digits.filled() - given) }
        </svg>
    }
}
