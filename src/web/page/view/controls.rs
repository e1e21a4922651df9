//! The buttons and switches beside the board, grouped by purpose.

use web_sys::{Event, HtmlSelectElement};
use yew::{Html, TargetCast, html};

use super::{Actions, state};
use crate::logic::Level;
use crate::web::page::model::{Action, Model, Settings};

pub(super) fn for_phase(model: &Model, actions: &Actions) -> Html {
    let settings = model.settings();
    let free_editing = Settings { free_editing: !settings.free_editing, ..settings.clone() };
    html! {
        <section class="group" aria-labelledby="this-puzzle">
            <h2 id="this-puzzle">{ "This puzzle" }</h2>
            if model.is_solving() {
                { switch("Show Candidates", settings.show_candidates, Action::ToggleCandidateView, actions) }
                { switch("Free editing", settings.free_editing, Action::Configure(free_editing), actions) }
                { button("Recalculate Candidates", Action::Recalculate, actions) }
            } else {
                <button type="button" class="primary" onclick={actions.on(Action::Freeze)}>{ "Freeze" }</button>
            }
            { button("Check Consistency", Action::CheckConsistency, actions) }
            { button("Clear All", Action::ClearAll, actions) }
            <button type="button" aria-expanded={state(model.solution.is_some())} onclick={actions.on(Action::ToggleSolution)}>
                { "Solution" }
            </button>
        </section>
    }
}

pub(super) fn new_puzzle(model: &Model, actions: &Actions) -> Html {
    let settings = model.settings().clone();
    let chosen = settings.difficulty;
    let onchange = actions.reading(move |event: Event| {
        let difficulty = event.target_dyn_into::<HtmlSelectElement>()?.value().parse().ok()?;
        Some(Action::Configure(Settings { difficulty, ..settings.clone() }))
    });
    html! {
        <section class="group" aria-labelledby="another-puzzle">
            <h2 id="another-puzzle">{ "Another puzzle" }</h2>
            <div class="choice">
                <label for="difficulty">{ "Difficulty" }</label>
                <select id="difficulty" {onchange}>
                    { for Level::all().map(|level| html! {
                        <option value={level.name()} selected={level == chosen}>{ level.name() }</option>
                    }) }
                </select>
            </div>
            <button
                type="button"
                class={model.is_solving().then_some("primary")}
                aria-busy={state(model.is_generating())}
                onclick={actions.on(Action::GetNewPuzzle)}
            >
                { "Get New Puzzle" }
            </button>
            { button("Enter New Puzzle", Action::EnterNewPuzzle, actions) }
            if model.session().previous().is_some() {
                { button("Back to Previous Game", Action::ReturnToPrevious, actions) }
            }
        </section>
    }
}

fn button(label: &'static str, action: Action, actions: &Actions) -> Html {
    html! { <button type="button" onclick={actions.on(action)}>{ label }</button> }
}

fn switch(label: &'static str, checked: bool, action: Action, actions: &Actions) -> Html {
    html! {
        <label class="switch">
            <input type="checkbox" {checked} onchange={actions.on(action)} />
            { label }
        </label>
    }
}
