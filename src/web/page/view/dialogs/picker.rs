//! The puzzles of a file, to pick from. Only the rows in view exist, so any number scroll smoothly.

use web_sys::{Element, Event};
use yew::{Html, TargetCast, html};

use crate::web::page::model::{Action, Graded, Picker};
use crate::web::page::view::Actions;
use crate::web::page::view::picture::GridPicture;
use crate::web::page::view::widgets::number_field;

/// As dialogs.css sets it.
const ROW_PIXELS: usize = 76;
/// Browsers cannot make an element much taller. Past it, the rows out of view count for less.
const MOST_PIXELS: usize = 15_000_000;

pub(super) fn picker(picker: &Picker, actions: &Actions) -> Html {
    let (count, window) = (picker.levels.len(), picker.window());
    let pitch = ROW_PIXELS.min(MOST_PIXELS / count.max(1));
    let onscroll = actions.reading(move |event: Event| {
        let top = usize::try_from(event.target_dyn_into::<Element>()?.scroll_top()).ok()?;
        Some(Action::ScrollPicker(top / pitch))
    });
    // An attribute gives the height, since the content security policy allows no inline style.
    let spacer = |rows: usize| html! { <svg class="spacer" height={(rows * pitch).to_string()} aria-hidden="true" /> };
    let problems = &picker.import.problems;
    html! {
        <div class="picker">
            { number_field(format!("Open number (1 to {count})"), None, count, |number| Action::Pick(number - 1), actions) }
            if !problems.is_empty() {
                <details open={problems.len() <= 3}>
                    <summary>{ format!("Left out as unreadable: {}", problems.len() + picker.import.more_problems) }</summary>
                    <ul>{ for problems.iter().map(|problem| html! { <li>{ problem.clone() }</li> }) }</ul>
                </details>
            }
            <div class="window" {onscroll}>
                { spacer(window.start) }
                <ul class="cards">{ for window.clone().map(|index| row(picker, index, actions)) }</ul>
                { spacer(count - window.end) }
            </div>
        </div>
    }
}

fn row(picker: &Picker, index: usize, actions: &Actions) -> Html {
    let found = &picker.import.puzzles[index];
    let given = found.givens.filled();
    let level = match picker.levels[index] {
        Graded::NotYet => "…",
        Graded::As(level) => level.name(),
        Graded::NoSingleSolution => "no single solution",
    };
    html! {
        <li key={index} aria-posinset={(index + 1).to_string()} aria-setsize={picker.levels.len().to_string()}>
            <button type="button" class="card" onclick={actions.on(Action::Pick(index))}>
                <GridPicture digits={found.position.as_ref().map_or(found.givens, |it| *it.grid())} {given} />
                <span class="card-text">
                    <strong>{ format!("Puzzle {}", index + 1) }</strong>
                    <span class="aside">{ format!("{} givens · line {}", given.len(), found.line) }</span>
                </span>
                <span class="card-verb">{ level }</span>
            </button>
        </li>
    }
}
