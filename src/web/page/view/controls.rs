//! The buttons and switches beside the board, grouped by purpose.

use yew::{Html, html};

use super::widgets::{button, choice, primary_button, quiet_button, switch};
use super::{Actions, state};
use crate::logic::Level;
use crate::web::page::model::{Action, BoardAction, Dialog, Model, Settings};
use crate::web::protocol::Want;

pub(super) fn for_phase(model: &Model, actions: &Actions) -> Html {
    html! {
        <section class="group this-puzzle" aria-labelledby="this-puzzle">
            <h2 id="this-puzzle">{ "This puzzle" }</h2>
            if model.is_solving() {
                { switch("Show Candidates", model.settings.show_candidates, Action::ToggleCandidateView, actions) }
                { button("Recalculate Candidates", BoardAction::Recalculate.into(), actions) }
            } else {
                <div class="whole-row">{ primary_button("Freeze", Action::Freeze, actions) }</div>
            }
            <div class="whole-row">
                { button("Check Consistency", BoardAction::CheckConsistency.into(), actions) }
                { button("Clear All", BoardAction::ClearAll.into(), actions) }
                <button type="button" aria-expanded={state(model.solution.is_some())} onclick={actions.on(Action::ToggleSolution)}>
                    { "Solution" }
                </button>
            </div>
            if model.is_solving() {
                <div class="whole-row">
                    { quiet_button("Check against the solution", Action::Consult(Want::Check), actions) }
                    { quiet_button("Walkthrough", Action::Consult(Want::Path), actions) }
                    { quiet_button("All steps", Action::Consult(Want::OpenSteps), actions) }
                    { quiet_button("Bookmark", BoardAction::SetBookmark.into(), actions) }
                    if model.phase().history().has_bookmark() {
                        { quiet_button("To bookmark", BoardAction::ReturnToBookmark.into(), actions) }
                    }
                </div>
            }
        </section>
    }
}

pub(super) fn new_puzzle(model: &Model, actions: &Actions) -> Html {
    let settings = model.settings;
    let levels = Level::all().map(|difficulty| {
        (difficulty.name(), Action::Configure(Settings { difficulty, ..settings }))
    });
    html! {
        <section class="group" aria-labelledby="another-puzzle">
            <h2 id="another-puzzle">{ "Another puzzle" }</h2>
            { choice("Difficulty", settings.difficulty.name(), levels.collect(), actions) }
            <button type="button" class={model.is_solving().then_some("primary")} onclick={actions.on(Action::GetNewPuzzle)}>
                { "Get New Puzzle" }
            </button>
            <div class="whole-row">
                { button("Daily Puzzle", Action::GetDailyPuzzle, actions) }
                { button("Enter New Puzzle", Action::EnterNewPuzzle, actions) }
                if let Some(id) = model.session.previous() {
                    { button("Back to Previous Game", Action::Resume(id.clone()), actions) }
                }
                if model.picker.is_some() {
                    { button("Pick from File", Action::OpenDialog(Dialog::Picker), actions) }
                }
            </div>
        </section>
    }
}
