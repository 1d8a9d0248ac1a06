//! The page on which the game is played.

mod browser;
mod controls;
mod map;
mod screens;
mod services;
mod shell;
mod widgets;

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Shows the rescue view, which is plain JavaScript and so outlives this module.
    #[wasm_bindgen(js_namespace = kamionemHost)]
    fn panicked(message: &str);
}

/// Mounts the page. A Worker runs the same module, and has no window.
#[wasm_bindgen(start)]
fn start() {
    let document = web_sys::window().and_then(|window| window.document());
    let Some(root) = document.and_then(|document| document.get_element_by_id("app")) else {
        return;
    };
    yew::set_custom_panic_hook(Box::new(|panic| panicked(&panic.to_string())));
    services::settings::restore();
    yew::Renderer::<shell::Shell>::with_root(root).render();
}
