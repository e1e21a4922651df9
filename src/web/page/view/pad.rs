//! The on-screen number pad, and the tools that are used between its keys.

use web_sys::MouseEvent;
use yew::{Html, Properties, component, html};

use super::icons::Icon;
use super::widgets::button;
use super::{Actions, flag, state};
use crate::game::{Colour, Layer};
use crate::grid::Digit;
use crate::web::page::model::{Action, BoardAction, Mode, Model, PadKey};

pub(super) fn pad(model: &Model, actions: &Actions) -> Html {
    let (mode, history) = (model.mode(), model.phase().history());
    let mut left = [9_usize; 9];
    for (_, digit) in model.phase().board().digits().digits() {
        left[digit.index()] = left[digit.index()].saturating_sub(1);
    }
    let key = |face: PadKey| {
        let left = if let PadKey::Digit(digit) = face {
            model.is_solving().then(|| left[digit.index()])
        } else {
            None
        };
        let held = model.settings.digit_first.then(|| model.pen.held == Some(face));
        html! { <Key {face} {left} {held} actions={actions.clone()} /> }
    };
    let pencil = model
        .is_solving()
        .then(|| if model.shows_candidates() { "Candidate mode" } else { "Notes" });
    // A click leaves the focus on the board, so that the keyboard carries on from there.
    let onmousedown = |event: MouseEvent| event.prevent_default();
    html! {
        <div class="pad" {onmousedown}>
            <div class="keys" role="group" aria-label="Number pad" data-pencil={flag(mode != Mode::Number)}>
                { for Digit::all().map(PadKey::Digit).chain([PadKey::Erase]).map(key) }
            </div>
            <Tools
                can_undo={history.can_undo()}
                can_redo={history.can_redo()}
                {pencil}
                {mode}
                colour={model.pen.colour}
                actions={actions.clone()}
            />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct KeyProps {
    face: PadKey,
    /// How many of the digit are still to be placed.
    left: Option<usize>,
    /// `None` unless entry is digit first.
    held: Option<bool>,
    actions: Actions,
}

#[component]
fn Key(&KeyProps { face, left, held, ref actions }: &KeyProps) -> Html {
    let (label, content) = match face {
        PadKey::Erase => ("Erase".to_owned(), Icon::Erase.svg()),
        PadKey::Digit(digit) => (digit.to_string(), digit.to_string().into()),
    };
    html! {
        <button
            type="button"
            aria-label={label}
            aria-description={left.map(|left| format!("{left} left"))}
            aria-pressed={held.map(state)}
            data-left={left.map(|left| left.to_string())}
            onclick={actions.on(BoardAction::Pad(face))}
        >
            { content }
        </button>
    }
}

#[derive(PartialEq, Properties)]
struct ToolsProps {
    can_undo: bool,
    can_redo: bool,
    /// The label of the switch to marks; `None` while a puzzle is being entered.
    pencil: Option<&'static str>,
    mode: Mode,
    colour: Colour,
    actions: Actions,
}

#[component]
fn Tools(
    &ToolsProps { can_undo, can_redo, pencil, mode, colour, ref actions }: &ToolsProps,
) -> Html {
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
    html! {
        <>
            <div class="tools">
                { tool(Icon::Undo, "Undo", BoardAction::Undo.into(), can_undo, None) }
                { tool(Icon::Redo, "Redo", BoardAction::Redo.into(), can_redo, None) }
                if let Some(pencil) = pencil {
                    { tool(Icon::Pencil, pencil, BoardAction::TogglePencil.into(), true, Some(mode != Mode::Number)) }
                    { tool(Icon::Bulb, "Hint", Action::Hint, true, None) }
                }
            </div>
            if mode != Mode::Number { { modes(mode, actions) } }
            if mode == Mode::Colour { { colours(colour, actions) } }
        </>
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
