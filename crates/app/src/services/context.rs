//! Handing a service down the tree of components.

use yew::context::ContextHandle;
use yew::html::Scope;
use yew::prelude::*;

pub(super) fn provide<T: Clone + PartialEq + 'static>(context: T, children: Html) -> Html {
    html! { <ContextProvider<T> {context}>{ children }</ContextProvider<T>> }
}

/// A service as it is at this moment, for a struct component, which has no hooks.
/// The component is not drawn again when the service changes.
pub fn service<T: Clone + PartialEq + 'static>(link: &Scope<impl BaseComponent>) -> T {
    let found = link.context(Callback::noop());
    found.expect("the shell provides every service").0
}

/// A service for a struct component, which gets a message for each change while it keeps the handle.
pub fn subscribe<T: Clone + PartialEq + 'static, C: BaseComponent>(
    link: &Scope<C>,
    message: fn(T) -> C::Message,
) -> (T, ContextHandle<T>) {
    link.context(link.callback(message))
        .expect("the shell provides every service")
}
