//! The browser's services: storage, the worker, events and the address bar.

pub(super) mod dom;
mod engine;
mod store;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{KeyboardEvent, StorageEvent};
use yew::Callback;

pub(super) use engine::Engine;
pub(super) use store::Store;

use super::keys::KeyPress;
use super::model::Action;

/// Turns the events that no element owns into actions, for as long as the listeners are kept.
pub(super) fn listen(dispatch: &Callback<Action>) -> Vec<EventListener> {
    let on = |name: &'static str, read: fn(&web_sys::Event) -> Option<Action>| {
        let dispatch = dispatch.clone();
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&window(), name, options, move |event| {
            if let Some(action) = read(event) {
                dispatch.emit(action);
            }
        })
    };
    vec![
        // Yew's own `onkeydown` misses keys while nothing has focus.
        on("keydown", |event| key_action(event.dyn_ref()?)),
        on("hashchange", |_| take_link().map(Action::OpenLink)),
        on("storage", |event| {
            let event: &StorageEvent = event.dyn_ref()?;
            store::session_in(event).map(Action::ChangedElsewhere)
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
    let action = press.action(dom::focus_of(event), dom::is_text_selected())?;
    event.prevent_default();
    Some(action)
}

/// The text after `#p=`. It leaves the address bar, so that a reload shows the saved game.
pub(super) fn take_link() -> Option<String> {
    let location = window().location();
    let link = location.hash().ok()?.strip_prefix("#p=")?.to_owned();
    let bare = location.pathname().ok()? + &location.search().ok()?;
    window().history().ok()?.replace_state_with_url(&JsValue::NULL, "", Some(&bare)).ok()?;
    Some(js_sys::decode_uri_component(&link).map_or(link, String::from))
}

pub(super) fn random_seed() -> u64 {
    let mut bytes = [0; 8];
    match window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes)) {
        Ok(_) => u64::from_le_bytes(bytes),
        Err(_) => js_sys::Math::random().to_bits(),
    }
}

/// A name that changes whenever the page's code does.
fn build_name() -> String {
    let boot = document().get_element_by_id("boot");
    let wasm = boot.and_then(|script| script.get_attribute("data-wasm")).unwrap_or_default();
    wasm.replace(|character: char| !character.is_ascii_alphanumeric(), "")
}
