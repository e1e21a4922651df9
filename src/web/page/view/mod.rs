//! The model as HTML. State becomes attributes, and the style sheets do the rest.

mod board;
mod controls;
mod icons;
mod pad;
mod solution;
mod text_field;

use yew::{Callback, Html, html};

use super::model::{Action, Model, Tone};
use crate::game::Game;

/// The view's way back to the model. It never changes, so it causes no re-rendering.
#[derive(Clone, PartialEq)]
pub(super) struct Actions(Callback<Action>);

impl Actions {
    pub(super) const fn new(dispatch: Callback<Action>) -> Self {
        Self(dispatch)
    }

    pub(super) fn send(&self, action: Action) {
        self.0.emit(action);
    }

    /// An event handler that sends `action`.
    fn on<Event: 'static>(&self, action: Action) -> Callback<Event> {
        self.0.reform(move |_| action.clone())
    }

    /// An event handler that sends what `read` makes of the event, if anything.
    fn reading<Event: 'static>(
        &self,
        read: impl Fn(Event) -> Option<Action> + 'static,
    ) -> Callback<Event> {
        let dispatch = self.0.clone();
        Callback::from(move |event| {
            if let Some(action) = read(event) {
                dispatch.emit(action);
            }
        })
    }
}

pub(super) fn page(model: &Model, actions: &Actions) -> Html {
    html! {
        <>
            <header class="masthead">
                <h1>{ "Ninefold" }</h1>
                { phase(model) }
            </header>
            <main>
                <div class="board-frame">{ board::board(model, actions) }</div>
                <div class="panel">
                    { pad::pad(model, actions) }
                    { status(model, actions) }
                    { controls::for_phase(model, actions) }
                    { controls::new_puzzle(model, actions) }
                </div>
                <div class="below-board">
                    { text_field::text_field(model, actions) }
                    { solution::solution(model) }
                </div>
            </main>
        </>
    }
}

fn phase(model: &Model) -> Html {
    let name = match model.phase().game() {
        Some(game) if Game::is_finished(game) => "Solved",
        _ if model.is_solving() => "Solving",
        _ => "Entering a puzzle",
    };
    html! {
        <p class="phase">
            <strong>{ name }</strong>
            if let Some(level) = model.level {
                <span class="level">{ level.name() }</span>
            }
        </p>
    }
}

fn status(model: &Model, actions: &Actions) -> Html {
    let notice = model.notice.as_ref();
    let tone = notice.map(|notice| match notice.tone {
        Tone::Plain => "plain",
        Tone::Good => "good",
        Tone::Warning => "warning",
    });
    html! {
        <div class="status" role="status" data-tone={tone}>
            if let Some(notice) = notice {
                <p>{ notice.text.clone() }</p>
                if !notice.offers.is_empty() {
                    <div class="offers">
                        { for notice.offers.iter().map(|(label, action)| html! {
                            <button type="button" onclick={actions.on(action.clone())}>{ *label }</button>
                        }) }
                    </div>
                }
            }
        </div>
    }
}

/// The value of an attribute that is present only where it applies.
fn flag(applies: bool) -> Option<&'static str> {
    applies.then_some("true")
}

/// The value of an ARIA state.
const fn state(on: bool) -> &'static str {
    if on { "true" } else { "false" }
}
