//! Who leads, and how long is left.

use kamionem::SeatSet;
use kamionem_session::model::{self, ComingEnd};
use yew::prelude::*;

use crate::controls::{badge, icon};
use crate::services::language::t;
use crate::services::words::{Words, use_words};

#[derive(PartialEq, Properties)]
pub struct RaceProps {
    pub race: Option<model::Race>,
}

#[component]
pub fn Race(&RaceProps { race }: &RaceProps) -> Html {
    let words = use_words();
    let language = words.language;
    html! {
        <div class="race">
            if let Some(race) = race {
                <span>{ icon("clock") }{ t!(language, "race-rounds", count = race.rounds_left) }</span>
                <span>{ icon("deck") }{ t!(language, "race-cards", count = race.cards_left) }</span>
                { leaders(&words, race.in_money, "race-in-money") }
                if race.with_cargo != race.in_money {
                    { leaders(&words, race.with_cargo, "race-with-cargo") }
                }
            }
            // It stays in place, as screen readers follow no other.
            <p role="status">
                for warning in race.iter().flat_map(|race| warnings(&words, race)) {
                    <span class="chip bad">{ icon("flag") }{ warning }</span>
                }
            </p>
        </div>
    }
}

fn leaders(words: &Words, seats: SeatSet, key: &str) -> Option<Html> {
    (!seats.is_empty()).then(|| {
        html! {
            <span>
                { t!(words.language, key) }
                <span class="race-leaders" role="img" aria-label={words.names(seats)}>
                    for seat in seats.iter() {
                        { badge(words.player(seat).colour) }
                    }
                </span>
            </span>
        }
    })
}

fn warnings(words: &Words, race: &model::Race) -> impl Iterator<Item = String> {
    let idle = race.idle_at_last_card;
    let last_sale = (!idle.is_empty()).then(|| words.about("clock-last-sale", idle));
    let coming_end = race.coming_end.map(|end| warning(words, end));
    last_sale.into_iter().chain(coming_end)
}

fn warning(words: &Words, end: ComingEnd) -> String {
    let language = words.language;
    match end {
        ComingEnd::LastCard(turns) => t!(language, "clock-last-card", count = turns),
        ComingEnd::Standstill(turns) => t!(language, "clock-standstill", count = turns),
        ComingEnd::MarketEmpty => t!(language, "clock-market-empty"),
        ComingEnd::WithinReach(seats) => words.about("clock-within-reach", seats),
    }
}
