//! Who won, and by how much.

use kamionem::{Money, SeatSet};
use kamionem_session::model::{self, Place};
use yew::prelude::*;

use crate::controls::{icon, player_name, rig};
use crate::services::language::t;
use crate::services::words::{Words, use_words};

#[derive(PartialEq, Properties)]
pub struct StandingsProps {
    pub standings: model::Standings,
}

#[component]
pub fn Standings(StandingsProps { standings }: &StandingsProps) -> Html {
    let words = use_words();
    html! {
        <section class="standings" data-result="" aria-label={t!(words.language, "standings")}>
            <h2>{ icon("trophy") }<span>{ winners_in_words(&words, standings.winners) }</span></h2>
            <p class="muted">{ words.ending(standings.ending) }</p>
            <ol class="standings-list">
                for &place in &standings.places {
                    { row(&words, place, standings.winners.contains(place.seat)) }
                }
            </ol>
        </section>
    }
}

/// "Jana wins!"
pub fn winners_in_words(words: &Words, winners: SeatSet) -> String {
    let names: Vec<_> = winners.iter().map(|seat| words.name(seat)).collect();
    t!(
        words.language,
        "standings-winner",
        count = names.len(),
        names = words.language.list(&names)
    )
}

fn row(words: &Words, place: Place, is_winner: bool) -> Html {
    let (language, colour) = (words.language, words.player(place.seat).colour);
    html! {
        <li class={classes!(is_winner.then_some("winner"))}>
            <b class="standings-place">{ t!(language, "standings-place", place = place.number) }</b>
            { player_name(words.name(place.seat), colour) }
            <b class="figure standings-score">{ language.money(place.score.hp()) }</b>
            <small class="muted">
                { t!(language, "standings-deliveries", count = place.deliveries) }
                if place.fine > Money::ZERO {
                    { " · " }{ t!(language, "standings-fine", amount = language.money(place.fine.hp())) }
                }
            </small>
            { rig(colour, &[]) }
        </li>
    }
}
