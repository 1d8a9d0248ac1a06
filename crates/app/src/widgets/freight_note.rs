//! A contract card.

use kamionem::{ContractId, Money, Step};
use kamionem_session::Intent;
use kamionem_session::model::{Card, Location};
use yew::prelude::*;

use crate::controls::{crates, goods_picture, icon};
use crate::services::language::t;
use crate::services::words::use_words;

#[derive(PartialEq, Properties)]
pub struct FreightNoteProps {
    pub card: Card,
    /// With this it is a button, which shows the contract's way on the map.
    #[prop_or_default]
    pub send: Option<Callback<Intent>>,
    /// Leaves its prices to the ladder.
    #[prop_or_default]
    pub is_at_auction: bool,
}

#[component]
pub fn FreightNote(
    &FreightNoteProps {
        card,
        ref send,
        is_at_auction,
    }: &FreightNoteProps,
) -> Html {
    let words = use_words();
    let (language, contract) = (words.language, &words.edition()[card.contract]);
    let is_aboard = card.location == Location::Aboard;
    let face = html! {
        <>
            { contract.goods.as_ref().and_then(goods_picture) }
            <span class="note-route">
                if is_aboard {
                    <span class="stamp">{ t!(language, "hand-aboard") }</span>
                }
                if card.is_pledged {
                    { icon("lock") }<span class="visually-hidden">{ t!(language, "status-pledged") }</span>
                }
                { words.route(card.contract) }
            </span>
            <b class="note-pay figure">{ language.money(contract.pays.hp()) }</b>
            <span class="note-cargo" role="img" aria-label={t!(language, "crates", count = contract.cargo)}>
                { crates(contract.cargo.into(), 0) }
            </span>
            if let Location::Market { is_auctioned } = card.location {
                <bdi class="note-goods">{ contract.goods.as_ref().map(|goods| language.text(goods)) }</bdi>
                if !is_at_auction {
                    <span class="note-price figure">
                        { t!(
                            language,
                            if is_auctioned { "note-from-price" } else { "note-price" },
                            price = contract.price(Step::FIRST).hp(),
                        ) }
                    </span>
                }
            }
        </>
    };
    let class = classes!(
        "note",
        is_aboard.then_some("aboard"),
        matches!(card.location, Location::Market { .. }).then_some("for-sale"),
        card.is_selected.then_some("selected")
    );
    match send {
        Some(send) => html! {
            <button {class} data-contract={contract.id.clone()} aria-pressed={card.is_selected.to_string()}
                onclick={send.reform(move |_| Intent::Select(card.contract))}>
                { face }
            </button>
        },
        None => html! { <div {class} data-contract={contract.id.clone()}>{ face }</div> },
    }
}

#[derive(PartialEq, Properties)]
pub struct LadderProps {
    pub contract: ContractId,
    /// The step that is bid now.
    #[prop_or_default]
    pub present: Option<Step>,
    /// One bidder's own figures, which count their credit.
    #[prop_or_default]
    pub profits: Option<[Money; 5]>,
}

/// A contract's five prices, each with the pay less the price.
#[component]
pub fn Ladder(
    &LadderProps {
        contract,
        present,
        profits,
    }: &LadderProps,
) -> Html {
    let words = use_words();
    let (language, card) = (words.language, &words.edition()[contract]);
    let profits = profits.unwrap_or(Step::ALL.map(|step| card.pays - card.price(step)));
    html! {
        <ol class="ladder figure" aria-label={t!(language, "note-prices")}>
            for (step, profit) in Step::ALL.into_iter().zip(profits) {
                <li aria-current={(present == Some(step)).then_some("true")}>
                    { language.number(card.price(step).hp()) }
                    <small>{ language.signed_number(profit.hp()) }</small>
                </li>
            }
        </ol>
    }
}
