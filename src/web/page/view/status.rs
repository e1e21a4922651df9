//! The one status region, and the sign that longer work is under way.

use yew::{Html, html};

use super::widgets::button;
use super::{Actions, tutor};
use crate::web::page::model::{Action, Model, Notice, Task, Tone, TutorView};

pub(super) fn status(model: &Model, actions: &Actions) -> Html {
    let (tone, content) = match (&model.notice, &model.tutor) {
        (Some(notice), _) => (notice.tone, message(notice, actions)),
        (None, Some(tutor)) if tutor.view == TutorView::Confirmation => {
            (Tone::Good, tutor::message(tutor, actions))
        }
        (None, Some(tutor)) => (Tone::Plain, tutor::message(tutor, actions)),
        (None, None) => (
            Tone::Plain,
            model.prompt().map(|prompt| message(&prompt, actions)).unwrap_or_default(),
        ),
    };
    let tone = match tone {
        Tone::Plain => "plain",
        Tone::Good => "good",
        Tone::Warning => "warning",
    };
    // A tab stop, so that the keyboard can scroll a long argument.
    let tabindex = model.drawn_step().map(|_| "0");
    html! {
        <div class="messages">
            <div class="status" role="status" {tabindex} data-tone={tone}>{ content }</div>
            if model.dialog.is_none() { { busy(model, actions) } }
        </div>
    }
}

pub(super) fn message(notice: &Notice, actions: &Actions) -> Html {
    html! {
        <>
            <p>{ notice.text.clone() }</p>
            if !notice.offers.is_empty() {
                <div class="offers">
                    { for notice.offers.iter().map(|(label, action)| button(label, action.clone(), actions)) }
                </div>
            }
        </>
    }
}

/// The style sheet keeps this hidden for a moment, so that quick work shows nothing.
pub(super) fn busy(model: &Model, actions: &Actions) -> Html {
    let Some(caption) = model.pending.iter().find_map(Task::caption) else {
        return Html::default();
    };
    let (value, max) = model.progress.map(|(done, of)| (done.to_string(), of.to_string())).unzip();
    html! {
        <div class="busy">
            <label>{ caption }<progress {max} {value} /></label>
            { button("Cancel", Action::Cancel, actions) }
        </div>
    }
}
