//! Long computations, off the page's thread.
//!
//! A Worker runs this same module. `web/jobs.js` keeps the Workers and carries text between
//! [`run`] and [`Work`]; where no Worker can start, it drives the `Work` in the page instead.

mod jobs;

use js_sys::Function;
use wasm_bindgen::prelude::*;
use yew::Callback;

pub use jobs::{Job, Reply};

#[wasm_bindgen]
extern "C" {
    /// Returns the function that cancels the job.
    #[wasm_bindgen(js_namespace = kamionemHost, js_name = runJob)]
    fn run_job(job: &str, on_reply: &Closure<dyn Fn(String)>) -> Function;
}

/// A job under way. Dropping it cancels the job, and no reply arrives after that.
#[must_use = "dropping a task cancels it"]
pub struct Task {
    cancel: Function,
    _on_reply: Closure<dyn Fn(String)>,
}

impl Drop for Task {
    fn drop(&mut self) {
        let _ = self.cancel.call0(&JsValue::NULL);
    }
}

/// Starts a job beside any others. Its replies come in order, and never before this returns.
pub fn run(job: &Job, on_reply: Callback<Reply>) -> Task {
    let on_reply = Closure::new(move |text: String| {
        on_reply.emit(serde_json::from_str(&text).expect("this module wrote the reply"));
    });
    let job = serde_json::to_string(job).expect("a job is plain data");
    Task {
        cancel: run_job(&job, &on_reply),
        _on_reply: on_reply,
    }
}

/// The working end of a job.
#[wasm_bindgen]
pub struct Work(Box<dyn Iterator<Item = Reply>>);

#[wasm_bindgen]
impl Work {
    /// Takes the text that [`run`] sent.
    #[wasm_bindgen(constructor)]
    pub fn new(job: &str) -> Self {
        let job: Job = serde_json::from_str(job).expect("this module wrote the job");
        Self(job.replies())
    }

    /// Works up to the next reply. There is none once the job is done.
    pub fn advance(&mut self) -> Option<String> {
        let reply = self.0.next()?;
        Some(serde_json::to_string(&reply).expect("a reply is plain data"))
    }
}
