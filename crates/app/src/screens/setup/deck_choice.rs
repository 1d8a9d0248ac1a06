//! The usual numbers of contracts for sale, each a tap away.

use kamionem::Deck;
use yew::prelude::*;

use super::FormProps;
use super::form::Edit;
use crate::controls::{Choice, Look, choice_group};
use crate::services::language::{t, use_language};

#[component]
pub(super) fn DeckChoice(FormProps { form, on_edit }: &FormProps) -> Html {
    let language = use_language();
    let mut decks = vec![
        (Deck::Short, "setup-deck-short"),
        (Deck::Full, "setup-deck-full"),
    ];
    let is_alike = |one, other| form.for_sale(one) == form.for_sale(other);
    if let Some(deck @ Deck::Cards(_)) = form.recommended_deck()
        && !is_alike(deck, Deck::Short)
    {
        decks.insert(0, (deck, "setup-deck-recommended"));
    }
    let choice = |&(deck, key)| Choice::new(t!(language, key, count = form.for_sale(deck)));
    choice_group(
        "deck",
        t!(language, "setup-deck"),
        Look::Segments,
        decks.iter().map(choice).collect(),
        decks
            .iter()
            .position(|&(deck, _)| is_alike(deck, form.rules.deck)),
        on_edit.reform(move |index: usize| Edit::Deck(decks[index].0)),
    )
}
