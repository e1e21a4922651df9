//! The buttons and switches beside the board, grouped by purpose.

use yew::{Html, Properties, component, html};

use super::widgets::{button, choice, primary_button, quiet_button, switch};
use super::{Actions, masthead, state};
use crate::game::GameId;
use crate::logic::Level;
use crate::web::page::model::{Action, BoardAction, Dialog, Model, Settings};
use crate::web::protocol::Want;

/// The little of the model that the controls show, so that a move does not redraw them.
#[derive(PartialEq, Properties)]
#[expect(clippy::struct_excessive_bools, reason = "each shows or hides a control of its own")]
struct ControlsProps {
    settings: Settings,
    solving: bool,
    candidates_shown: bool,
    solution_shown: bool,
    has_bookmark: bool,
    has_picker: bool,
    previous: Option<GameId>,
    actions: Actions,
}

pub(super) fn controls(model: &Model, actions: &Actions) -> Html {
    html! {
        <Controls
            settings={model.settings}
            solving={model.is_solving()}
            candidates_shown={model.shows_candidates()}
            solution_shown={model.solution.is_some()}
            has_bookmark={model.phase().history().has_bookmark()}
            has_picker={model.picker.is_some()}
            previous={model.session.previous().cloned()}
            actions={actions.clone()}
        />
    }
}

#[component]
fn Controls(props: &ControlsProps) -> Html {
    html! { <>{ this_puzzle(props) }{ another_puzzle(props) }{ masthead::navigation(&props.actions) }</> }
}

fn this_puzzle(props: &ControlsProps) -> Html {
    let actions = &props.actions;
    html! {
        <section class="group this-puzzle" aria-labelledby="this-puzzle">
            <h2 id="this-puzzle">{ "This puzzle" }</h2>
            if props.solving {
                { switch("Show Candidates", props.candidates_shown, Action::ToggleCandidateView, actions) }
                { button("Recalculate Candidates", BoardAction::Recalculate.into(), actions) }
            } else {
                <div class="whole-row">{ primary_button("Freeze", Action::Freeze, actions) }</div>
            }
            <div class="whole-row">
                { button("Check Consistency", BoardAction::CheckConsistency.into(), actions) }
                { button("Clear All", BoardAction::ClearAll.into(), actions) }
                <button type="button" aria-expanded={state(props.solution_shown)} onclick={actions.on(Action::ToggleSolution)}>
                    { "Solution" }
                </button>
            </div>
            if props.solving {
                <div class="whole-row">
                    { quiet_button("Check against the solution", Action::Consult(Want::Check), actions) }
                    { quiet_button("Walkthrough", Action::Consult(Want::Path), actions) }
                    { quiet_button("All steps", Action::Consult(Want::OpenSteps), actions) }
                    { quiet_button("Bookmark", BoardAction::SetBookmark.into(), actions) }
                    if props.has_bookmark {
                        { quiet_button("Back to bookmark", BoardAction::ReturnToBookmark.into(), actions) }
                    }
                </div>
            }
        </section>
    }
}

fn another_puzzle(props: &ControlsProps) -> Html {
    let (settings, actions) = (props.settings, &props.actions);
    let levels = Level::all().map(|difficulty| {
        (difficulty.name(), Action::Configure(Settings { difficulty, ..settings }))
    });
    html! {
        <section class="group" aria-labelledby="another-puzzle">
            <h2 id="another-puzzle">{ "Another puzzle" }</h2>
            { choice("Difficulty", settings.difficulty.name(), levels.collect(), actions) }
            <button type="button" class={props.solving.then_some("primary")} onclick={actions.on(Action::GetNewPuzzle)}>
                { "Get New Puzzle" }
            </button>
            <div class="whole-row">
                { button("Daily Puzzle", Action::GetDailyPuzzle, actions) }
                { button("Enter New Puzzle", Action::EnterNewPuzzle, actions) }
                if let Some(id) = &props.previous {
                    { button("Back to Previous Game", Action::Resume(id.clone()), actions) }
                }
                if props.has_picker {
                    { button("Pick from File", Action::OpenDialog(Dialog::Picker), actions) }
                }
            </div>
        </section>
    }
}
