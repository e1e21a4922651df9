//! The one modal dialog, and what it can hold.

mod games;
mod help;
mod learn;
mod picker;
mod settings;
mod share;
mod statistics;

use web_sys::{Event, HtmlDialogElement, MouseEvent};
use yew::{Html, TargetCast, html};

use super::icons::Icon;
use super::widgets::icon_button;
use super::{Actions, status};
use crate::web::page::model::{Action, Dialog, Model};

/// The element is always there, so that closing it returns the focus to where it came from.
pub(super) fn dialog(model: &Model, actions: &Actions) -> Html {
    let content = model.dialog.as_ref().and_then(|dialog| {
        let (title, body) = match *dialog {
            Dialog::Learn(ref lesson) => ("Learn", learn::learn(lesson, actions)),
            Dialog::Settings => ("Settings", settings::settings(model.settings, actions)),
            Dialog::Games { shown } => ("My games", games::games(model, shown, actions)),
            Dialog::Statistics(help) => {
                ("Statistics", statistics::statistics(model, help, actions))
            }
            Dialog::Help => ("How to play", help::help()),
            Dialog::Picker => ("Pick a puzzle", picker::picker(model.picker.as_ref()?, actions)),
            Dialog::Share(format) => ("Share and print", share::share(model, format, actions)),
        };
        Some(frame(title, body, model, actions))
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

fn frame(title: &'static str, body: Html, model: &Model, actions: &Actions) -> Html {
    html! {
        <div class="dialog-frame" key={title}>
            <div class="dialog-head">
                <h2 id="dialog-title">{ title }</h2>
                { icon_button(Icon::Close, "Close", Action::CloseDialog, actions) }
            </div>
            <div class="dialog-body" tabindex="0">{ body }</div>
            <div class="dialog-notice" aria-live="polite">
                { model.dialog_notice.as_ref().map(|notice| status::message(notice, actions)) }
            </div>
            { status::busy(model, actions) }
        </div>
    }
}
