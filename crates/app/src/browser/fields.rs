//! Reading what a form's control holds.

use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, HtmlSelectElement};

/// The value of the `<input>` or `<select>` that the event happened on.
pub fn field_value(event: &Event) -> String {
    let value = event.target().and_then(|field| {
        let typed = field.dyn_ref().map(HtmlInputElement::value);
        typed.or_else(|| field.dyn_ref().map(HtmlSelectElement::value))
    });
    value.unwrap_or_default()
}
