//! Both sides of a card.

use kamionem::{ChanceId, Colour, ContractId, Haulier, Trailer};
use kamionem_map::labels::shortened;
use kamionem_print::PaperCard;
use kamionem_print::type_size::{self, CARD_WIDTH};
use kamionem_store::is_built_in;
use yew::prelude::*;

use super::elements::{fitted, group, line, sized};
use crate::controls::{art, badge, card_picture, goods_picture, icon};
use crate::services::language::t;
use crate::services::words::Words;
use crate::widgets::edition::name;

/// What tells a card from every other in the box.
pub fn title(words: &Words, card: PaperCard) -> String {
    let (language, edition) = (words.language, words.edition());
    match card {
        PaperCard::Contract(id) => t!(
            language,
            "print-contract",
            number = id.index() + 1,
            count = edition.contracts().len()
        ),
        PaperCard::Chance(id) => t!(
            language,
            "print-chance",
            number = id.index() + 1,
            count = edition.chance_cards().len()
        ),
        PaperCard::Trailer(size, number) => format!(
            "{} ({number})",
            t!(language, "trailer", size = size.capacity())
        ),
        PaperCard::Truck(colour) => t!(language, "print-truck", colour = language.colour(colour)),
    }
}

/// What to know it by in a list.
pub fn summary(words: &Words, card: PaperCard) -> String {
    match card {
        PaperCard::Contract(id) => words.route(id),
        PaperCard::Chance(id) => words.card(id).to_owned(),
        PaperCard::Trailer(..) | PaperCard::Truck(_) => String::new(),
    }
}

/// Of someone's own edition, only the look is ours.
pub fn credit(words: &Words) -> String {
    let key = if is_built_in(words.edition()) {
        "print-our-design"
    } else {
        "print-our-look"
    };
    t!(words.language, key)
}

pub fn front(words: &Words, card: PaperCard) -> Html {
    let language = words.language;
    let face = match card {
        PaperCard::Contract(id) => contract(words, id),
        PaperCard::Chance(id) => chance(words, id),
        PaperCard::Trailer(size, _) => trailer(words, size),
        PaperCard::Truck(colour) => truck(colour),
    };
    let foot = format!("{} · {}", name(language, words.edition()), credit(words));
    let head = line("paper-head", title(words, card));
    group(
        "paper-frame",
        [
            head,
            group("paper-face", [face]),
            fitted("paper-foot", foot, CARD_WIDTH, 2.2),
        ],
    )
}

/// The same for all cards of a deck.
pub fn back(words: &Words, card: PaperCard) -> Html {
    let (picture, key) = match card {
        PaperCard::Contract(_) => (icon("crate"), "print-contracts"),
        PaperCard::Chance(_) => (icon("help"), "chance"),
        PaperCard::Trailer(..) | PaperCard::Truck(_) => (icon("truck"), "print-vehicles"),
    };
    group(
        "paper-frame",
        [
            art("title", "paper-title"),
            picture,
            line("paper-label", t!(words.language, key)),
        ],
    )
}

fn contract(words: &Words, id: ContractId) -> Html {
    let (language, card) = (words.language, &words.edition()[id]);
    let city = |space| {
        fitted(
            "paper-strong",
            shortened(words.city(space)),
            CARD_WIDTH,
            6.0,
        )
    };
    let goods = card.goods.as_ref();
    let cargo = group(
        "paper-cargo",
        [
            goods.and_then(goods_picture).unwrap_or_default(),
            group(
                "",
                [
                    goods
                        .map(|goods| fitted("", shortened(language.text(goods)), 38.0, 3.4))
                        .unwrap_or_default(),
                    (0..card.cargo)
                        .map(|_| art("crate", "paper-small-crate"))
                        .collect(),
                    line("", t!(language, "crates", count = card.cargo)),
                ],
            ),
        ],
    );
    let prices = card
        .ladder
        .map(|price| fitted("", language.number(price.hp()), CARD_WIDTH / 5.0, 3.2));
    [
        group(
            "paper-route",
            [city(card.from), icon("down"), city(card.to)],
        ),
        cargo,
        group(
            "",
            [
                line("paper-hint", t!(language, "print-pays")),
                line("paper-sum", language.money(card.pays.hp())),
            ],
        ),
        group(
            "",
            [
                line("paper-hint", t!(language, "note-prices")),
                group("paper-ladder", prices),
            ],
        ),
    ]
    .into_iter()
    .collect()
}

fn chance(words: &Words, id: ChanceId) -> Html {
    let (card, effect) = (&words.edition()[id], words.instructions(id));
    let (size, has_picture) = type_size::of_chance(words.card(id), &effect);
    html! {
        <>
            { has_picture.then(|| card_picture(card)) }
            { sized("paper-story", words.card(id).to_owned(), size) }
            { sized("paper-effect", effect, 1.15 * size) }
        </>
    }
}

fn trailer(words: &Words, size: Trailer) -> Html {
    let picture = art(&format!("trailer-{}", size.capacity()), "paper-vehicle");
    let price = line("paper-sum", words.language.money(size.price().hp()));
    [picture, hold(size.capacity()), price]
        .into_iter()
        .collect()
}

fn truck(colour: Colour) -> Html {
    let picture = art(&format!("truck-{}", colour.name()), "paper-vehicle");
    [picture, hold(Haulier::TRUCK_CAPACITY), badge(colour)]
        .into_iter()
        .collect()
}

/// A place for each crate.
fn hold(capacity: u8) -> Html {
    let places = (0..capacity).map(|_| line("", String::new()));
    group(
        if capacity > 4 {
            "paper-hold"
        } else {
            "paper-hold paper-short"
        },
        [places.collect()],
    )
}
