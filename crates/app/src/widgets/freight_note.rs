//! A contract card.

use kamionem::{ContractId, Step, Variant};
use yew::prelude::*;

use super::{Sight, words};
use crate::controls::{crates, icon};
use crate::services::language::ambient::{money, number, t};

/// A contract as a freight note. With `onclick` it is a button, which is pressed while `chosen`.
pub fn freight_note(
    sight: Sight,
    id: ContractId,
    chosen: bool,
    onclick: Option<Callback<MouseEvent>>,
) -> Html {
    let view = sight.view;
    let contract = &view.edition()[id];
    let is_pledged = view
        .hauliers()
        .any(|(_, haulier)| haulier.pledged == Some(id));
    let is_aboard = view
        .hauliers()
        .any(|(_, haulier)| haulier.carrying.contains(id));
    let is_for_sale = view.market().contains(&id);
    let is_fixed = view.rules().variant == Variant::Simple;
    let price_key = if is_fixed {
        "note-price"
    } else {
        "note-from-price"
    };
    let face = html! {
        <>
            <span class="note-route">
                if is_pledged {
                    { icon("lock") }<span class="visually-hidden">{ t!("status-pledged") }</span>
                }
                { sight.route(id) }
            </span>
            <b class="note-pay figure">{ money(contract.pays.hp()) }</b>
            <span class="note-cargo" role="img" aria-label={t!("crates", count = contract.cargo)}>
                // The stamp leaves room for one crate and a number.
                if is_aboard {
                    { crates(1, 0) }{ number(contract.cargo) }
                } else {
                    { crates(contract.cargo.into(), 0) }
                }
            </span>
            <span class="note-goods">{ contract.goods.as_ref().map_or("", words) }</span>
            if is_aboard {
                <span class="stamp">{ t!("hand-aboard") }</span>
            }
            if is_for_sale {
                <span class="note-price figure">
                    { t!(price_key, price = contract.price(Step::FIRST).hp()) }
                </span>
            }
        </>
    };
    let class = classes!("note", is_aboard.then_some("aboard"));
    match onclick {
        Some(onclick) => html! {
            <button {class} data-contract={contract.id.clone()} aria-pressed={chosen.to_string()}
                {onclick}>
                { face }
            </button>
        },
        None => html! { <div {class} data-contract={contract.id.clone()}>{ face }</div> },
    }
}

/// A contract's five prices, with the one that is bid now marked.
pub fn ladder(sight: Sight, id: ContractId, present: Option<Step>) -> Html {
    let contract = &sight.view.edition()[id];
    html! {
        <ol class="ladder figure" aria-label={t!("note-prices")}>
            for step in Step::ALL {
                <li aria-current={(present == Some(step)).then_some("true")}>
                    { number(contract.price(step).hp()) }
                </li>
            }
        </ol>
    }
}
