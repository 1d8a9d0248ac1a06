//! The review of a finished game, in pictures.
//!
//! [`accounts`] and [`odds`] work the figures out, and know nothing of the page. Each of the other
//! files draws a section, or a kind of chart.

mod bars;
mod chances;
mod chart;
mod contracts;
mod luck;
mod money;
mod routes;
mod sources;
#[cfg(test)]
mod tests;
mod turning;

use std::cell::Cell;
use std::rc::Rc;

use gloo::utils::{document, window};
use kamionem::Game;
use yew::prelude::*;

use self::accounts::{Accounts, When};
use crate::browser::use_window_event;
use crate::controls::{focus, icon, icon_link, player_name, rig};
use crate::services::analysis::{accounts, odds};
use crate::services::language::ambient::{self, number, t};
use crate::services::route::Route;
use crate::services::storage::{GameId, shelf};
use crate::widgets::Sight;
use crate::widgets::{lost, page, page_head};

/// A finished game with its books.
#[derive(Clone)]
struct Report {
    id: GameId,
    game: Rc<Game>,
    accounts: Rc<Accounts>,
}

impl Report {
    fn replay_at(&self, when: When) -> Route {
        Route::ReplayAt(self.id, when.entries)
    }

    fn sight(&self) -> Sight<'_> {
        Sight {
            view: self.game.view(None),
            players: self.game.players(),
        }
    }

    /// Where in a chart this many turns have ended.
    fn across(&self, turns: u32) -> i64 {
        i64::from(turns) * chart::SPAN / i64::from(self.accounts.end.turn)
    }
}

impl PartialEq for Report {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.game, &other.game)
    }
}

#[derive(PartialEq, Properties)]
struct SectionProps {
    report: Report,
}

#[derive(PartialEq, Properties)]
pub struct ReviewProps {
    pub id: GameId,
}

#[component]
pub fn ReviewScreen(&ReviewProps { id }: &ReviewProps) -> Html {
    use_kept_scroll(id);
    let report = use_memo(id, |&id| {
        let game = shelf::load(id)?;
        let accounts = Accounts::of(&game).map(Rc::new);
        Ok(accounts.map(|accounts| Report { id, game, accounts }))
    });
    match &*report {
        Ok(Some(report)) => review(report),
        Ok(None) => too_early(id),
        Err(why) => lost(*why),
    }
}

fn review(report: &Report) -> Html {
    let sections = [
        (
            "money",
            "chart",
            html! { <money::MoneyChart report={report.clone()} /> },
        ),
        (
            "chances",
            "trophy",
            html! { <chances::Chances report={report.clone()} /> },
        ),
        (
            "routes",
            "map",
            html! { <routes::Routes report={report.clone()} /> },
        ),
        ("sources", "ledger", sources::sources(report)),
        ("contracts", "crate", contracts::contracts(report)),
        ("luck-and-skill", "die", luck::luck_and_skill(report)),
    ];
    let tools = html! {
        <>
            { icon_link("play", t!("replay-title"), Route::Replay(report.id).href()) }
            { icon_link("help", t!("review-help"), Route::Rules(Some("review".into())).href()) }
        </>
    };
    html! {
        <main class={format!("page review review-of-{}", report.game.players().len())}>
            { page_head(t!("review-title"), &Route::Game(report.id), tools) }
            <nav class="review-index" aria-label={t!("review-sections")}>
                for &(name, picture, _) in &sections {
                    <button class="button quiet" onclick={move |_| turn_to(name)}>
                        { icon(picture) }{ t!(&format!("review-short-{name}")) }
                    </button>
                }
            </nav>
            <div class="page-body">
                { standings(report) }
                for (name, _, content) in sections {
                    <section id={format!("review-{name}")} class="review-section">
                        <header>
                            <h2 tabindex="-1">{ t!(&format!("review-{name}")) }</h2>
                            <p class="muted">{ t!(&format!("review-hint-{name}")) }</p>
                        </header>
                        { content }
                    </section>
                }
            </div>
            { bars::hatching() }
        </main>
    }
}

/// A link cannot do this, since the hash is the route.
fn turn_to(name: &str) {
    let section = format!("review-{name}");
    focus(&format!("#{section} h2"));
    if let Some(section) = document().get_element_by_id(&section) {
        section.scroll_into_view();
    }
}

fn standings(report: &Report) -> Html {
    let (view, players) = (report.game.view(None), report.game.players());
    let Some(outcome) = view.outcome() else {
        return Html::default();
    };
    let mut entries = Vec::new();
    for place in 1..=players.len() {
        for (seat, haulier) in view
            .hauliers()
            .filter(|(seat, _)| outcome.places[seat.index()] == place)
        {
            let player = &players[seat.index()];
            let trailers: Vec<_> = haulier.trailers().collect();
            entries.push(html! {
                <li class={if place == 1 { "panel review-winner" } else { "panel" }}>
                    <span class="review-place">{ t!("review-place", place = place) }</span>
                    { rig(player.colour, &trailers) }
                    { player_name(&player.name, player.colour) }
                    <b class="figure">{ ambient::money(outcome.scores[seat.index()].hp()) }</b>
                </li>
            });
        }
    }
    html! { <ol class="review-standings" aria-label={t!("review-standings")}>{ for entries }</ol> }
}

fn too_early(id: GameId) -> Html {
    let content = html! {
        <>
            <p class="lead">{ t!("review-too-early") }</p>
            <div class="button-row">
                <button class="button primary" data-next="" onclick={Route::Game(id).callback()}>
                    { icon("truck") }{ t!("replay-to-game") }
                </button>
                <a class="button" href={Route::Replay(id).href()}>
                    { icon("play") }
                    { t!("replay-title") }
                </a>
            </div>
        </>
    };
    page(t!("review-title"), content)
}

/// Whoever comes back from the replay finds the review where they left it.
#[hook]
fn use_kept_scroll(id: GameId) {
    thread_local! {
        static LEFT_AT: Cell<Option<(GameId, f64)>> = const { Cell::new(None) };
    }
    let note = move |_| {
        if Route::current() == Route::Review(id) {
            LEFT_AT.set(window().scroll_y().ok().map(|top| (id, top)));
        }
    };
    use_window_event("scroll", Callback::from(note));
    use_effect_with(id, |&id| {
        let kept = LEFT_AT.get().filter(|&(known, _)| known == id);
        window().scroll_to_with_x_and_y(0.0, kept.map_or(0.0, |(_, top)| top));
    });
}

/// "+500" or "−500": a change of money in a column that needs no unit.
fn signed(amount: i64) -> String {
    format!("{}{}", if amount > 0 { "+" } else { "" }, number(amount))
}
