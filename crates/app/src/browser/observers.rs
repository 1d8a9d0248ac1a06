//! Watches the document's changes and an element's size. A watch ends when it is dropped.

use gloo::utils::body;
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{MutationObserver, MutationObserverInit, MutationRecord, ResizeObserver};
use yew::{Callback, NodeRef};

/// Calls back after each batch of changes, before the browser paints them or runs another task.
pub struct ChangeWatch {
    observer: MutationObserver,
    _callback: Closure<dyn Fn(Array)>,
}

/// A batch of changes. Reading it is the costly part, so that is left to those who need to.
pub struct Changes(Array);

impl Changes {
    pub fn records(&self) -> impl Iterator<Item = MutationRecord> {
        self.0.iter().map(JsCast::unchecked_into)
    }
}

impl ChangeWatch {
    /// Watches these attributes of all elements.
    pub fn attributes(names: &[&str], on_change: impl Fn(Changes) + 'static) -> Self {
        Self::new(names, false, on_change)
    }

    /// Watches these attributes, and nodes that come and go.
    pub fn nodes_and(names: &[&str], on_change: impl Fn(Changes) + 'static) -> Self {
        Self::new(names, true, on_change)
    }

    fn new(names: &[&str], nodes: bool, on_change: impl Fn(Changes) + 'static) -> Self {
        let callback = Closure::<dyn Fn(Array)>::new(move |records| on_change(Changes(records)));
        let observer = MutationObserver::new(callback.as_ref().unchecked_ref()).unwrap_throw();
        let options = MutationObserverInit::new();
        options.set_subtree(true);
        options.set_child_list(nodes);
        options.set_attribute_filter(&names.iter().copied().map(JsValue::from).collect::<Array>());
        observer
            .observe_with_options(&body(), &options)
            .unwrap_throw();
        Self {
            observer,
            _callback: callback,
        }
    }

    /// The changes since the last call back, which then will not hear of them.
    pub fn take(&self) -> Changes {
        Changes(self.observer.take_records())
    }
}

impl Drop for ChangeWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

/// Calls back after each change of an element's size.
pub struct SizeWatch {
    observer: ResizeObserver,
    _callback: Closure<dyn Fn()>,
}

impl SizeWatch {
    pub fn new(element: &NodeRef, on_resize: Callback<()>) -> Self {
        let callback = Closure::<dyn Fn()>::new(move || on_resize.emit(()));
        let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).unwrap_throw();
        if let Some(element) = element.cast() {
            observer.observe(&element);
        }
        Self {
            observer,
            _callback: callback,
        }
    }
}

impl Drop for SizeWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
