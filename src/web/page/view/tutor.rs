//! Steps in words: a hint at each depth, and the panel for a walkthrough or the open steps.

use yew::{Html, html};

use super::icons::Icon;
use super::widgets::{button, icon_button, primary_button};
use super::{Actions, flag, state};
use crate::logic::Explanation;
use crate::web::page::model::{Action, Place, Reading, Tutor, TutorView};

/// What the status region says for the tutor.
pub(super) fn message(Tutor { view, reading }: &Tutor, actions: &Actions) -> Html {
    let step = reading.current();
    let lesson = button("Read the lesson", Action::OpenLesson(step.technique), actions);
    let further = |text: &'static str| html! { <p class="aside">{ text }</p> };
    match view {
        TutorView::WhereToLook => html! {
            <>
                <p>{ step.nudge.clone() }</p>
                { further("Press Hint again for the technique.") }
            </>
        },
        TutorView::WhichTechnique => {
            let titles: Vec<&str> =
                reading.steps().iter().map(|step| step.technique.title()).collect();
            html! {
                <>
                    <p><strong>{ titles.join(", then ") }{ ". " }</strong>{ step.nudge.clone() }</p>
                    { further("Press Hint again for the reasoning.") }
                    <div class="offers">{ lesson }</div>
                </>
            }
        }
        TutorView::Reasoning => html! {
            <>
                { reasoning(reading, actions) }
                <div class="offers">
                    { primary_button("Apply", Action::ApplyStep, actions) }
                    if reading.steps().len() > 1 { { pager(reading, actions) } } else { { lesson } }
                </div>
            </>
        },
        TutorView::Confirmation => html! {
            <>
                <p><strong>{ "Right! " }</strong>{ "Here is the whole step." }</p>
                { reasoning(reading, actions) }
                <div class="offers">
                    { primary_button("Practise another", Action::Practise(step.technique), actions) }
                    { button("Play on", Action::ApplyStep, actions) }
                </div>
            </>
        },
        TutorView::Walkthrough | TutorView::OpenSteps => reasoning(reading, actions),
    }
}

/// The current step's passages. One with a picture of its own can be pressed to draw just that.
pub(super) fn reasoning(reading: &Reading, actions: &Actions) -> Html {
    let (step, place) = (reading.current(), reading.place());
    let passages = step.reasoning.iter().enumerate().map(|(index, passage)| {
        let text = passage.text.clone();
        if passage.picture.is_none() {
            return html! { <p>{ text }</p> };
        }
        let drawn = place.passage == Some(index);
        let onclick = actions.on(Action::ReadAt(Place { passage: (!drawn).then_some(index), ..place }));
        html! { <button type="button" class="passage" aria-pressed={state(drawn)} {onclick}>{ text }</button> }
    });
    html! {
        <div class="reasoning">
            <strong>{ step.technique.title() }</strong>
            { for passages }
            if !reading.picture().links.is_empty() {
                <p class="aside">{ "Solid arrow: if not this, then that. Dashed arrow: if this, then not that." }</p>
            }
        </div>
    }
}

fn go_to(step: usize) -> Action {
    Action::ReadAt(Place { step, passage: None })
}

fn pager(reading: &Reading, actions: &Actions) -> Html {
    let (step, count) = (reading.place().step, reading.steps().len());
    html! {
        <span class="pager">
            { icon_button(Icon::Back, "Previous step", go_to(step.saturating_sub(1)), actions) }
            { format!("Step {} of {count}", step + 1) }
            { icon_button(Icon::Forward, "Next step", go_to(step + 1), actions) }
        </span>
    }
}

/// The controls above the status region, in a walkthrough or the list of open steps.
pub(super) fn study_controls(Tutor { view, reading }: &Tutor, actions: &Actions) -> Html {
    html! {
        <div class="study-controls">
            { pager(reading, actions) }
            if *view == TutorView::Walkthrough {
                { button("Hardest step", go_to(reading.hardest()), actions) }
            } else {
                { button("Apply", Action::ApplyStep, actions) }
            }
            { primary_button("Back to the game", Action::Dismiss, actions) }
        </div>
    }
}

pub(super) fn step_list(Tutor { view, reading }: &Tutor, actions: &Actions) -> Html {
    let hardest = (*view == TutorView::Walkthrough).then(|| reading.hardest());
    let items = reading.steps().iter().enumerate().map(|(index, step)| {
        let current = index == reading.place().step;
        html! {
            <li>
                <button
                    type="button"
                    aria-current={flag(current)}
                    tabindex={if current { "0" } else { "-1" }}
                    onclick={actions.on(go_to(index))}
                >
                    <span>{ step.technique.title() }</span>
                    if hardest == Some(index) { <span class="tag">{ "hardest" }</span> }
                    <span class="aside">{ result(step) }</span>
                </button>
            </li>
        }
    });
    html! { <ol id="steps" class="listing" aria-label="Steps">{ for items }</ol> }
}

/// A step's result, at a glance.
fn result(step: &Explanation) -> String {
    match (&step.place[..], &step.remove[..]) {
        ([first, ..], _) => format!("{} is {}", first.cell, first.digit),
        ([], [only]) => format!("{} is not {}", only.cell, only.digit),
        ([], [first, others @ ..]) => {
            format!("{} is not {}, +{}", first.cell, first.digit, others.len())
        }
        ([], []) => String::new(),
    }
}
