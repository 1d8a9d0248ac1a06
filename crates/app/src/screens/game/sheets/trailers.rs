//! Buying a trailer from the bank, and offering a trade to another player.

use kamionem::{Action, Money, Offer, Phase, RuleError, Seat, Trailer};
use yew::prelude::*;

use crate::controls::{Choice, Look, art, choice_group};
use crate::screens::game::button::Button;
use crate::screens::game::{intent::Intent, ui::Ui};
use crate::services::language::ambient::{money, refusal, t};

pub fn yard(ui: &Ui) -> Html {
    let seat = ui
        .decider()
        .filter(|_| ui.sight.view.phase() == Phase::BeforeRoll);
    html! {
        <>
            <p class={classes!(seat.is_none().then_some("notice info"))}>{ t!("trailers-when") }</p>
            <ul class={format!("yard colour-{}", ui.sight.player(ui.sight.view.turn()).colour.name())}>
                for size in Trailer::ALL {
                    { from_bank(ui, seat, size) }
                }
            </ul>
            if let Some(seat) = seat.filter(|_| ui.script.is_none()) {
                <h3>{ t!("trade") }</h3>
                { trading(ui, seat) }
            }
        </>
    }
}

fn from_bank(ui: &Ui, seat: Option<Seat>, size: Trailer) -> Html {
    let action = Action::BuyTrailer { size };
    let cause = seat.and_then(|seat| ui.session.choices_of(seat).check(action).err());
    let label = t!("buy-for", price = money(size.price().hp()));
    let buy = ui
        .action(label, seat.unwrap_or(Seat::FIRST), action)
        .enabled(seat.is_some() && cause.is_none());
    html! {
        <li>
            { art(&format!("trailer-{}", size.capacity()), "yard-picture") }
            <span class="wording">
                <b>{ t!("trailer", size = size.capacity()) }</b>
                <small>
                    { cause.map_or_else(|| t!("trailers-in-bank", count = ui.sight.view.trailers_in_bank(size)), refusal) }
                </small>
            </span>
            { buy.html() }
        </li>
    }
}

/// A trade that the rules allow at some price.
#[derive(Clone, PartialEq)]
struct Deal {
    /// At the most that the buyer can pay.
    dearest: Offer,
    label: String,
}

fn trading(ui: &Ui, seat: Seat) -> Html {
    let view = ui.session.choices_of(seat);
    let (mut deals, mut obstacle) = (Vec::new(), None);
    for other in view.seats().iter().filter(|&other| other != seat) {
        for ((seller, buyer), size) in [(seat, other), (other, seat)]
            .into_iter()
            .flat_map(|pair| Trailer::ALL.map(|size| (pair, size)))
        {
            let dearest = Offer {
                size,
                seller,
                buyer,
                price: view[buyer].cash(),
            };
            let key = if seller == seat {
                "trade-sell"
            } else {
                "trade-buy"
            };
            match view.check(Action::OfferTrailer(dearest)) {
                Ok(()) => deals.push(Deal {
                    dearest,
                    label: t!(key, size = size.capacity(), name = ui.sight.name(other)),
                }),
                Err(RuleError::NoSuchTrailer) => {}
                Err(cause) => {
                    obstacle = Some(format!("{}: {}", ui.sight.name(seller), refusal(cause)));
                }
            }
        }
    }
    if deals.is_empty() {
        return html! { <p class="muted">{ obstacle.unwrap_or_else(|| t!("trade-none")) }</p> };
    }
    html! { <Trade {seat} {deals} send={ui.send} /> }
}

#[derive(Properties, PartialEq)]
struct TradeProps {
    seat: Seat,
    /// At least one.
    deals: Vec<Deal>,
    send: Callback<Intent>,
}

#[component]
fn Trade(props: &TradeProps) -> Html {
    let draft = use_state_eq(|| (0, Money::new(1000)));
    let (chosen, asked) = *draft;
    let dearest = props.deals.get(chosen).unwrap_or(&props.deals[0]).dearest;
    let price = asked.min(dearest.price);
    let action = Action::OfferTrailer(Offer { price, ..dearest });
    let change = {
        let draft = draft.setter();
        Callback::from(move |next| draft.set(next))
    };
    let adjust = |notes: i64| {
        let next = (price + Money::new(notes * Money::UNIT.hp())).clamp(Money::ZERO, dearest.price);
        let label = crate::services::language::ambient::signed_money(notes * Money::UNIT.hp());
        let shown = label.split('\u{a0}').next().unwrap_or_default().to_owned();
        Button::new(shown, Some(change.reform(move |_| (chosen, next))))
            .spoken(label)
            .enabled(next != price)
            .html()
    };
    let choices = props
        .deals
        .iter()
        .map(|deal| Choice::new(deal.label.clone()))
        .collect();
    let seat = props.seat;
    let offer = Button::new(
        t!("trade-offer"),
        Some(props.send.reform(move |_| Intent::Play(seat, action))),
    )
    .plays(
        seat,
        serde_json::to_string(&action).unwrap_or_default().into(),
    );
    html! {
        <>
            { choice_group(
                "deal",
                t!("trade-what"),
                Look::Rows,
                choices,
                Some(chosen),
                change.reform(move |index| (index, asked)),
            ) }
            <div class="trade-price" role="group" aria-label={t!("trade-price")}>
                { adjust(-5) }{ adjust(-1) }
                <output class="figure">{ money(price.hp()) }</output>
                { adjust(1) }{ adjust(5) }
            </div>
            { offer.icon("swap").class("primary").html() }
        </>
    }
}
