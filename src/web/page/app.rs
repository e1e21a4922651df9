//! The root component, which joins the model to the browser.

use gloo::events::EventListener;
use gloo::timers::callback::Interval;
use gloo::utils::{document, window};
use yew::{Callback, Component, Context, Html};

use super::browser::{self, Engine, dom, transfer};
use super::model::{Action, Effect, Model};
use super::view::{self, Actions};
use crate::game::Session;

pub(super) struct App {
    model: Model,
    dispatch: Callback<Action>,
    engine: Engine,
    /// They wait for the render, which may create the elements that they act on.
    effects: Vec<Effect>,
    /// Whether a control had the focus at any action since the last render. Yew may take several
    /// actions before it reports one.
    had_focus: bool,
    _listeners: Vec<EventListener>,
    _clock: Interval,
}

impl Component for App {
    type Message = Action;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let dispatch = context.link().callback(|action| action);
        let link = context.link().clone();
        let session =
            Session::new(browser::shared_shelf(), browser::tab_shelf(), browser::random_seed());
        let mut app = Self {
            model: Model::new(session, browser::random_seed()),
            engine: Engine::new(dispatch.clone()),
            effects: Vec::new(),
            had_focus: false,
            _listeners: browser::listen(&dispatch),
            _clock: Interval::new(1000, move || link.send_message(Action::Tick)),
            dispatch,
        };
        app.update(context, Action::Visible(!document().hidden()));
        app.update(context, Action::Start(browser::take_link()));
        app
    }

    fn update(&mut self, _: &Context<Self>, action: Action) -> bool {
        self.had_focus |= dom::has_focus();
        self.effects.extend(self.model.update(action, browser::now()));
        self.engine.work_on(&self.model.pending);
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        view::page(&self.model, &Actions::new(self.dispatch.clone()))
    }

    fn rendered(&mut self, _: &Context<Self>, _first: bool) {
        dom::set_dialog_open(self.model.dialog.is_some());
        for effect in self.effects.drain(..) {
            match effect {
                Effect::FocusBoard => dom::focus_board(),
                Effect::FocusStep => dom::focus_step(),
                Effect::RevealStep => dom::reveal_step(),
                Effect::RevealMessage => dom::reveal_message(),
                Effect::ScrollToTop => dom::scroll_to_top(),
                Effect::ScrollToSolution => dom::scroll_to("#solution"),
                Effect::Copy(text) => transfer::copy(&text, self.dispatch.clone()),
                Effect::Download { name, text } => drop(transfer::download(&name, &text)),
                Effect::Print => dom::print(),
                Effect::Reload => drop(window().location().reload()),
            }
        }
        if std::mem::take(&mut self.had_focus) && !dom::has_focus() {
            dom::rescue_focus();
        }
    }
}
