//! The choices of what to print, and on what.

use kamionem_print::{BoxPart, Paper, PaperCard, Poster, PrintOrder};
use yew::prelude::*;

use super::cards::{summary, title};
use crate::controls::{Choice, Look, choice_group, icon, switch};
use crate::services::language::t;
use crate::services::words::Words;

pub type Change = Box<dyn Fn(&mut PrintOrder)>;

pub fn form(
    words: &Words,
    order: &PrintOrder,
    poster: &Poster,
    on_change: &Callback<Change>,
) -> Html {
    let language = words.language;
    let segments = |key, labels: &[String], chosen, set: fn(&mut PrintOrder, usize)| {
        let choices = labels.iter().cloned().map(Choice::new).collect();
        let on_choose = on_change.reform(move |index| Box::new(move |order| set(order, index)));
        choice_group(
            key,
            t!(language, key),
            Look::Segments,
            choices,
            Some(chosen),
            on_choose,
        )
    };
    let part = |part: BoxPart| {
        let on_flip = on_change.reform(move |_| Box::new(move |order| order.toggle_part(part)));
        let key = format!("print-part-{}", part.name());
        let hint = t!(language, &format!("{key}-hint"));
        switch(t!(language, &key), hint, order.includes(part), on_flip)
    };
    let scopes = ["print-whole", "print-chosen"].map(|key| t!(language, key));
    let papers = Paper::ALL.map(|paper| paper.name().to_owned());
    let sizes = PrintOrder::ACROSS.map(|across| across.pow(2).to_string());
    let [width, height] = [poster.size().x, poster.size().y].map(|mm| (mm / 10.0).round() as i64);
    let on_sides = on_change.reform(|is_on| Box::new(move |order| order.is_two_sided = is_on));
    html! {
        <>
            <section>
                { segments("print-what", &scopes, order.is_only_chosen.into(), |order, index| order.is_only_chosen = index == 1) }
                if order.is_only_chosen {
                    <p class="muted">{ t!(language, "print-chosen-hint") }</p>
                    { cards(words, order, on_change) }
                } else {
                    <div>{ for BoxPart::ALL.map(part) }</div>
                }
            </section>
            <section>
                { segments("print-paper", &papers, order.paper as usize, |order, index| order.paper = Paper::ALL[index]) }
                // The trucks are made to suit the board.
                if order.includes(BoxPart::Board) || order.includes(BoxPart::Pieces) {
                    { segments("print-across", &sizes, order.across - 1, |order, index| order.across = PrintOrder::ACROSS[index]) }
                    <p class="muted">{ t!(language, "print-board-size", width = width, height = height) }</p>
                }
                { switch(t!(language, "print-two-sided"), t!(language, "print-two-sided-hint"), order.is_two_sided, on_sides) }
            </section>
        </>
    }
}

/// Every card with a switch, folded away by kind.
fn cards(words: &Words, order: &PrintOrder, on_change: &Callback<Change>) -> Html {
    let kind = |card: &PaperCard| match card {
        PaperCard::Contract(_) => "print-contracts",
        PaperCard::Chance(_) => "print-chances",
        PaperCard::Trailer(..) | PaperCard::Truck(_) => "print-vehicles",
    };
    let row = |&card: &PaperCard| {
        let on_flip = on_change.reform(move |_| Box::new(move |order| order.toggle_card(card)));
        switch(
            title(words, card),
            summary(words, card),
            order.chosen.contains(&card),
            on_flip,
        )
    };
    let all = PaperCard::all(words.edition());
    let fold = |cards: &[PaperCard]| {
        html! {
            <details class="fold panel">
                <summary>{ t!(words.language, kind(&cards[0])) }{ icon("down") }</summary>
                { for cards.iter().map(row) }
            </details>
        }
    };
    all.chunk_by(|a, b| kind(a) == kind(b)).map(fold).collect()
}
