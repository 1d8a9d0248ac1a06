//! Who won, and by how much.

use kamionem::{Money, Outcome, Seat};
use yew::prelude::*;

use super::{Sight, news::ending_in_words};
use crate::controls::{icon, rig};
use crate::services::language::ambient::{list, money, t};

pub fn standings(sight: Sight, outcome: &Outcome) -> Html {
    let seats = sight.view.seats();
    let in_place = |place| {
        seats
            .iter()
            .filter(move |seat| outcome.places[seat.index()] == place)
    };
    html! {
        <section class="standings" data-result="" aria-label={t!("standings")}>
            <h2>
                { icon("trophy") }
                <span>{ winners_in_words(sight) }</span>
            </h2>
            <p class="muted">{ ending_in_words(outcome.ending) }</p>
            <ol class="standings-list">
                for seat in (1..=seats.len()).flat_map(in_place) {
                    { row(sight, outcome, seat) }
                }
            </ol>
        </section>
    }
}

/// "Jana wins!"
pub fn winners_in_words(sight: Sight) -> String {
    let winners: Vec<_> = sight
        .view
        .leaders()
        .iter()
        .map(|seat| sight.name(seat))
        .collect();
    t!(
        "standings-winner",
        count = winners.len(),
        names = list(&winners)
    )
}

fn row(sight: Sight, outcome: &Outcome, seat: Seat) -> Html {
    let haulier = &sight.view[seat];
    let fine = outcome.fines[seat.index()];
    let mut facts = t!("standings-deliveries", count = haulier.delivered.len());
    if fine > Money::ZERO {
        facts = format!(
            "{facts} · {}",
            t!("standings-fine", amount = money(fine.hp()))
        );
    }
    html! {
        <li class={classes!(outcome.winners.contains(seat).then_some("winner"))}>
            <b class="standings-place">
                { t!("standings-place", place = outcome.places[seat.index()]) }
            </b>
            { sight.name_tag(seat) }
            <b class="figure standings-score">{ money(outcome.scores[seat.index()].hp()) }</b>
            <small class="muted">{ facts }</small>
            { rig(sight.player(seat).colour, &[]) }
        </li>
    }
}
