//! The players side by side: money, load and cargo.

use kamionem::Money;
use kamionem_session::model::{self, PlayerRow};
use kamionem_session::{Intent, Sheet};
use yew::prelude::*;

use super::counter::Counter;
use crate::controls::{badge, crates, face, icon};
use crate::services::language::{Language, t};
use crate::services::words::use_words;

#[derive(PartialEq, Properties)]
pub struct PlayersProps {
    pub players: model::Players,
    /// With this the rows are buttons, which open each player's details.
    #[prop_or_default]
    pub send: Option<Callback<Intent>>,
}

#[component]
pub fn Players(PlayersProps { players, send }: &PlayersProps) -> Html {
    html! {
        <ul class="roster">
            for row in &players.0 {
                <Row row={row.clone()} send={send.clone()} />
            }
        </ul>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    row: PlayerRow,
    send: Option<Callback<Intent>>,
}

#[component]
fn Row(RowProps { row, send }: &RowProps) -> Html {
    let words = use_words();
    let (language, seat, player) = (words.language, row.seat, words.player(row.seat));
    let destinations: Vec<_> = row
        .destinations
        .iter()
        .map(|&city| words.city(city))
        .collect();
    html! {
        <li>
            <@{if send.is_some() { "button" } else { "div" }}
                class={format!("haulier colour-{}", player.colour.name())}
                aria-current={row.is_on_turn.then_some("true")}
                onclick={send.as_ref().map(|send| send.reform(move |_| Intent::Open(Sheet::Player(seat))))}>
                { badge(player.colour) }
                <span class="haulier-name">
                    <bdi>{ words.name(seat) }</bdi>
                    if player.computer.is_some() {
                        { fact(face(player.colour), t!(language, "status-computer"), String::new()) }
                    }
                </span>
                <Counter amount={row.balance} />
                <span class="haulier-facts">
                    { fact(
                        crates(1, 0),
                        t!(language, "status-load", used = row.crates, room = row.capacity),
                        format!("{}/{}", row.crates, row.capacity),
                    ) }
                    for size in row.trailers.iter().map(|size| size.capacity()) {
                        { fact(icon("trailer"), t!(language, "trailer", size = size), size.to_string()) }
                    }
                    { fact(
                        icon("hand"),
                        t!(language, "status-hand", count = row.hand_size),
                        row.hand_size.to_string(),
                    ) }
                    if !destinations.is_empty() {
                        <span class="haulier-cargo">
                            { fact(icon("flag"), t!(language, "status-carrying"), String::new()) }
                            for (index, city) in destinations.into_iter().enumerate() {
                                if index > 0 { { ", " } }
                                <bdi>{ city }</bdi>
                            }
                        </span>
                    }
                    { status_chips(language, row) }
                    if row.pay_aboard > Money::ZERO {
                        <span class="haulier-due figure">
                            <span class="visually-hidden">{ t!(language, "status-pay-aboard") }</span>
                            { language.signed_number(row.pay_aboard.hp()) }
                        </span>
                    }
                </span>
            </@>
        </li>
    }
}

/// A picture and a figure, which screen readers get as `label`.
fn fact(picture: Html, label: String, figure: String) -> Html {
    html! { <span class="fact" role="img" aria-label={label}>{ picture }{ figure }</span> }
}

/// What holds a player back: a pledge, or a turn to miss.
pub fn status_chips(language: Language, row: &PlayerRow) -> Html {
    let chip = |picture, words: String| html! { <span class="chip warn">{ icon(picture) }{ words }</span> };
    html! {
        <>
            { row.is_pledged.then(|| chip("lock", t!(language, "status-pledged"))) }
            { (row.turns_to_miss > 0).then(|| chip("pause", t!(language, "status-misses-turn", count = row.turns_to_miss))) }
        </>
    }
}
