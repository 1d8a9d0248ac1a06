//! Watches an element's size.

use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};
use yew::Callback;

/// Calls back after each change of size, until it is dropped.
pub struct SizeWatch {
    observer: Option<ResizeObserver>,
    _on_resize: Closure<dyn Fn()>,
}

impl SizeWatch {
    pub fn new(element: &Element, on_resize: Callback<()>) -> Self {
        let on_resize = Closure::<dyn Fn()>::new(move || on_resize.emit(()));
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok();
        if let Some(observer) = &observer {
            observer.observe(element);
        }
        Self {
            observer,
            _on_resize: on_resize,
        }
    }
}

impl Drop for SizeWatch {
    fn drop(&mut self) {
        if let Some(observer) = &self.observer {
            observer.disconnect();
        }
    }
}
