//! The plain controls that every part of the page is made of.

use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, HtmlInputElement, HtmlSelectElement, MouseEvent};
use yew::{Html, TargetCast, html};

use super::Actions;
use super::icons::Icon;
use crate::web::page::browser::transfer;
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
            // Once a list has been used, it heeds only this, and not which option is marked.
            <select {id} ~value={chosen.to_owned()} {onchange}>{ items }</select>
        </div>
    }
}

/// A labelled whole number from 1 to `most`. One outside that is changed to the nearest.
pub(super) fn number_field(
    label: String,
    value: Option<usize>,
    most: usize,
    action: impl Fn(usize) -> Action + 'static,
    actions: &Actions,
) -> Html {
    let onchange = actions.reading(move |event: Event| {
        let field = event.target_dyn_into::<HtmlInputElement>()?;
        let typed: i64 = field.value().parse().ok()?;
        let number = usize::try_from(typed).unwrap_or(1).clamp(1, most);
        field.set_value(&number.to_string());
        Some(action(number))
    });
    // Yew would put a `value` back at every render, over what is being typed.
    let initial = value.map(|value| value.to_string()).unwrap_or_default();
    html! {
        <label class="choice">
            { label }
            <input type="number" min="1" max={most.to_string()} ~defaultValue={initial} {onchange} />
        </label>
    }
}

/// Opens a file of puzzles or a backup; its content tells which.
pub(super) fn file_button(label: &'static str, actions: &Actions) -> Html {
    let dispatch = actions.0.clone();
    let onchange = move |event: Event| {
        let input = event.target_unchecked_into::<HtmlInputElement>();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            transfer::open_file(file, dispatch.clone());
        }
        // So that choosing the same file again is a change too.
        input.set_value("");
    };
    let onclick = |event: MouseEvent| {
        if let Some(input) = event.target_unchecked_into::<HtmlElement>().next_element_sibling() {
            input.unchecked_into::<HtmlElement>().click();
        }
    };
    html! { <><button type="button" {onclick}>{ label }</button><input type="file" hidden=true {onchange} /></> }
}
