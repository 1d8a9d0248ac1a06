//! Reading what a form's control holds.

use js_sys::JsString;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, HtmlSelectElement};

/// The value of the `<input>` or `<select>` that the event happened on.
///
/// A letter and its accent may be typed as one character or as two, and come back as one.
pub fn field_value(event: &Event) -> String {
    let value = event.target().and_then(|field| {
        let typed = field.dyn_ref().map(HtmlInputElement::value);
        typed.or_else(|| field.dyn_ref().map(HtmlSelectElement::value))
    });
    let value = JsString::from(value.unwrap_or_default());
    value.normalize("NFC").into()
}
