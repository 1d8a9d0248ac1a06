//! The frame around every screen: it picks the screen for the route.

use yew::prelude::*;

use crate::i18n::{self, t};
use crate::route::use_route;
use crate::settings::use_settings;

#[component]
pub fn Frame() -> Html {
    let route = use_route();
    use_settings();
    // A new key mounts the screen anew, which redraws all of its text.
    let key = format!("{}{}", i18n::language().code(), route.href());
    html! {
        <main {key}><h1>{ t!("app-name") }</h1></main>
    }
}
