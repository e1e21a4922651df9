//! The field that shows the position as text, and takes a puzzle as text.

use web_sys::{HtmlTextAreaElement, InputEvent, KeyboardEvent};
use yew::{Html, TargetCast, html};

use super::Actions;
use super::widgets::file_button;
use crate::web::page::model::{Action, Model};

pub(super) fn text_field(model: &Model, actions: &Actions) -> Html {
    let oninput = actions.reading(|event: InputEvent| {
        Some(Action::EditText(event.target_dyn_into::<HtmlTextAreaElement>()?.value()))
    });
    let onkeydown = actions.reading(|event: KeyboardEvent| {
        (event.key() == "Enter" && !event.shift_key() && !event.is_composing()).then(|| {
            event.prevent_default();
            Action::EnterText
        })
    });
    // The field is never empty, so whatever is pasted should replace what it shows.
    let onfocus =
        |event: web_sys::FocusEvent| event.target_unchecked_into::<HtmlTextAreaElement>().select();
    html! {
        <div class="text-field">
            <label for="puzzle-string">{ "Puzzle string" }</label>
            <textarea
                id="puzzle-string"
                rows="2"
                spellcheck="false"
                autocomplete="off"
                autocapitalize="off"
                placeholder="81 cells, with 0 or . for blanks"
                value={model.text()}
                {oninput}
                {onkeydown}
                {onfocus}
            />
            <button type="button" onclick={actions.on(Action::EnterText)}>{ "Enter" }</button>
            { file_button("Open File", actions) }
        </div>
    }
}
