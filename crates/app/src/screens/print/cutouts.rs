//! What is drawn on each thing to cut out.

use kamionem_print::{Cutout, PaperCard};
use yew::prelude::*;

use super::cards;
use super::elements::{group, line};
use crate::controls::{art, badge};
use crate::services::language::t;
use crate::services::words::Words;

/// Its classes and its content.
pub fn draw(words: &Words, cutout: Cutout) -> (String, Html) {
    let language = words.language;
    let sign = |id| ("paper-cut paper-strip".into(), tent(art(id, "paper-sign")));
    match cutout {
        Cutout::Front(card) => (
            format!("paper-cut {}", tint(card)),
            cards::front(words, card),
        ),
        Cutout::Back(card) => (
            format!("paper-back {}", tint(card)),
            cards::back(words, card),
        ),
        Cutout::Note(value) => {
            let content = [
                line("paper-hint", t!(language, "app-name")),
                line("paper-sum", language.money(value)),
            ];
            (
                format!("paper-cut paper-note banknote-{value}"),
                group("paper-frame", content),
            )
        }
        Cutout::Crate => ("paper-cut".into(), art("crate", "paper-crate")),
        Cutout::Truck(colour) => {
            let side = [
                badge(colour),
                art(&format!("truck-{}", colour.name()), "paper-lorry"),
            ];
            (
                format!("paper-cut paper-strip colour-{}", colour.name()),
                tent(side.into_iter().collect()),
            )
        }
        Cutout::NoEntry => sign("sign-no-entry"),
        Cutout::Detour => sign("sign-detour"),
        Cutout::Folding => (String::new(), line("", t!(language, "print-folding"))),
        Cutout::Place(place) => {
            let label = line("paper-label", t!(language, place.name()));
            ("paper-place".into(), group("paper-frame", [label]))
        }
    }
}

fn tint(card: PaperCard) -> String {
    match card {
        PaperCard::Contract(_) => "paper-contract".into(),
        PaperCard::Chance(_) => "paper-chance".into(),
        PaperCard::Trailer(..) => "paper-trailer".into(),
        PaperCard::Truck(colour) => format!("colour-{}", colour.name()),
    }
}

/// Two sides that meet at the ridge, between two feet.
fn tent(picture: Html) -> Html {
    let side = group("paper-side", [picture]);
    group("paper-tent", [side.clone(), side])
}
