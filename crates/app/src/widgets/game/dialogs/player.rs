//! All that may be known about one player, and who drives for them.

use kamionem::Level;
use kamionem_session::Intent;
use kamionem_session::model::{self, Card};
use yew::prelude::*;

use crate::controls::{Banknotes, Choice, Look, choice_group, crates, face, rig, switch};
use crate::services::language::{Language, t};
use crate::services::words::use_words;
use crate::widgets::hand::notes;
use crate::widgets::players::status_chips;

#[derive(PartialEq, Properties)]
pub struct PlayerDetailsProps {
    pub details: model::PlayerDetails,
    pub send: Callback<Intent>,
}

#[component]
pub fn PlayerDetails(PlayerDetailsProps { details, send }: &PlayerDetailsProps) -> Html {
    let words = use_words();
    let (language, row, seat) = (words.language, &details.row, details.row.seat);
    let colour = words.player(seat).colour;
    let cards = |title, cards: &[Card]| {
        html! {
            if !cards.is_empty() {
                <h3 class="caption">{ t!(language, title) }</h3>
                { notes(cards, Some(send)) }
            }
        }
    };
    html! {
        <div class="player-details">
            { rig(colour, &row.trailers) }
            if details.driver.is_some() {
                <p class="rival">
                    { face(colour) }{ t!(language, &format!("rival-{}-about", colour.name())) }
                </p>
            }
            <p class="ledger-purse">
                <b class="figure">{ language.money(row.balance.hp()) }</b>
                <Banknotes amount={row.balance.hp()} />
            </p>
            <p>
                { crates(row.crates.into(), row.capacity.saturating_sub(row.crates).into()) }
                <br />
                { t!(language, "status-load", used = row.crates, room = row.capacity) }{ " · " }
                { t!(language, "status-hand", count = row.hand_size) }{ " · " }
                { t!(language, "standings-deliveries", count = details.deliveries) }{ " " }
                { status_chips(language, row) }
            </p>
            if let Some(space) = details.space {
                <p>{ t!(language, "position-truck", name = words.name(seat), place = words.whereabouts(space)) }</p>
            }
            { cards("hand-aboard", &details.aboard) }
            { cards(if details.is_hand_open { "tab-hand" } else { "player-known-hand" }, &details.in_hand) }
            if details.can_change_driver {
                { drivers(language, details.driver, send.reform(move |level| Intent::SetComputer(seat, level))) }
            }
            if let Some(sits_out) = details.sits_out {
                { switch(
                    t!(language, "auction-sit-out"),
                    String::new(),
                    sits_out,
                    send.reform(move |sits_out| Intent::SitOut(seat, sits_out)),
                ) }
            }
        </div>
    }
}

fn drivers(language: Language, present: Option<Level>, on_choose: Callback<Option<Level>>) -> Html {
    let drivers: Vec<_> = [None]
        .into_iter()
        .chain(Level::ALL.iter().copied().map(Some))
        .collect();
    let choice = |driver: &Option<Level>| {
        Choice::new(t!(
            language,
            &format!("driver-{}", driver.map_or("person", Level::name))
        ))
    };
    choice_group(
        "driver",
        t!(language, "player-driver"),
        Look::Segments,
        drivers.iter().map(choice).collect(),
        drivers.iter().position(|&driver| driver == present),
        on_choose.reform(move |index: usize| drivers[index]),
    )
}
