//! Text and files on their way in and out: open, drop, paste, copy and download.

use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, ClipboardEvent, DragEvent, File, HtmlAnchorElement, Url};
use yew::Callback;

use super::dom;
use crate::web::page::keys::Focus;
use crate::web::page::model::{Action, MOST_FILE_BYTES};

/// Sends the file's content, or why it cannot be had.
pub(crate) fn open_file(file: File, dispatch: Callback<Action>) {
    spawn_local(async move {
        let action = if file.size() > f64::from(MOST_FILE_BYTES) {
            Action::FileTooLarge(file.name())
        } else if let Ok(buffer) = JsFuture::from(file.array_buffer()).await {
            Action::Import(Uint8Array::new(&buffer).to_vec().into())
        } else {
            Action::FileUnreadable(file.name())
        };
        dispatch.emit(action);
    });
}

/// A paste anywhere but in a field or a dialog brings a puzzle in.
pub(super) fn pasted(event: &ClipboardEvent, dispatch: &Callback<Action>) -> Option<Action> {
    let taken = matches!(dom::focus_of(event), Focus::TextField | Focus::Dialog);
    take(event, &event.clipboard_data().filter(|_| !taken)?, dispatch)
}

pub(super) fn dropped(event: &DragEvent, dispatch: &Callback<Action>) -> Option<Action> {
    take(event, &event.data_transfer()?, dispatch)
}

/// Text makes an action at once; a file sends one when it has been read.
fn take(
    event: &web_sys::Event,
    data: &web_sys::DataTransfer,
    dispatch: &Callback<Action>,
) -> Option<Action> {
    // Otherwise the browser would leave the page to show the file.
    event.prevent_default();
    // A spreadsheet offers its cells both as text and as a picture, so text comes first.
    let text = data.get_data("text/plain").unwrap_or_default();
    match data.files().and_then(|files| files.get(0)) {
        Some(file) if text.is_empty() || !file.type_().starts_with("image/") => {
            open_file(file, dispatch.clone());
            None
        }
        _ => (!text.is_empty()).then(|| Action::Import(text.into_bytes().into())),
    }
}

pub(crate) fn copy(text: &str, dispatch: Callback<Action>) {
    // There is no clipboard on a page served without TLS.
    let clipboard = Some(window().navigator().clipboard()).filter(|it| !it.is_undefined());
    let writing = clipboard.map(|it| JsFuture::from(it.write_text(text)));
    spawn_local(async move {
        let copied = match writing {
            Some(writing) => writing.await.is_ok(),
            None => false,
        };
        dispatch.emit(Action::Copied(copied));
    });
}

pub(crate) fn download(name: &str, text: &str) -> Result<(), JsValue> {
    const TIME_TO_SAVE_MS: u32 = 60_000;
    let url =
        Url::create_object_url_with_blob(&Blob::new_with_str_sequence(&Array::of1(&text.into()))?)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    Timeout::new(TIME_TO_SAVE_MS, move || drop(Url::revoke_object_url(&url))).forget();
    Ok(())
}
