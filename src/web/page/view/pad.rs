//! The on-screen number pad, and the tools that are used between its keys.

use web_sys::MouseEvent;
use yew::{Html, html};

use super::icons::Icon;
use super::widgets::button;
use super::{Actions, flag, state};
use crate::game::{Colour, Layer};
use crate::grid::Digit;
use crate::web::page::model::{Action, BoardAction, Mode, Model, PadKey};

pub(super) fn pad(model: &Model, actions: &Actions) -> Html {
    let mode = model.mode();
    // A click leaves the focus on the board, so that the keyboard carries on from there.
    let onmousedown = |event: MouseEvent| event.prevent_default();
    html! {
        <div class="pad" {onmousedown}>
            <div class="keys" role="group" aria-label="Number pad" data-pencil={flag(mode != Mode::Number)}>
                { for Digit::all().map(PadKey::Digit).chain([PadKey::Erase]).map(|it| key(it, model, actions)) }
            </div>
            { tools(model, actions) }
            if mode != Mode::Number { { modes(mode, actions) } }
            if mode == Mode::Colour { { colours(model.pen.colour, actions) } }
        </div>
    }
}

fn key(key: PadKey, model: &Model, actions: &Actions) -> Html {
    let (label, face, left) = match key {
        PadKey::Erase => ("Erase".to_owned(), Icon::Erase.svg(), None),
        PadKey::Digit(digit) => {
            let placed =
                model.phase().board().digits().digits().filter(|&(_, it)| it == digit).count();
            (
                digit.to_string(),
                digit.to_string().into(),
                model.is_solving().then(|| 9_usize.saturating_sub(placed)),
            )
        }
    };
    html! {
        <button
            type="button"
            aria-label={label}
            aria-description={left.map(|left| format!("{left} left"))}
            aria-pressed={model.settings.digit_first.then(|| state(model.pen.held == Some(key)))}
            data-left={left.map(|left| left.to_string())}
            onclick={actions.on(BoardAction::Pad(key))}
        >
            { face }
        </button>
    }
}

fn tools(model: &Model, actions: &Actions) -> Html {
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
    let pencil = if model.shows_candidates() { "Candidate mode" } else { "Notes" };
    html! {
        <div class="tools">
            { tool(Icon::Undo, "Undo", BoardAction::Undo.into(), history.can_undo(), None) }
            { tool(Icon::Redo, "Redo", BoardAction::Redo.into(), history.can_redo(), None) }
            if model.is_solving() {
                { tool(Icon::Pencil, pencil, BoardAction::TogglePencil.into(), true, Some(model.mode() != Mode::Number)) }
                { tool(Icon::Bulb, "Hint", Action::Hint, true, None) }
            }
        </div>
    }
}

fn segment(
    label: &'static str,
    colour: Option<&'static str>,
    chosen: bool,
    action: BoardAction,
    actions: &Actions,
) -> Html {
    html! {
        <button type="button" data-colour={colour} aria-pressed={state(chosen)} onclick={actions.on(action)}>{ label }</button>
    }
}

fn modes(chosen: Mode, actions: &Actions) -> Html {
    let modes = [
        ("Centre", Mode::Mark(Layer::Centre)),
        ("Corner", Mode::Mark(Layer::Corner)),
        ("Candidates", Mode::Mark(Layer::Struck)),
        ("Colour", Mode::Colour),
    ];
    html! {
        <div class="segments" role="group" aria-label="What the pad marks">
            { for modes.map(|(label, mode)| segment(label, None, mode == chosen, BoardAction::SetMode(mode), actions)) }
        </div>
    }
}

fn colours(chosen: Colour, actions: &Actions) -> Html {
    let swatch = |it: Colour| {
        segment(it.name(), Some(it.name()), it == chosen, BoardAction::SetColour(it), actions)
    };
    html! {
        <div class="segments" role="group" aria-label="Colours">
            { for Colour::ALL.map(swatch) }
            { button("Fill cells", BoardAction::FillWithColour.into(), actions) }
        </div>
    }
}
