//! What shows in place of a game that cannot be opened.

use yew::prelude::*;

use super::page;
use crate::controls::{art, icon};
use crate::services::language::ambient::t;
use crate::services::route::{RESCUE, Route};
use crate::services::storage::Unreadable;

pub fn lost(why: Unreadable) -> Html {
    let (title, text) = match why {
        Unreadable::Missing => ("lost-missing-title", "lost-missing"),
        Unreadable::Damaged => ("lost-damaged-title", "lost-damaged"),
        Unreadable::Newer => ("lost-newer-title", "lost-newer"),
    };
    let content = html! {
        <>
            { art("sign-no-entry", "lost-sign") }
            <p class="lead">{ t!(text) }</p>
            <div class="button-row">
                <button class="button primary" data-next="" onclick={Route::Home.callback()}>
                    { icon("home") }{ t!("home") }
                </button>
                if why != Unreadable::Missing {
                    <a class="button" href={RESCUE}>{ icon("export") }{ t!("lost-rescue") }</a>
                }
            </div>
        </>
    };
    page(t!(title), content)
}
