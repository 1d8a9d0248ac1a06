//! What the browser offers beside the DOM: events, files, sound and the screen.

pub mod animation;
mod dom;
mod events;
pub mod files;
pub mod focus;
pub mod modal;
mod observers;
mod paint;
pub mod screen;
pub mod surface;
pub mod update;
pub mod way_back;

pub use events::{announce, use_redraw_on, use_window_event};
pub use paint::after_paint;

/// Whether a CSS media query holds now.
pub fn media_matches(query: &str) -> bool {
    let list = gloo::utils::window().match_media(query).ok().flatten();
    list.is_some_and(|list| list.matches())
}
