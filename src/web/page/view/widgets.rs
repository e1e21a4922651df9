//! The plain controls that every part of the page is made of.

use web_sys::{Event, HtmlSelectElement};
use yew::{Html, TargetCast, html};

use super::Actions;
use super::icons::Icon;
use crate::web::page::model::Action;

pub(super) fn button(label: &'static str, action: Action, actions: &Actions) -> Html {
    styled_button(None, label, action, actions)
}

pub(super) fn primary_button(label: &'static str, action: Action, actions: &Actions) -> Html {
    styled_button(Some("primary"), label, action, actions)
}

/// For what a newcomer can do without.
pub(super) fn quiet_button(label: &'static str, action: Action, actions: &Actions) -> Html {
    styled_button(Some("quiet"), label, action, actions)
}

fn styled_button(
    class: Option<&'static str>,
    label: &'static str,
    action: Action,
    actions: &Actions,
) -> Html {
    html! { <button type="button" {class} onclick={actions.on(action)}>{ label }</button> }
}

pub(super) fn icon_button(
    icon: Icon,
    label: &'static str,
    action: Action,
    actions: &Actions,
) -> Html {
    html! {
        <button type="button" class="icon-button" aria-label={label} title={label} onclick={actions.on(action)}>
            { icon.svg() }
        </button>
    }
}

pub(super) fn switch(
    label: &'static str,
    checked: bool,
    action: Action,
    actions: &Actions,
) -> Html {
    html! {
        <label class="switch">
            <input type="checkbox" {checked} onchange={actions.on(action)} />
            { label }
        </label>
    }
}

/// A labelled `<select>`. Each option has a name, and the action that choosing it sends.
pub(super) fn choice(
    label: &'static str,
    chosen: &str,
    options: Vec<(&'static str, Action)>,
    actions: &Actions,
) -> Html {
    let id = label.to_ascii_lowercase().replace(' ', "-");
    let items: Html = options
        .iter()
        .map(
            |&(name, _)| html! { <option value={name} selected={name == chosen}>{ name }</option> },
        )
        .collect();
    let onchange = actions.reading(move |event: Event| {
        let value = event.target_dyn_into::<HtmlSelectElement>()?.value();
        options.iter().find(|(name, _)| *name == value).map(|(_, action)| action.clone())
    });
    html! {
        <div class="choice">
            <label for={id.clone()}>{ label }</label>
            <select {id} {onchange}>{ items }</select>
        </div>
    }
}
