//! The home screen: the way into a game, and the games that are kept.

mod games;
mod import;

use yew::prelude::*;

use self::games::Games;
use self::import::Import;
use crate::i18n::t;
use crate::platform::{update, use_redraw_on};
use crate::route::Route;
use crate::settings;
use crate::storage::local;
use crate::storage::shelf::{self, Listing};
use crate::ui::{art, icon, icon_button, icon_link};

const FACTS: [(&str, &str); 3] = [
    ("people", "home-fact-players"),
    ("computer", "home-fact-computers"),
    ("die", "home-fact-age"),
];

#[component]
pub fn Home() -> Html {
    // Another tab may start, play or delete a game.
    use_redraw_on("storage");
    let redraw = use_force_update();
    let update_ready = update::use_update_ready();
    let listings = shelf::list();

    html! {
        <main class="home">
            <div class="cover">
                <div class="cover-words">
                    <h1>
                        <span class="visually-hidden" lang="cs">{ t!("app-name") }</span>
                        { art("title", "cover-title") }
                    </h1>
                    <p>{ t!("home-tagline") }</p>
                </div>
                { art("landscape", "cover-landscape") }
            </div>
            <div class="home-desk">
                <div class="home-tools">
                    <Import />
                    { icon_link("info", t!("about"), Route::About.href()) }
                    { icon_button("settings", t!("settings"), Callback::from(|_| settings::open())) }
                </div>
                <div class="home-middle">
                    if local::is_blocked() {
                        <p class="notice warn">{ icon("warning") }{ t!("storage-blocked-home") }</p>
                    }
                    if update_ready {
                        <button class="button" data-update="" onclick={|_| update::apply()}>
                            { icon("again") }{ t!("home-update") }
                        </button>
                    }
                    { menu(&listings) }
                    if listings.is_empty() {
                        <ul class="home-facts">
                            for (picture, key) in FACTS {
                                <li>{ icon(picture) }{ t!(key) }</li>
                            }
                        </ul>
                    } else {
                        <Games {listings} on_change={move |()| redraw.force_update()} />
                    }
                </div>
                <p class="home-foot">{ t!("home-foot", version = update::version()) }</p>
            </div>
        </main>
    }
}

fn menu(listings: &[Listing]) -> Html {
    let unfinished = listings.iter().find(|listing| {
        let summary = listing.summary();
        summary.is_some_and(|summary| !summary.finished && !summary.deleted)
    });
    let (next, label) = match unfinished {
        Some(listing) => (Route::Game(listing.id), "home-continue"),
        None => (Route::Setup, "home-new-game"),
    };
    html! {
        <nav class="home-menu">
            <button class="button primary large" data-next="" onclick={next.callback()}>
                { t!(label) }{ icon("arrow") }
            </button>
            if unfinished.is_some() {
                <button class="button large" onclick={Route::Setup.callback()}>
                    { t!("home-new-game") }
                </button>
            }
            <a class="button" href={Route::Learn.href()}>{ icon("learn") }{ t!("home-learn") }</a>
            <a class="button" href={Route::Rules(None).href()}>{ icon("book") }{ t!("home-rules") }</a>
        </nav>
    }
}
