use serde::Serialize;

use super::{Offer, Pips, Seat, Trailer};
use crate::{
    edition::{ContractId, Edition, Money, Space, Step},
    input::{self, Fields, InputError, Node},
};

/// Something that a seat does. Every action is public.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// Puts the truck on the map.
    Place {
        /// A free space that is no city.
        space: Space,
    },
    /// Buys a trailer from the bank.
    BuyTrailer {
        /// Which kind.
        size: Trailer,
    },
    /// Offers to buy a trailer from another player, or to sell them one.
    OfferTrailer(Offer),
    /// Agrees to the offer.
    Accept,
    /// Turns the offer down.
    Decline,
    /// Loads a contract in its city of origin.
    Load {
        /// One from the hand.
        contract: ContractId,
    },
    /// Opens an auction, or buys outright in the simple game.
    Open {
        /// One from the market.
        contract: ContractId,
        /// The opening bid.
        step: Step,
    },
    /// Raises, or matches the present step.
    Bid {
        /// The price bid.
        step: Step,
    },
    /// Leaves the auction for good.
    Pass,
    /// Points the truck and rolls.
    Roll {
        /// The space to enter first. There is none without `point_first`, or with no way open.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        heading: Option<Space>,
    },
    /// Keeps one of two dice, or enters what a real die shows.
    Die {
        /// Its face.
        pips: Pips,
    },
    /// Drives to one of the [stops](crate::View::stops).
    Move {
        /// Where the truck stops.
        to: Space,
    },
    /// Puts up the Detour sign for a chance card.
    Detour {
        /// The space to close.
        space: Space,
    },
    /// Hands the turn on.
    EndTurn,
}

impl Action {
    /// Reads an action such as `{ "type": "move", "to": "praha" }`. [`Edition::named`] writes one.
    ///
    /// # Errors
    /// If a field is missing, unknown or of the wrong kind, or names nothing in `edition`.
    pub fn from_json(json: &serde_json::Value, edition: &Edition) -> Result<Self, InputError> {
        input::read(json, |node| Self::read(node, edition))
    }

    pub(crate) fn read(node: Node, edition: &Edition) -> Option<Self> {
        let mut fields = node.fields()?;
        let action = Self::read_fields(&mut fields, edition)?;
        fields.finish();
        Some(action)
    }

    fn read_fields(fields: &mut Fields, edition: &Edition) -> Option<Self> {
        const TYPES: [&str; 14] = [
            "place",
            "buy_trailer",
            "offer_trailer",
            "accept",
            "decline",
            "load",
            "open",
            "bid",
            "pass",
            "roll",
            "die",
            "move",
            "detour",
            "end_turn",
        ];
        let space = |fields: &mut Fields, name| edition.read_space(fields.required(name)?);
        let contract = |fields: &mut Fields| edition.read_contract(fields.required("contract")?);
        let step = |fields: &mut Fields| Step::new(fields.required("step")?.whole(1..=5)?);
        Some(match TYPES[fields.required("type")?.position_in(&TYPES)?] {
            "place" => Self::Place {
                space: space(fields, "space")?,
            },
            "buy_trailer" => Self::BuyTrailer {
                size: Trailer::read(fields.required("size")?)?,
            },
            "offer_trailer" => Self::OfferTrailer(read_offer(fields)?),
            "accept" => Self::Accept,
            "decline" => Self::Decline,
            "load" => Self::Load {
                contract: contract(fields)?,
            },
            "open" => Self::Open {
                contract: contract(fields)?,
                step: step(fields)?,
            },
            "bid" => Self::Bid {
                step: step(fields)?,
            },
            "pass" => Self::Pass,
            "roll" => Self::Roll {
                heading: fields
                    .optional("heading")
                    .and_then(|space| edition.read_space(space)),
            },
            "die" => Self::Die {
                pips: Pips::read(fields.required("pips")?)?,
            },
            "move" => Self::Move {
                to: space(fields, "to")?,
            },
            "detour" => Self::Detour {
                space: space(fields, "space")?,
            },
            _ => Self::EndTurn,
        })
    }
}

fn read_offer(fields: &mut Fields) -> Option<Offer> {
    /// The largest whole number that JSON carries exactly. The rules judge the price itself.
    const SAFE: i64 = (1 << 53) - 1;
    Some(Offer {
        size: Trailer::read(fields.required("size")?)?,
        seller: Seat::read(fields.required("seller")?)?,
        buyer: Seat::read(fields.required("buyer")?)?,
        price: Money::new(fields.required("price")?.whole(0..=SAFE)?),
    })
}
