//! The model as HTML. State becomes attributes, and the style sheets do the rest.

mod board;
mod controls;
mod diagram;
mod dialogs;
mod icons;
mod marks;
mod masthead;
mod overlay;
mod pad;
mod picture;
mod print;
mod square;
mod status;
mod text_field;
mod tutor;
mod widgets;

use yew::{Callback, Html, html};

use super::model::{Action, Model};

/// The view's way back to the model. It never changes, so it causes no re-rendering.
#[derive(Clone, PartialEq)]
pub(super) struct Actions(Callback<Action>);

impl Actions {
    pub(super) const fn new(dispatch: Callback<Action>) -> Self {
        Self(dispatch)
    }

    /// An event handler that sends `action`.
    fn on<Event: 'static>(&self, action: impl Into<Action>) -> Callback<Event> {
        let action = action.into();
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
    let (above, below) = match model.study() {
        Some(study) => (
            tutor::study_controls(study, actions),
            html! { <>{ tutor::step_list(study, actions) }{ masthead::navigation(actions) }</> },
        ),
        None => (pad::pad(model, actions), controls::controls(model, actions)),
    };
    html! {
        <>
            { masthead::masthead(model, actions) }
            <main>
                { board::board(model, actions) }
                <div class="panel" data-reading={flag(model.drawn_step().is_some())}>
                    { above }
                    { status::status(model, actions) }
                    { below }
                </div>
                <div class="below-board">
                    { text_field::text_field(model, actions) }
                    { diagram::solution(model) }
                </div>
                <p class="spoken" aria-live="polite" aria-atomic="true">{ model.announcement.clone() }</p>
            </main>
            { dialogs::dialog(model, actions) }
            <print::Sheets printout={model.printout()} />
        </>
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
