//! Pictures from the sprites in `art/`. Screen readers skip them unless they say otherwise.

use kamionem::{Colour, Haulier, Trailer};
use yew::prelude::*;

use crate::services::language::{t, use_language};

/// The banknotes, largest first.
const NOTES: [i64; 5] = [10_000, 5000, 1000, 500, 100];
/// How many of each the banker hands out.
const STARTING_NOTES: [i64; 5] = [0, 0, 3, 3, 5];

/// The symbol with this id. The class must give it a size.
pub fn art(id: &str, class: &'static str) -> Html {
    html! {
        <svg {class} aria-hidden="true"><use href={format!("#{id}")} /></svg>
    }
}

/// A line icon of `art/icons.svg`, in the colour and size of the text around it.
pub fn icon(name: &str) -> Html {
    art(&format!("icon-{name}"), "icon")
}

/// A player's colour, with the shape that tells it apart for the colour-blind.
pub fn badge(colour: Colour) -> Html {
    let colour = colour.name();
    html! {
        <span class={format!("badge colour-{colour}")}>
            { art(&format!("mark-{colour}"), "badge-mark") }
        </span>
    }
}

/// A player's badge and name.
pub fn player_name(name: &str, colour: Colour) -> Html {
    html! {
        <span class="player-name">{ badge(colour) }<bdi>{ name }</bdi></span>
    }
}

#[derive(PartialEq, Properties)]
pub struct DieProps {
    pub pips: u8,
}

/// A die showing 1 to 6, which screen readers read too. It is `--die-size` wide.
#[component]
pub fn Die(&DieProps { pips }: &DieProps) -> Html {
    let language = use_language();
    html! {
        <span class="die" role="img" aria-label={t!(language, "die-showing", pips = pips)}>
            { art(&format!("die-{pips}"), "die-face") }
        </span>
    }
}

/// A truck facing right, pulling these trailers. It is `--rig-height` high.
pub fn rig(colour: Colour, trailers: &[Trailer]) -> Html {
    html! {
        <span class={format!("rig colour-{}", colour.name())}>
            { art(&format!("truck-{}", colour.name()), "rig-truck") }
            for trailer in trailers {
                if *trailer == Trailer::Large {
                    { art("trailer-6", "rig-long") }
                } else {
                    { art("trailer-4", "rig-short") }
                }
            }
        </span>
    }
}

/// A row of crates, then of empty places for more. Each is `--crate-size` wide.
pub fn crates(full: usize, empty: usize) -> Html {
    html! {
        <span class="crates">
            for place in 0..full + empty {
                <span class={if place < full { "crate" } else { "crate room" }} />
            }
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub struct BanknotesProps {
    pub amount: i64,
}

/// An amount as piles of notes. A debt shows none. Put the figure beside it.
#[component]
pub fn Banknotes(&BanknotesProps { amount }: &BanknotesProps) -> Html {
    let language = use_language();
    html! {
        <span class="banknotes" aria-hidden="true">
            for (note, count) in change(amount) {
                <span class={format!("banknote banknote-{note} pile-{}", count.min(3))}>
                    if count > 1 {
                        <small>{ language.number(count) + "×" }</small>
                    }
                    { language.number(note) }
                </span>
            }
        </span>
    }
}

/// Each note with its count: the fewest that make the amount, or those that a player starts with.
fn change(amount: i64) -> impl Iterator<Item = (i64, i64)> {
    let mut rest = amount.max(0);
    NOTES
        .into_iter()
        .zip(STARTING_NOTES)
        .filter_map(move |(note, dealt)| {
            let count = if amount == Haulier::CAPITAL.hp() {
                dealt
            } else {
                rest / note
            };
            rest %= note;
            (count > 0).then_some((note, count))
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_amount_takes_the_fewest_notes_and_a_debt_none() {
        let notes: Vec<_> = change(27_300).collect();
        assert_eq!(notes, [(10_000, 2), (5000, 1), (1000, 2), (100, 3)]);
        assert_eq!(change(-500).count(), 0);
    }

    #[test]
    fn the_starting_capital_lies_as_the_banker_counts_it_out() {
        let notes: Vec<_> = change(5000).collect();
        assert_eq!(notes, [(1000, 3), (500, 3), (100, 5)]);
    }
}
