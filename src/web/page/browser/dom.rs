//! The few things that rendering cannot express: focus, text selection and scrolling.

use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{
    Element, Event, FocusOptions, HtmlDialogElement, HtmlElement, ScrollIntoViewOptions,
    ScrollLogicalPosition,
};

use crate::web::page::keys::Focus;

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
    if let Some(cell) = find("#board [tabindex='0']") {
        cell.focus().ok();
    }
}

pub(crate) fn focus_step() {
    if let Some(step) = find("#steps [aria-current]") {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        step.focus_with_options(&options).ok();
    }
}

/// Scrolls the list alone, since on a phone scrolling the page would hide the board.
pub(crate) fn reveal_step() {
    if let (Some(list), Some(step)) = (find("#steps"), find("#steps [aria-current]")) {
        list.set_scroll_top(step.offset_top() - (list.client_height() - step.offset_height()) / 2);
    }
}

pub(crate) fn scroll_to_solution() {
    if let Some(solution) = find("#solution") {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        solution.scroll_into_view_with_scroll_into_view_options(&options);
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
