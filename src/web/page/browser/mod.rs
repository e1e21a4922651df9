//! The browser's services: storage, workers, events, files, the clock and the address bar.

pub(super) mod dom;
mod engine;
mod shelf;
pub(super) mod transfer;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, KeyboardEvent};
use yew::Callback;

pub(super) use engine::Engine;
pub(super) use shelf::{shared_shelf, tab_shelf};

use super::keys::KeyPress;
use super::model::Action;
use crate::game::{Day, Moment};

/// Turns the events that no element owns into actions, for as long as the listeners are kept.
pub(super) fn listen(dispatch: &Callback<Action>) -> Vec<EventListener> {
    let on = |name: &'static str, read: fn(&Event, &Callback<Action>) -> Option<Action>| {
        let dispatch = dispatch.clone();
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&window(), name, options, move |event| {
            if let Some(action) = read(event, &dispatch) {
                dispatch.emit(action);
            }
        })
    };
    vec![
        // Yew's own `onkeydown` misses keys while nothing has focus.
        on("keydown", |event, _| key_action(event.dyn_ref()?)),
        on("hashchange", |_, _| take_link().map(Action::OpenLink)),
        on("storage", |_, _| Some(Action::StorageChanged)),
        on("visibilitychange", |_, _| Some(Action::Visible(!document().hidden()))),
        on("pagehide", |_, _| Some(Action::Visible(false))),
        on("pageshow", |_, _| Some(Action::Visible(!document().hidden()))),
        // assets/boot.js raises this.
        on("ninefold-updated", |_, _| Some(Action::UpdateReady)),
        on("paste", |event, dispatch| transfer::pasted(event.dyn_ref()?, dispatch)),
        on("drop", |event, dispatch| transfer::dropped(event.dyn_ref()?, dispatch)),
        on("dragover", |event, _| {
            event.prevent_default();
            None
        }),
    ]
}

fn key_action(event: &KeyboardEvent) -> Option<Action> {
    let press = KeyPress {
        key: &event.key(),
        code: &event.code(),
        command: event.ctrl_key() || event.meta_key(),
        alt: event.alt_key(),
        shift: event.shift_key(),
    };
    let action = press.action(dom::focus_of(event), press.command && dom::is_text_selected())?;
    event.prevent_default();
    Some(action)
}

/// The page's address, without a fragment.
pub(super) fn address() -> String {
    let whole = window().location().href().unwrap_or_default();
    whole.split('#').next().unwrap_or_default().to_owned()
}

/// The fragment, if it starts `#p=`. It leaves the address bar, so a reload shows the saved game.
pub(super) fn take_link() -> Option<String> {
    let fragment = window().location().hash().ok().filter(|hash| hash.starts_with("#p="))?;
    window().history().ok()?.replace_state_with_url(&JsValue::NULL, "", Some(&address())).ok()?;
    Some(js_sys::decode_uri_component(&fragment).map_or(fragment, String::from))
}

pub(super) fn now() -> Moment {
    moment(&js_sys::Date::new_0())
}

/// The player's own date at `millis` since 1970.
#[expect(clippy::cast_precision_loss, reason = "a date fits in 53 bits")]
pub(super) fn day_at(millis: u64) -> Day {
    moment(&js_sys::Date::new(&(millis as f64).into())).day
}

#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "dates after 1970")]
fn moment(date: &js_sys::Date) -> Moment {
    let local_minutes = date.get_time() / 60_000.0 - date.get_timezone_offset();
    Moment { millis: date.get_time() as u64, day: Day((local_minutes / (24.0 * 60.0)) as u32) }
}

pub(super) fn random_seed() -> u64 {
    let mut bytes = [0; 8];
    match window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes)) {
        Ok(_) => u64::from_le_bytes(bytes),
        Err(_) => js_sys::Math::random().to_bits(),
    }
}

/// The worker of this very release, which lies beside the page's own script.
fn worker_address() -> Option<String> {
    let boot = document().get_element_by_id("boot")?.get_attribute("src")?;
    Some(boot.replace("boot.js", "worker-loader.js"))
}
