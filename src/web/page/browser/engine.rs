//! The page's handle on the worker.
//!
//! gloo's worker reports no failures and cannot be stopped, so this uses the browser's own.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, Worker};

use crate::web::page::model::EngineFailure;
use crate::web::protocol::{Reply, Request};

/// A download that stalls raises no error, so it is given up after this long.
const LOAD_LIMIT_MS: u32 = 30_000;

type OnReply = Box<dyn FnOnce(Result<Reply, EngineFailure>)>;

/// Answers requests in the order that they were asked. A worker that fails is started afresh by
/// the next request.
pub(crate) struct Engine(Rc<RefCell<Option<Connection>>>);

struct Connection {
    worker: Worker,
    waiting: VecDeque<OnReply>,
    loading: Option<Timeout>,
    _listeners: [EventListener; 2],
}

impl Engine {
    pub(crate) fn new() -> Self {
        Self(Rc::default())
    }

    pub(crate) fn ask(
        &self,
        request: &Request,
        on_reply: impl FnOnce(Result<Reply, EngineFailure>) + 'static,
    ) {
        let running = self.0.take().or_else(|| self.connect());
        let Some(mut connection) = running else { return on_reply(Err(EngineFailure)) };
        connection.waiting.push_back(Box::new(on_reply));
        let sent = serde_json::to_string(request)
            .is_ok_and(|text| connection.worker.post_message(&text.into()).is_ok());
        self.0.replace(Some(connection));
        if !sent {
            self.fail();
        }
    }

    fn connect(&self) -> Option<Connection> {
        let worker = Worker::new(&format!("worker-loader.js?v={}", super::build_name())).ok()?;
        let on = |name: &'static str, handle: fn(&Self, &Event)| {
            let engine = Self(Rc::clone(&self.0));
            EventListener::new(&worker, name, move |event| handle(&engine, event))
        };
        let listeners = [on("message", Self::receive), on("error", |engine, _| engine.fail())];
        let engine = Self(Rc::clone(&self.0));
        let loading = Some(Timeout::new(LOAD_LIMIT_MS, move || engine.fail()));
        Some(Connection { worker, waiting: VecDeque::new(), loading, _listeners: listeners })
    }

    fn receive(&self, event: &Event) {
        let text = event.unchecked_ref::<MessageEvent>().data().as_string();
        let on_reply = self.0.borrow_mut().as_mut().and_then(|connection| {
            connection.loading = None;
            // The one message without text says that the worker has loaded.
            text.as_ref().and_then(|_| connection.waiting.pop_front())
        });
        if let (Some(on_reply), Some(text)) = (on_reply, text) {
            on_reply(serde_json::from_str(&text).map_err(|_| EngineFailure));
        }
    }

    fn fail(&self) {
        if let Some(connection) = self.0.take() {
            connection.worker.terminate();
            connection.waiting.into_iter().for_each(|on_reply| on_reply(Err(EngineFailure)));
        }
    }
}
