//! Moving through a long page.

use gloo::utils::{document, window};

use super::focus::focus_element;

/// Brings the element with this id to the top and focuses it. With none, goes to the page's top.
///
/// A link cannot do this, since the hash is the route.
pub fn turn_to(id: &str) {
    match document().get_element_by_id(id) {
        Some(section) => {
            section.scroll_into_view();
            focus_element(&section);
        }
        None => go_to(0.0),
    }
}

/// How far down the page is scrolled, in pixels.
pub fn position() -> f64 {
    window().scroll_y().unwrap_or_default()
}

pub fn go_to(position: f64) {
    window().scroll_to_with_x_and_y(0.0, position);
}
