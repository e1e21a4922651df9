//! The root component, which joins the model to the browser.

use gloo::events::EventListener;
use yew::{Component, Context, Html};

use super::browser::{self, Engine, Store, dom};
use super::model::{Action, Effect, Model};
use super::view::{self, Actions};

pub(super) struct App {
    model: Model,
    actions: Actions,
    engine: Engine,
    store: Store,
    /// Effects on elements that the next render may be the one to create.
    after_render: Vec<fn()>,
    _listeners: Vec<EventListener>,
}

impl Component for App {
    type Message = Action;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let dispatch = context.link().callback(|action| action);
        let store = Store::open();
        let mut app = Self {
            model: Model::new(store.load_settings(), browser::random_seed()),
            actions: Actions::new(dispatch.clone()),
            engine: Engine::new(dispatch.clone()),
            after_render: Vec::new(),
            _listeners: browser::listen(&dispatch),
            store,
        };
        let saved = app.store.load_session();
        app.run(Action::Start { saved, link: browser::take_link() });
        app
    }

    fn update(&mut self, _: &Context<Self>, action: Action) -> bool {
        self.run(action);
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        view::page(&self.model, &self.actions)
    }

    fn rendered(&mut self, _: &Context<Self>, _first: bool) {
        dom::set_dialog_open(self.model.dialog.is_some());
        self.after_render.drain(..).for_each(|effect| effect());
    }
}

impl App {
    fn run(&mut self, action: Action) {
        for effect in self.model.update(action) {
            match effect {
                Effect::SaveSession => {
                    if self.store.save_session(self.model.session()).is_err() {
                        self.actions.send(Action::SaveFailed);
                    }
                }
                Effect::SaveSettings => self.store.save_settings(self.model.settings()),
                Effect::FocusBoard => self.after_render.push(dom::focus_board),
                Effect::FocusStep => self.after_render.push(dom::focus_step),
                Effect::RevealStep => self.after_render.push(dom::reveal_step),
                Effect::ScrollToSolution => self.after_render.push(dom::scroll_to_solution),
            }
        }
        self.engine.work_on(self.model.pending());
    }
}
