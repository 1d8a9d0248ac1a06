//! Moving the keyboard's focus.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement};

/// Focuses the first element that the selector matches, and says whether there was one.
pub fn focus(selector: &str) -> bool {
    let element = document().query_selector(selector).ok().flatten();
    element.is_some_and(|element| {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        let element: HtmlElement = element.unchecked_into();
        element.focus_with_options(&options).is_ok()
    })
}

/// If the focused element is gone once the page has redrawn, focuses the screen itself.
pub fn rescue_focus() {
    wasm_bindgen_futures::spawn_local(async {
        let focused = document().active_element();
        if focused.is_none_or(|element| element.tag_name() == "BODY") {
            focus("#screen");
        }
    });
}
