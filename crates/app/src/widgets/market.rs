//! The contracts for sale, and the prices of the one that is touched.

use kamionem::ContractId;
use kamionem_session::Intent;
use kamionem_session::model::{self, Label, Opening};
use yew::prelude::*;

use super::button::buttons;
use super::freight_note::{FreightNote, Ladder};
use super::itinerary::Appraisal;
use crate::browser::focus::scroll_into_view;
use crate::controls::icon;
use crate::services::language::{Language, t, use_language};

#[derive(PartialEq, Properties)]
pub struct MarketProps {
    pub market: model::Market,
    /// Without this it can only be looked at.
    #[prop_or_default]
    pub send: Option<Callback<Intent>>,
}

#[component]
pub fn Market(MarketProps { market, send }: &MarketProps) -> Html {
    let language = use_language();
    let selected = market.cards.iter().find(|card| card.is_selected).copied();
    use_effect_with(selected.filter(|_| send.is_some()), |selected| {
        if selected.is_some() {
            scroll_into_view(".market-cards > .touched");
            scroll_into_view(".touched .prices");
        }
    });
    let is_bare = market.cards.is_empty() && market.empty_places == 0;
    html! {
        <>
            <div class="panel-head">
                <h2 class="caption">{ t!(language, "market") }</h2>
                if market.deck_size > 0 {
                    <span class="muted">
                        { icon("deck") }{ t!(language, "market-deck", count = market.deck_size) }
                    </span>
                } else if !is_bare {
                    <span class="muted">{ t!(language, "market-deck-empty") }</span>
                }
            </div>
            if is_bare {
                <p class="muted">{ t!(language, if market.is_dealt { "market-empty" } else { "market-not-dealt" }) }</p>
            }
            <ul class="market-cards">
                for &card in &market.cards {
                    <li key={card.contract.index()} class={classes!(card.is_selected.then_some("touched"))}>
                        <FreightNote {card} send={send.clone()} />
                        if let (true, Some(how), Some(send)) = (card.is_selected, &market.opening, send) {
                            <div class="opening">
                                { market.appraisal.map(|appraisal| html! { <Appraisal {appraisal} /> }) }
                                { opening(language, card.contract, how, send) }
                            </div>
                        }
                    </li>
                }
            </ul>
            if market.empty_places > 0 {
                <p class="empty-places">
                    { icon("flag") }{ t!(language, "market-empty-places", count = market.empty_places) }
                </p>
            }
        </>
    }
}

fn opening(
    language: Language,
    contract: ContractId,
    how: &Opening,
    send: &Callback<Intent>,
) -> Html {
    let closed = |why: String| html! { <><Ladder {contract} /><p class="muted">{ why }</p></> };
    match how {
        Opening::NotNow => closed(t!(language, "market-not-now")),
        Opening::Refused(cause) => closed(language.refusal(*cause)),
        Opening::Prices {
            buttons: prices,
            is_outright,
        } => {
            let needs_credit = |button: &model::Button| matches!(button.label, Label::Price(price) if price.is_on_credit());
            html! {
                <>
                    <p class="muted">{ t!(language, if *is_outright { "market-buy" } else { "market-open" }) }</p>
                    <div class="prices">{ buttons(prices, send) }</div>
                    if prices.iter().any(needs_credit) {
                        <p class="price-key muted">{ t!(language, "price-key-credit") }</p>
                    }
                </>
            }
        }
    }
}
