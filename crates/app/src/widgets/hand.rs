//! One player's contracts.

use kamionem_session::Intent;
use kamionem_session::model::{self, Card};
use yew::prelude::*;

use super::freight_note::FreightNote;
use crate::controls::{badge, icon_button};
use crate::services::language::t;
use crate::services::words::use_words;

#[derive(PartialEq, Properties)]
pub struct HandProps {
    pub hand: model::Hand,
    /// Without this it can only be looked at.
    #[prop_or_default]
    pub send: Option<Callback<Intent>>,
    #[prop_or_default]
    pub can_hide: bool,
}

#[component]
pub fn Hand(
    HandProps {
        hand,
        send,
        can_hide,
    }: &HandProps,
) -> Html {
    let words = use_words();
    let language = words.language;
    html! {
        <>
            <div class="panel-head">
                <h2 class="caption">
                    { badge(words.player(hand.seat).colour) }
                    { t!(language, "hand-of", name = words.name(hand.seat)) }
                </h2>
                if let Some(send) = send.as_ref().filter(|_| *can_hide) {
                    { icon_button("eye-off", t!(language, "hide-hand"), send.reform(|_| Intent::Hide)) }
                } else if send.is_none() {
                    <span class="muted">{ t!(language, "status-hand", count = hand.size) }</span>
                }
            </div>
            if hand.cards.is_empty() && send.is_some() {
                <p class="muted">{ t!(language, "hand-empty") }</p>
            }
            { notes(&hand.cards, send.as_ref()) }
        </>
    }
}

/// Contracts as small notes, side by side.
pub fn notes(cards: &[Card], send: Option<&Callback<Intent>>) -> Html {
    html! {
        <ul class="hand-cards">
            for &card in cards {
                <li key={card.contract.index()}><FreightNote {card} send={send.cloned()} /></li>
            }
        </ul>
    }
}
