//! The on-screen number pad, and the tools that are used between its keys.

use web_sys::MouseEvent;
use yew::{Html, html};

use super::icons::Icon;
use super::{Actions, flag, state};
use crate::grid::Digit;
use crate::web::page::model::{Action, Model};

pub(super) fn pad(model: &Model, actions: &Actions) -> Html {
    let history = model.phase().history();
    let tool = |icon: Icon,
                label: &'static str,
                action: Action,
                enabled: bool,
                pressed: Option<bool>| {
        html! {
            <button type="button" disabled={!enabled} aria-pressed={pressed.map(state)} onclick={actions.on(action)}>
                { icon.svg() }{ label }
            </button>
        }
    };
    // A click leaves the focus on the board, so that the keyboard carries on from there.
    let onmousedown = |event: MouseEvent| event.prevent_default();
    html! {
        <div class="pad" {onmousedown}>
            <div class="keys" role="group" aria-label="Number pad" data-candidate-mode={flag(model.pad_toggles())}>
                { for Digit::all().map(|digit| html! {
                    <button type="button" onclick={actions.on(Action::PadDigit(digit))}>{ digit.to_string() }</button>
                }) }
                <button type="button" aria-label="Erase" title="Erase" onclick={actions.on(Action::Clear)}>
                    { Icon::Erase.svg() }
                </button>
            </div>
            <div class="tools">
                { tool(Icon::Undo, "Undo", Action::Undo, history.can_undo(), None) }
                { tool(Icon::Redo, "Redo", Action::Redo, history.can_redo(), None) }
                if model.is_solving() {
                    { tool(Icon::Pencil, "Candidate mode", Action::TogglePadMode, true, Some(model.pad_toggles())) }
                    { tool(Icon::Bulb, "Hint", Action::Hint, true, None) }
                }
            </div>
        </div>
    }
}
