//! The home screen: the way into a game, and the games that are kept.

mod games;
mod import;

use yew::prelude::*;

use self::games::Games;
use self::import::Import;
use crate::browser::{update, use_redraw_on};
use crate::controls::{art, icon};
use crate::services::language::ambient::t;
use crate::services::route::Route;
use crate::services::settings;
use crate::services::storage::local;
use crate::services::storage::shelf::{self, Listing};

/// The game in three pictures, for a first visit.
const STEPS: [(&str, &str, &str); 3] = [
    ("contract-won", "home-step-buy", "home-step-buy-hint"),
    ("effect-drive", "home-step-drive", "home-step-drive-hint"),
    ("effect-cash", "home-step-earn", "home-step-earn-hint"),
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
                        { steps() }
                    } else {
                        <Games {listings} on_change={move |()| redraw.force_update()} />
                    }
                </div>
                <p class="home-foot">{ t!("home-foot", version = update::version()) }</p>
                <div class="home-tools">
                    <Import />
                    <a class="button quiet" href={Route::About.href()}>
                        { icon("info") }
                        { t!("about") }
                    </a>
                    <button class="button quiet" onclick={|_| settings::open()}>
                        { icon("settings") }{ t!("settings") }
                    </button>
                </div>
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
            <a class="button" href={Route::Rules(None).href()}>
                { icon("book") }
                { t!("home-rules") }
            </a>
        </nav>
    }
}

fn steps() -> Html {
    html! {
        <ol class="home-steps">
            for (picture, title, hint) in STEPS {
                <li>
                    { art(picture, "home-step-picture") }
                    <span class="wording"><b>{ t!(title) }</b><small>{ t!(hint) }</small></span>
                </li>
            }
        </ol>
    }
}
