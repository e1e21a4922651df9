//! The page's handle on its workers.
//!
//! A worker does one task at a time, and the only way to stop a task is to end its worker. gloo's
//! worker can neither be ended nor report a failure, so this uses the browser's own.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, MessageEvent, Worker};
use yew::Callback;

use crate::web::page::model::{Action, Message, Task};

/// Enough that a rating and a walkthrough together never keep a hint waiting.
const MOST_WORKERS: usize = 3;
/// A download that stalls raises no error, so it is given up after this long.
const LOAD_LIMIT_MS: u32 = 30_000;

#[derive(Clone)]
pub(crate) struct Engine {
    pool: Rc<RefCell<Pool>>,
    dispatch: Callback<Action>,
}

#[derive(Default)]
struct Pool {
    hands: Vec<Hand>,
    waiting: Vec<Task>,
}

/// A worker, which ends when this is dropped.
struct Hand {
    worker: Worker,
    state: State,
    _listeners: [EventListener; 2],
}

enum State {
    Loading { _limit: Timeout },
    Idle,
    Busy(Task),
}

impl Hand {
    const fn task(&self) -> Option<&Task> {
        if let State::Busy(task) = &self.state { Some(task) } else { None }
    }
}

impl Drop for Hand {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Engine {
    pub(crate) fn new(dispatch: Callback<Action>) -> Self {
        Self { pool: Rc::default(), dispatch }
    }

    /// Starts the tasks of `wanted` that are not under way, and stops all others.
    pub(crate) fn work_on(&self, wanted: &[Task]) {
        {
            let Pool { hands, waiting } = &mut *self.pool.borrow_mut();
            hands.retain(|hand| hand.task().is_none_or(|task| wanted.contains(task)));
            let under_way = |task: &&Task| hands.iter().any(|hand| hand.task() == Some(task));
            *waiting = wanted.iter().filter(|task| !under_way(task)).cloned().collect();
        }
        self.hand_out();
    }

    fn hand_out(&self) {
        if self.try_hand_out().is_none() {
            self.fail_waiting();
        }
    }

    fn try_hand_out(&self) -> Option<()> {
        let Pool { hands, waiting } = &mut *self.pool.borrow_mut();
        for hand in hands.iter_mut().filter(|hand| matches!(hand.state, State::Idle)) {
            let Some(task) = waiting.first() else { break };
            let message: JsValue = match task.message() {
                Message::Request(request) => serde_json::to_string(&request).ok()?.into(),
                Message::File(bytes) => js_sys::Uint8Array::from(bytes).into(),
            };
            hand.worker.post_message(&message).ok()?;
            hand.state = State::Busy(waiting.remove(0));
        }
        let loading = hands.iter().any(|hand| matches!(hand.state, State::Loading { .. }));
        if !waiting.is_empty() && !loading && hands.len() < MOST_WORKERS {
            hands.push(self.hire()?);
        }
        Some(())
    }

    fn hire(&self) -> Option<Hand> {
        let worker = Worker::new(&super::worker_address()?).ok()?;
        let on = |name: &'static str, handle: fn(&Self, &Worker, &Event)| {
            let (engine, source) = (self.clone(), worker.clone());
            EventListener::new(&worker, name, move |event| handle(&engine, &source, event))
        };
        let listeners =
            [on("message", Self::receive), on("error", |engine, worker, _| engine.fail(worker))];
        let (engine, source) = (self.clone(), worker.clone());
        let limit = Timeout::new(LOAD_LIMIT_MS, move || engine.fail(&source));
        Some(Hand { worker, state: State::Loading { _limit: limit }, _listeners: listeners })
    }

    /// A worker sends `null` once loaded, a number for progress, and text for a reply.
    fn receive(&self, worker: &Worker, event: &Event) {
        let data = event.unchecked_ref::<MessageEvent>().data();
        if let Some(cells_filled) = data.as_f64() {
            #[expect(
                clippy::cast_possible_truncation,
                clippy::cast_sign_loss,
                reason = "0 to 81"
            )]
            return self.dispatch.emit(Action::Progressed(cells_filled as usize));
        }
        let before = {
            let mut pool = self.pool.borrow_mut();
            let hand = pool.hands.iter_mut().find(|hand| hand.worker == *worker);
            hand.map(|hand| std::mem::replace(&mut hand.state, State::Idle))
        };
        if let Some(State::Busy(task)) = before {
            let reply = data.as_string().and_then(|text| serde_json::from_str(&text).ok());
            self.dispatch.emit(Action::Replied(task, reply));
        }
        self.hand_out();
    }

    fn fail(&self, worker: &Worker) {
        let failed =
            self.pool.borrow_mut().hands.extract_if(.., |hand| hand.worker == *worker).next();
        match failed.as_ref().and_then(Hand::task) {
            Some(task) => self.dispatch.emit(Action::Replied(task.clone(), None)),
            None => self.fail_waiting(),
        }
    }

    fn fail_waiting(&self) {
        let waiting = std::mem::take(&mut self.pool.borrow_mut().waiting);
        self.dispatch.emit(Action::Unanswered(waiting));
    }
}
