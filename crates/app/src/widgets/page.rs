//! The layout of a screen that is a page to read or fill in.

use yew::prelude::*;

use crate::controls::{icon_button, icon_link};
use crate::services::language::ambient::t;
use crate::services::route::Route;
use crate::services::settings;

/// The bar with the way back, the title, any further tools, and the settings.
pub fn page_head(title: String, back: &Route, tools: Html) -> Html {
    let label = if *back == Route::Home {
        t!("home")
    } else {
        t!("back")
    };
    html! {
        <header class="page-head">
            { icon_link("back", label, back.href()) }
            <h1>{ title }</h1>
            { tools }
            { icon_button("settings", t!("settings"), Callback::from(|_| settings::open())) }
        </header>
    }
}

/// A column of text under a bar that leads home.
pub fn page(title: String, content: Html) -> Html {
    html! {
        <main class="page prose">
            { page_head(title, &Route::Home, Html::default()) }
            <div class="page-body">{ content }</div>
        </main>
    }
}
