//! What stands beside the map: the panels, an auction, or the standings.

use kamionem_session::model::{self, Corner, Panels, PlayerRow, Recap};
use kamionem_session::{Intent, Tab};
use yew::prelude::*;

use super::auction::Auction;
use crate::controls::{Banknotes, icon, rig};
use crate::services::language::{Language, t, use_language};
use crate::services::words::{Words, use_words};
use crate::widgets::button::buttons;
use crate::widgets::itinerary::Itinerary;
use crate::widgets::{Hand, Market, Players, Standings};

#[derive(PartialEq, Properties)]
pub struct SideProps {
    pub side: model::Side,
    pub send: Callback<Intent>,
}

#[component]
pub fn Side(SideProps { side, send }: &SideProps) -> Html {
    let language = use_language();
    let whole = |key: &'static str, content: Html| {
        html! {
            <div {key} class="game-side whole" tabindex="0" role="group" aria-label={t!(language, "side")}>
                { content }
            </div>
        }
    };
    match side {
        model::Side::Panels(shown) => panels(language, shown, send),
        model::Side::Auction(auction) => whole(
            "auction",
            html! { <Auction auction={auction.clone()} {send} /> },
        ),
        model::Side::Standings(standings) => whole(
            "standings",
            html! { <Standings standings={standings.clone()} /> },
        ),
    }
}

fn panels(language: Language, panels: &Panels, send: &Callback<Intent>) -> Html {
    let Panels {
        tab: open,
        players,
        market,
        corner,
    } = panels.clone();
    let cash = match &corner {
        Corner::Hand { owner, .. } => Some(language.money(owner.balance.hp())),
        _ => None,
    };
    let is_recap = matches!(corner, Corner::Recap(_));
    let (picture, key, class) = if is_recap {
        ("log", "tab-recap", "hand shut")
    } else {
        ("hand", "tab-hand", "hand")
    };
    let panels = [
        (
            Tab::Players,
            "people",
            "tab-players",
            "players",
            html! { <Players {players} send={send.clone()} /> },
        ),
        (
            Tab::Market,
            "gavel",
            "market",
            "market",
            html! { <Market {market} send={send.clone()} /> },
        ),
        (
            Tab::Hand,
            picture,
            key,
            class,
            html! { <HandCorner {corner} {send} /> },
        ),
    ];
    html! {
        <div class="game-side">
            <div class="side-tabs">
                for &(tab, picture, key, ..) in &panels {
                    <button class="button compact quiet" aria-pressed={(tab == open).to_string()}
                        onclick={send.reform(move |_| Intent::Tab(tab))}>
                        { icon(picture) }
                        <span class="wording">
                            <b>{ t!(language, key) }</b>
                            if let Some(cash) = cash.as_ref().filter(|_| tab == Tab::Hand) {
                                <small class="figure">{ cash }</small>
                            }
                        </span>
                    </button>
                }
            </div>
            for (tab, _, key, class, content) in panels {
                <section class={classes!("side-panel", class, (tab == open).then_some("open"))}
                    aria-label={t!(language, key)} tabindex="0">
                    { content }
                </section>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct HandCornerProps {
    corner: Corner,
    send: Callback<Intent>,
}

#[component]
fn HandCorner(HandCornerProps { corner, send }: &HandCornerProps) -> Html {
    let words = use_words();
    let language = words.language;
    let peeking = |peeks: &[model::Button]| {
        html! {
            if !peeks.is_empty() {
                <div class="panel-head"><h2 class="caption">{ icon("eye") }{ t!(language, "peek") }</h2></div>
                <div class="peeks">{ buttons(peeks, send) }</div>
            }
        }
    };
    match corner {
        Corner::Recap(events) => recap(&words, events),
        Corner::NotDealt => html! { <p class="muted">{ t!(language, "hand-not-dealt") }</p> },
        Corner::Peeks(peeks) => peeking(peeks),
        Corner::Hand {
            hand,
            itinerary,
            owner,
            can_hide,
            peeks,
        } => html! {
            <>
                <Hand hand={hand.clone()} send={send.clone()} can_hide={*can_hide} />
                if let Some(itinerary) = itinerary.clone().filter(|_| peeks.is_empty()) {
                    <Itinerary {itinerary} {send} />
                }
                { if peeks.is_empty() { purse(&words, owner) } else { peeking(peeks) } }
            </>
        },
    }
}

/// The player's own lorry and notes, as they would lie in front of them.
fn purse(words: &Words, owner: &PlayerRow) -> Html {
    let (language, amount) = (words.language, owner.balance.hp());
    html! {
        <div class="purse">
            { rig(words.player(owner.seat).colour, &owner.trailers) }
            <span class="purse-figures">
                <b class="figure">{ language.money(amount) }</b>
                { t!(language, "status-load", used = owner.crates, room = owner.capacity) }
            </span>
            <Banknotes {amount} />
        </div>
    }
}

fn recap(words: &Words, recap: &Recap) -> Html {
    let (title, tell): (_, fn(&Words, &_) -> _) = if recap.is_since_own_turn {
        ("recap-since", Words::brief)
    } else {
        ("recap-latest", Words::sentence)
    };
    html! {
        <>
            <h2 class="caption">{ t!(words.language, title) }</h2>
            if recap.events.is_empty() {
                <p class="muted">{ t!(words.language, "recap-nothing") }</p>
            }
            <ul class="recap">
                for event in &recap.events {
                    <li>{ tell(words, event) }</li>
                }
            </ul>
        </>
    }
}
