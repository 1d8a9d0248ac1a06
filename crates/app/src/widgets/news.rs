//! Events and chance cards in words.

use kamionem::{ChanceId, Effect, Ending, Event, Offer, Reason};

use super::{Sight, words};
use crate::services::language::ambient::{money, signed_money, t};

/// How much of what happened is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    /// What changes anyone's fortunes.
    Headlines,
    /// Also where the trucks went.
    Recap,
    /// Also every roll, bid and card.
    Everything,
}

impl Detail {
    /// The least detail at which `event` is told.
    pub fn of(event: &Event) -> Self {
        match event {
            Event::Moved { .. }
            | Event::Placed { .. }
            | Event::Sent { .. }
            | Event::NoEntryMoved { .. }
            | Event::DetourMoved { .. } => Self::Recap,
            Event::Rolled { .. }
            | Event::RolledTwo { .. }
            | Event::CardShown { .. }
            | Event::Opened { .. }
            | Event::Bid { .. }
            | Event::Passed { .. }
            | Event::TrailerOffered { .. }
            | Event::Paid { .. } => Self::Everything,
            _ => Self::Headlines,
        }
    }
}

impl Sight<'_> {
    /// An event as a sentence, if it is worth one at this `detail`.
    pub fn sentence(self, event: &Event, detail: Detail) -> Option<String> {
        if Detail::of(event) > detail {
            return None;
        }
        let edition = self.view.edition();
        let name = |seat| self.name(seat);
        Some(match *event {
            Event::Placed { seat, space, .. } => {
                t!(
                    "news-placed",
                    name = name(seat),
                    place = self.whereabouts(space)
                )
            }
            Event::Dealt => t!("news-dealt"),
            Event::CardShown { contract, .. } => {
                t!("news-card-shown", route = self.route(contract))
            }
            Event::TurnMissed { seat, .. } => t!("news-turn-missed", name = name(seat)),
            Event::TrailerBought { seat, size, .. } => t!(
                "news-trailer-bought",
                name = name(seat),
                size = size.capacity()
            ),
            Event::TrailerOffered { offer, .. } => {
                t!("news-trailer-offered", terms = self.terms(offer))
            }
            Event::TrailerSold { offer, .. } => t!("news-trailer-sold", terms = self.terms(offer)),
            Event::OfferDeclined { seat, .. } => t!("news-offer-declined", name = name(seat)),
            Event::Rolled { seat, pips, .. } => {
                t!("news-rolled", name = name(seat), pips = pips.count())
            }
            Event::Moved { seat, way, .. } if way.is_empty() => t!("news-stuck", name = name(seat)),
            Event::Moved { seat, way, to, .. } => t!(
                "news-moved",
                name = name(seat),
                count = way.len(),
                place = self.whereabouts(to)
            ),
            Event::Sent { seat, to, .. } => {
                t!("news-sent", name = name(seat), city = self.city(to))
            }
            Event::Loaded { seat, contract, .. } => t!(
                "news-loaded",
                name = name(seat),
                route = self.route(contract)
            ),
            Event::Delivered { seat, contract, .. } => {
                t!(
                    "news-delivered",
                    name = name(seat),
                    route = self.route(contract),
                    pay = money(edition[contract].pays.hp())
                )
            }
            Event::Opened {
                seat,
                contract,
                step,
                ..
            } => {
                let price = money(edition[contract].price(step).hp());
                t!(
                    "news-opened",
                    name = name(seat),
                    route = self.route(contract),
                    price = price
                )
            }
            Event::Bid { seat, price, .. } => {
                t!("news-bid", name = name(seat), price = money(price.hp()))
            }
            Event::Passed { seat, .. } => t!("news-passed", name = name(seat)),
            Event::Sold {
                seat,
                contract,
                price,
                ..
            } => {
                t!(
                    "news-sold",
                    name = name(seat),
                    route = self.route(contract),
                    price = money(price.hp())
                )
            }
            Event::Pledged { seat, .. } => t!("news-pledged", name = name(seat)),
            Event::PledgeEnded { seat, .. } => t!("news-pledge-ended", name = name(seat)),
            Event::ChanceDrawn { seat, card, .. } if detail == Detail::Everything => {
                t!(
                    "news-chance-read",
                    name = name(seat),
                    text = words(&edition[card].text),
                    effect = self.effect(card)
                )
            }
            Event::ChanceDrawn { seat, card, .. } => {
                t!("news-chance", name = name(seat), effect = self.effect(card))
            }
            Event::ChanceVoid { .. } => t!("news-chance-void"),
            Event::NoEntryMoved {
                space: Some(space), ..
            } => t!("news-no-entry", place = self.whereabouts(space)),
            Event::NoEntryMoved { .. } => t!("news-no-entry-off"),
            Event::DetourMoved {
                space: Some(space), ..
            } => t!("news-detour", place = self.whereabouts(space)),
            Event::DetourMoved { .. } => t!("news-detour-off"),
            Event::Paid {
                seat,
                amount,
                reason: Reason::Chance { .. } | Reason::Credit { .. },
                ..
            } => {
                t!(
                    "news-paid",
                    name = name(seat),
                    amount = signed_money(amount.hp())
                )
            }
            Event::Ended { ending, .. } => ending_in_words(ending),
            _ => return None,
        })
    }

    /// Who would sell which trailer to whom, and for how much.
    pub fn terms(self, offer: Offer) -> String {
        let (seller, buyer) = (self.name(offer.seller), self.name(offer.buyer));
        t!(
            "offer-terms",
            seller = seller,
            buyer = buyer,
            size = offer.size.capacity(),
            price = money(offer.price.hp())
        )
    }

    /// What a chance card does, in a few words with its number.
    pub fn effect(self, card: ChanceId) -> String {
        match self.view.edition()[card].effect {
            Effect::Cash { amount } => signed_money(amount.hp()),
            Effect::CashPerCargo { amount } => {
                t!("effect-per-crate", amount = signed_money(amount.hp()))
            }
            Effect::CashFromEach { amount } if amount.hp() < 0 => {
                t!("effect-to-each", amount = signed_money(amount.hp()))
            }
            Effect::CashFromEach { amount } => {
                t!("effect-from-each", amount = signed_money(amount.hp()))
            }
            Effect::MissTurn => t!("effect-miss-turn"),
            Effect::RollAgain => t!("effect-roll-again"),
            Effect::Drive { spaces } => t!("effect-drive", count = spaces),
            Effect::GoTo { city } => t!("effect-go-to", city = self.city(city)),
            Effect::Detour { space: Some(space) } => {
                t!("effect-detour-at", place = self.whereabouts(space))
            }
            _ => t!("effect-detour"),
        }
    }
}

pub(super) fn ending_in_words(ending: Ending) -> String {
    t!(match ending {
        Ending::MarketEmpty => "ending-market-empty",
        Ending::LastCardUnsold => "ending-last-card-unsold",
        Ending::Standstill => "ending-standstill",
        _ => "ending-agreed",
    })
}
