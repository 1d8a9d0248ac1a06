//! The players side by side: money, load and cargo.

use kamionem::Seat;
use yew::prelude::*;

use super::{Sight, counter::Counter};
use crate::controls::{badge, crates, icon};
use crate::services::language::ambient::t;

/// A row for each player. With `on_open` the rows are buttons.
pub fn roster(sight: Sight, on_open: Option<&Callback<Seat>>) -> Html {
    let rows = sight.view.seats().iter().map(|seat| {
        let is_on_turn = sight.view.turn() == seat && !sight.view.to_act().is_empty();
        let class = format!("haulier colour-{}", sight.player(seat).colour.name());
        let current = is_on_turn.then_some("true");
        match on_open {
            Some(on_open) => html! {
                <li>
                    <button {class} aria-current={current} onclick={on_open.reform(move |_| seat)}>
                        { row(sight, seat) }
                    </button>
                </li>
            },
            None => html! {
                <li><div {class} aria-current={current}>{ row(sight, seat) }</div></li>
            },
        }
    });
    html! { <ul class="roster">{ rows.collect::<Html>() }</ul> }
}

fn row(sight: Sight, seat: Seat) -> Html {
    let (player, haulier) = (sight.player(seat), &sight.view[seat]);
    let mut destinations = Vec::new();
    for contract in haulier.carrying.iter() {
        let city = sight.city(sight.view.edition()[contract].to);
        if !destinations.contains(&city) {
            destinations.push(city);
        }
    }
    let (used, room) = (haulier.crates, haulier.capacity());
    html! {
        <>
            { badge(player.colour) }
            <span class="haulier-name">
                <bdi>{ sight.name(seat) }</bdi>
                if player.computer.is_some() {
                    { fact(icon("computer"), t!("status-computer"), String::new()) }
                }
            </span>
            <Counter amount={haulier.balance} />
            <span class="haulier-facts">
                { fact(
                    crates(1, 0),
                    t!("status-load", used = used, room = room),
                    format!("{used}/{room}"),
                ) }
                for size in haulier.trailers() {
                    { fact(
                        icon("trailer"),
                        t!("trailer", size = size.capacity()),
                        size.capacity().to_string(),
                    ) }
                }
                { fact(
                    icon("hand"),
                    t!("status-hand", count = haulier.hand_size),
                    haulier.hand_size.to_string(),
                ) }
                if !destinations.is_empty() {
                    <span class="haulier-cargo">
                        { fact(icon("flag"), t!("status-carrying"), String::new()) }
                        { destinations.join(", ") }
                    </span>
                }
                { status_chips(sight, seat) }
            </span>
        </>
    }
}

/// A picture and a figure, which screen readers get as `label`.
fn fact(picture: Html, label: String, figure: String) -> Html {
    html! { <span class="fact" role="img" aria-label={label}>{ picture }{ figure }</span> }
}

/// What holds a player back: a pledge, or a turn to miss.
pub fn status_chips(sight: Sight, seat: Seat) -> Html {
    let haulier = &sight.view[seat];
    let statuses = [
        (haulier.pledged.is_some(), "lock", "status-pledged"),
        (haulier.misses_turn, "pause", "status-misses-turn"),
    ];
    let chip =
        |(_, picture, key)| html! { <span class="chip warn">{ icon(picture) }{ t!(key) }</span> };
    statuses
        .into_iter()
        .filter(|status| status.0)
        .map(chip)
        .collect()
}
