//! The choice of game: ready rules, the way hands are kept, and every option folded away.

use std::ops::RangeInclusive;

use kamionem::{Colour, Deck, Dice, Hands, Money, Trailer, Variant};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::draft::{Draft, Edit, Preset};
use crate::controls::{Choice, Look, choice_group, icon, rig, switch};
use crate::services::language::ambient::t;

const LARGEST_FINE: i64 = 1_000_000;
const HANDS: [(Hands, &str, &str); 3] = [
    (Hands::Passed, "passed", "swap"),
    (Hands::Flat, "flat", "tablet"),
    (Hands::Open, "open", "eye"),
];
pub const VARIANTS: [(Variant, &str); 3] = [
    (Variant::Anytime, "anytime"),
    (Variant::Arrival, "arrival"),
    (Variant::Simple, "simple"),
];

/// A choice worded by the message `key`, and explained by the one that adds `-hint`.
fn explained(key: &str) -> Choice {
    Choice::new(t!(key)).hint(t!(&format!("{key}-hint")))
}

fn explained_switch(key: &str, hint: &str, on: bool, on_change: Callback<bool>) -> Html {
    switch(t!(key), t!(hint), on, on_change)
}

pub fn presets(draft: &Draft, edit: &Callback<Edit>) -> Html {
    let choices = Preset::ALL.map(|preset| {
        let (name, colour, trailers): (_, _, &[Trailer]) = match preset {
            Preset::Children => ("children", Colour::Yellow, &[]),
            Preset::Short => ("short", Colour::Red, &[Trailer::Small]),
            Preset::Full => ("full", Colour::Blue, &[Trailer::Large, Trailer::Small]),
        };
        let picture = html! { <span class="setup-preset-picture">{ rig(colour, trailers) }</span> };
        explained(&format!("setup-preset-{name}")).picture(picture)
    });
    choice_group(
        "preset",
        t!("setup-game"),
        Look::Cards,
        choices.into(),
        Preset::ALL
            .iter()
            .position(|&preset| Some(preset) == draft.preset()),
        edit.reform(|index: usize| Edit::Preset(Preset::ALL[index])),
    )
}

/// The three ways to keep hands, as a group of choices.
pub fn hands_choice(now: Hands, on_choose: &Callback<Hands>) -> Html {
    let choices = HANDS
        .map(|(_, name, picture)| explained(&format!("setup-hands-{name}")).picture(icon(picture)));
    choice_group(
        "hands",
        t!("setup-hands"),
        Look::Rows,
        choices.into(),
        HANDS.iter().position(|&(hands, ..)| hands == now),
        on_choose.reform(|index: usize| HANDS[index].0),
    )
}

pub fn dice(draft: &Draft, edit: &Callback<Edit>) -> Html {
    explained_switch(
        "setup-table-dice",
        "setup-table-dice-hint",
        draft.dice == Dice::Table,
        edit.reform(|own| Edit::Dice(if own { Dice::Table } else { Dice::App })),
    )
}

pub fn details(draft: &Draft, edit: &Callback<Edit>) -> Html {
    let rules = draft.rules;
    let variants = VARIANTS.map(|(_, name)| explained(&format!("setup-variant-{name}")));
    html! {
        <details class="fold panel">
            <summary>
                { icon("book") }{ t!("setup-details") }
                if draft.preset().is_none() {
                    <span class="chip info">{ t!("setup-own-rules") }</span>
                }
                { icon("down") }
            </summary>
            <div class="setup-details">
                { choice_group(
                    "variant", t!("setup-variant"), Look::Rows, variants.into(),
                    VARIANTS.iter().position(|&(variant, _)| variant == rules.variant),
                    edit.reform(|index: usize| Edit::Variant(VARIANTS[index].0)),
                ) }
                { deck(draft, edit) }
                { stepper(
                    "setup-fine", "setup-fine-hint", rules.fine.hp(), 0..=LARGEST_FINE, Money::UNIT.hp(),
                    edit.reform(|fine| Edit::Fine(Money::new(fine))),
                ) }
                <div>
                    { explained_switch(
                        "setup-point-first", "setup-point-first-hint", rules.point_first,
                        edit.reform(Edit::PointFirst),
                    ) }
                    { explained_switch(
                        "setup-shared-cities", "setup-shared-cities-hint", rules.shared_cities,
                        edit.reform(Edit::SharedCities),
                    ) }
                </div>
            </div>
        </details>
    }
}

fn deck(draft: &Draft, edit: &Callback<Edit>) -> Html {
    let count = draft.for_sale(draft.rules.deck).max(1);
    let decks = [Deck::Short, Deck::Full, Deck::Cards(count as u32)];
    let labels = ["setup-deck-short", "setup-deck-full", "setup-deck-own"];
    let chosen = match draft.rules.deck {
        Deck::Short => 0,
        Deck::Full => 1,
        _ => 2,
    };
    let most = draft.for_sale(Deck::Full).max(1) as i64;
    html! {
        <>
            { choice_group(
                "deck", t!("setup-deck"), Look::Segments, labels.map(|key| Choice::new(t!(key))).into(),
                Some(chosen), edit.reform(move |index: usize| Edit::Deck(decks[index])),
            ) }
            { stepper(
                "setup-deck-count", "setup-deck-count-hint", count as i64, 1..=most, 1,
                edit.reform(|count| Edit::Deck(Deck::Cards(count as u32))),
            ) }
        </>
    }
}

/// A number to type, or to change by `step` with two buttons.
fn stepper(
    key: &str,
    hint: &str,
    value: i64,
    range: RangeInclusive<i64>,
    step: i64,
    on_change: Callback<i64>,
) -> Html {
    let (least, most) = range.into_inner();
    let label = t!(key);
    let button = |picture, key, wanted: i64| {
        let next = wanted.clamp(least, most);
        let on_change = on_change.clone();
        let onclick = move |_| {
            if next != value {
                on_change.emit(next);
            }
        };
        html! {
            <button class="button square" aria-label={t!(key, what = label.as_str())} {onclick}
                aria-disabled={(next == value).then_some("true")}>
                { icon(picture) }
            </button>
        }
    };
    let onchange = on_change.reform(move |event: Event| {
        let typed = event.target_unchecked_into::<HtmlInputElement>().value();
        let number = read_number(&typed).unwrap_or(value).clamp(least, most);
        (number + step / 2) / step * step
    });
    html! {
        <div class="stepper">
            <span class="wording"><b>{ &label }</b><small>{ t!(hint) }</small></span>
            { button("minus", "setup-less", value - step) }
            <input class="field" inputmode="numeric" maxlength="12" aria-label={label.clone()}
                value={value.to_string()} {onchange} />
            { button("plus", "setup-more", value + step) }
        </div>
    }
}

/// A whole number as people type it, such as "1 500" or "1,500".
fn read_number(typed: &str) -> Option<i64> {
    let mut groups = typed.trim().split([' ', '\u{a0}', ',', '.']);
    let mut digits = groups.next()?.to_owned();
    digits.extend(groups.take_while(|group| group.len() == 3));
    digits.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_as_people_type_them() {
        for typed in ["1500", " 1 500 ", "1,500", "1.500", "1500,00", "1 500 HP"] {
            assert_eq!(read_number(typed), Some(1500), "{typed}");
        }
        assert_eq!(read_number("many"), None);
    }
}
