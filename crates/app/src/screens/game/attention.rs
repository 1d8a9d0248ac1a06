//! Keeping the focus and the scrolling on what matters next.

use gloo::utils::{document, document_element};
use wasm_bindgen_futures::spawn_local;
use web_sys::{ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use crate::browser::use_window_event;
use crate::controls::focus;

/// Where a lost focus goes: to the first of these that there is.
const NEXT_IN_LINE: [&str; 7] = [
    "dialog[open] h2",
    ".dock [data-next]",
    ".coach ~ * [data-action]",
    ".dock .primary:not([aria-disabled])",
    ".dock [data-action]",
    ".bidders [data-action].pass",
    ".dock-prompt",
];

pub fn focus_is_on(selector: &str) -> bool {
    let focused = document().active_element();
    focused.is_some_and(|element| element.matches(selector).unwrap_or(false))
}

/// Rests the focus on the prompt, before its button goes. Removing a focused element would have
/// the browser lay out the page halfway through the change.
pub fn park_focus() {
    if focus_is_on(".table :not(.dock-prompt)") {
        focus(".dock-prompt");
    }
}

/// Hands a lost or parked focus to the next button. A finger has no use for that, so then it stays parked.
pub fn keep_focus() {
    let is_lost = document().active_element().is_none() || focus_is_on("body, #screen");
    if is_lost || focus_is_on(":root:not([data-input=pointer]) .dock-prompt") {
        NEXT_IN_LINE.into_iter().any(focus);
    }
}

/// Scrolls the market so that the prices of its chosen card show.
pub fn reveal_prices() {
    if let Ok(Some(prices)) = document().query_selector(".market-cards > :has([aria-pressed=true])")
    {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        prices.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// Follows the focus and the kind of input for as long as the game screen shows.
#[hook]
pub fn use_attention() {
    // A closing dialog whose opener is gone leaves the focus on the screen as a whole.
    let resume = |_| {
        if focus_is_on("#screen") {
            // Moving the focus from inside its own event would call this listener again.
            spawn_local(async { keep_focus() });
        }
    };
    use_window_event("focusin", Callback::from(resume));
    // A focus ring helps only those who type, and the style sheets hide it from the others.
    let note = |device| {
        Callback::from(move |_| drop(document_element().set_attribute("data-input", device)))
    };
    use_window_event("pointerdown", note("pointer"));
    use_window_event("keydown", note("keyboard"));
}
