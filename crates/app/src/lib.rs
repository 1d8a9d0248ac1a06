//! The page on which the game is played.

mod browser;
mod controls;
mod map;
mod screens;
mod services;
mod shell;
mod widgets;

use wasm_bindgen::prelude::*;

use crate::browser::boot::panicked;
use crate::browser::worker::Work;
use crate::services::workers::Job;

/// Mounts the page. A Worker runs the same module, and has no window.
#[wasm_bindgen(start)]
fn start() {
    let document = web_sys::window().and_then(|window| window.document());
    let Some(root) = document.and_then(|document| document.get_element_by_id("app")) else {
        return;
    };
    yew::set_custom_panic_hook(Box::new(|panic| panicked(&panic.to_string())));
    browser::guard_presses();
    yew::Renderer::<shell::Shell>::with_root(root).render();
}

/// Where a Worker starts on a job.
#[wasm_bindgen(js_name = startWork)]
pub fn start_work(job: JsValue) -> Work {
    Work::new(job, Job::replies)
}
