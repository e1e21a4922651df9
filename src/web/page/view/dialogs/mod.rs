//! The one modal dialog, and what it can hold.

mod learn;
mod settings;

use web_sys::{Event, HtmlDialogElement, MouseEvent};
use yew::{Html, TargetCast, html};

use super::Actions;
use super::icons::Icon;
use super::widgets::icon_button;
use crate::web::page::model::{Action, Dialog, Model};

/// The element is always there, so that closing it returns the focus to where it came from.
pub(super) fn dialog(model: &Model, actions: &Actions) -> Html {
    let content = model.dialog.as_ref().map(|dialog| match dialog {
        Dialog::Learn(lesson) => frame("Learn", learn::learn(lesson, actions), actions),
        Dialog::Settings => {
            frame("Settings", settings::settings(model.settings(), actions), actions)
        }
    });
    // The event comes late, by when another dialog may have opened.
    let onclose = actions.reading(|event: Event| {
        (!event.target_dyn_into::<HtmlDialogElement>()?.open()).then_some(Action::CloseDialog)
    });
    // Only the backdrop belongs to the element itself.
    let onmousedown = actions.reading(|event: MouseEvent| {
        event.target_dyn_into::<HtmlDialogElement>().map(|_| Action::CloseDialog)
    });
    html! { <dialog id="dialog" aria-labelledby="dialog-title" {onclose} {onmousedown}>{ content }</dialog> }
}

fn frame(title: &'static str, body: Html, actions: &Actions) -> Html {
    html! {
        <div class="dialog-frame" key={title}>
            <div class="dialog-head">
                <h2 id="dialog-title">{ title }</h2>
                { icon_button(Icon::Close, "Close", Action::CloseDialog, actions) }
            </div>
            <div class="dialog-body" tabindex="0">{ body }</div>
        </div>
    }
}
