//! The few things that rendering cannot express: focus, text selection and scrolling.

use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use crate::web::page::keys::Focus;

pub(super) fn focus_of(event: &Event) -> Focus {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let is = |selector: &str| target.as_ref().is_some_and(|it| it.matches(selector) == Ok(true));
    if is("textarea, input:not([type=checkbox])") {
        Focus::TextField
    } else if is("select, option") {
        Focus::List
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

pub(crate) fn scroll_to_solution() {
    if let Some(solution) = find("#solution") {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        solution.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}
