//! The few things that rendering cannot express: focus, text selection and scrolling.

use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{
    Element, Event, FocusOptions, HtmlDialogElement, HtmlElement, ScrollBehavior,
    ScrollIntoViewOptions, ScrollLogicalPosition, ScrollToOptions,
};

use crate::web::page::keys::Focus;

const TAB_STOP: &str = "#board [tabindex='0']";

pub(super) fn focus_of(event: &Event) -> Focus {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let is = |selector: &str| target.as_ref().is_some_and(|it| it.matches(selector) == Ok(true));
    if is("[role=gridcell]") {
        Focus::Board
    } else if dialog().is_some_and(|dialog| dialog.open()) {
        Focus::Dialog
    } else if is("textarea, input:not([type=checkbox])") {
        Focus::TextField
    } else if is("select, option") {
        Focus::List
    } else if is(".status") {
        Focus::Message
    } else if is("button, input, a, summary") {
        Focus::Control
    } else {
        Focus::Board
    }
}

pub(super) fn is_text_selected() -> bool {
    window().get_selection().ok().flatten().is_some_and(|selection| !selection.is_collapsed())
}

pub(crate) fn focus_board() {
    // Text left selected would keep Ctrl+C for copying.
    if let Ok(Some(selection)) = window().get_selection() {
        selection.remove_all_ranges().ok();
    }
    if let Some(cell) = find(TAB_STOP) {
        cell.focus().ok();
    }
}

pub(crate) fn focus_step() {
    focus_in_place("#steps [aria-current]");
}

fn focus_in_place(selector: &str) {
    if let Some(element) = find(selector) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        element.focus_with_options(&options).ok();
    }
}

/// Scrolls the list alone, since on a phone scrolling the page would hide the board.
pub(crate) fn reveal_step() {
    if let (Some(list), Some(step)) = (find("#steps"), find("#steps [aria-current]")) {
        list.set_scroll_top(step.offset_top() - (list.client_height() - step.offset_height()) / 2);
    }
}

/// Scrolls only if too little of the message shows, as on a small phone.
pub(crate) fn reveal_message() {
    const ENOUGH_PIXELS: f64 = 120.0;
    let Some(status) = find(".status") else { return };
    let area = status.get_bounding_client_rect();
    let height = window().inner_height().ok().and_then(|it| it.as_f64()).unwrap_or_default();
    let covered = find("#board")
        .map(|board| board.get_bounding_client_rect())
        .is_some_and(|board| area.top() < board.bottom() && area.left() < board.right());
    if covered || area.top() < 0.0 || area.top() + area.height().min(ENOUGH_PIXELS) > height {
        scroll_to(".status");
    }
}

/// At once, so that a later effect measures from there.
pub(crate) fn scroll_to_top() {
    let options = ScrollToOptions::new();
    options.set_top(0.0);
    options.set_behavior(ScrollBehavior::Instant);
    window().scroll_to_with_scroll_to_options(&options);
}

/// Whether some control that can be used has the focus.
pub(crate) fn has_focus() -> bool {
    document().active_element().is_some_and(|it| it.matches("body, :disabled") == Ok(false))
}

/// For when the control that had the focus has gone, so that a screen reader keeps its place.
pub(crate) fn rescue_focus() {
    if find("dialog[open] .dialog-body").is_some() {
        focus_in_place("dialog[open] .dialog-body");
    } else {
        focus_in_place(TAB_STOP);
    }
}

pub(crate) fn scroll_to(selector: &str) {
    if let Some(element) = find(selector) {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

pub(crate) fn set_dialog_open(open: bool) {
    match dialog().filter(|dialog| dialog.open() != open) {
        Some(dialog) if open => drop(dialog.show_modal()),
        Some(dialog) => dialog.close(),
        None => {}
    }
}

fn dialog() -> Option<HtmlDialogElement> {
    document().get_element_by_id("dialog")?.dyn_into().ok()
}

fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

/// Printing blocks the page, so it waits until the render has been painted.
pub(crate) fn print() {
    gloo::timers::callback::Timeout::new(0, || drop(window().print())).forget();
}
