use serde::Serialize;

use super::{Ending, Offer, Pips, Seat, StopKind, Trailer, Way};
use crate::edition::{ChanceId, ContractId, Money, Space, Step};

/// Something that happened, for everyone to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "GameEvent"))]
#[serde(
    tag = "type",
    rename_all = "snake_case",
    rename_all_fields = "camelCase"
)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's sentence documents its fields")]
pub enum Event {
    /// `seat` put its truck on `space`.
    #[non_exhaustive]
    Placed { seat: Seat, space: Space },
    /// Everyone got three contracts.
    Dealt,
    /// `contract` was turned up in the market.
    #[non_exhaustive]
    CardShown { contract: ContractId },
    /// It is the turn of `seat`, in `round`.
    #[non_exhaustive]
    TurnBegan { seat: Seat, round: u32 },
    /// The turn of `seat` was skipped.
    #[non_exhaustive]
    TurnMissed { seat: Seat },
    /// `seat` bought a trailer from the bank.
    #[non_exhaustive]
    TrailerBought { seat: Seat, size: Trailer },
    /// `seat` made an `offer`.
    #[non_exhaustive]
    TrailerOffered { seat: Seat, offer: Offer },
    /// The `offer` was accepted and the trailer changed hands.
    #[non_exhaustive]
    TrailerSold { offer: Offer },
    /// `seat` turned the offer down.
    #[non_exhaustive]
    OfferDeclined { seat: Seat },
    /// `seat` rolled two dice, and is to keep one of these `faces`.
    #[non_exhaustive]
    RolledTwo { seat: Seat, faces: [Pips; 2] },
    /// `seat` rolled `pips`, or kept them of two dice.
    #[non_exhaustive]
    Rolled { seat: Seat, pips: Pips },
    /// The truck of `seat` left `from` along `way` and made a `stop` on `to`, with `lost` steps unused.
    #[non_exhaustive]
    Moved {
        seat: Seat,
        from: Space,
        to: Space,
        way: Way,
        stop: StopKind,
        lost: u8,
        by_roll: bool,
    },
    /// A chance card lifted the truck of `seat` off `from` and put it in the city `to`.
    #[non_exhaustive]
    Sent { seat: Seat, from: Space, to: Space },
    /// `seat` loaded `contract`.
    #[non_exhaustive]
    Loaded { seat: Seat, contract: ContractId },
    /// `seat` delivered `contract`.
    #[non_exhaustive]
    Delivered { seat: Seat, contract: ContractId },
    /// `seat` opened an auction of `contract` at `step`.
    #[non_exhaustive]
    Opened {
        seat: Seat,
        contract: ContractId,
        step: Step,
    },
    /// `seat` took the lead with the `price` of `step`.
    #[non_exhaustive]
    Bid {
        seat: Seat,
        step: Step,
        price: Money,
    },
    /// `seat` left the auction.
    #[non_exhaustive]
    Passed { seat: Seat },
    /// `seat` bought `contract` for the `price` of `step`.
    #[non_exhaustive]
    Sold {
        seat: Seat,
        contract: ContractId,
        step: Step,
        price: Money,
    },
    /// `seat` bought `contract` on credit.
    #[non_exhaustive]
    Pledged { seat: Seat, contract: ContractId },
    /// The bank has no more claim on `contract`, and `seat` may bid again.
    #[non_exhaustive]
    PledgeEnded { seat: Seat, contract: ContractId },
    /// `seat` drew `card`.
    #[non_exhaustive]
    ChanceDrawn { seat: Seat, card: ChanceId },
    /// The card that `seat` drew found no room for the truck or the sign, and did nothing.
    #[non_exhaustive]
    ChanceVoid { seat: Seat },
    /// The No Entry sign went on `space`, or off the board.
    #[non_exhaustive]
    NoEntryMoved { space: Option<Space> },
    /// The Detour sign went on `space`, or off the board.
    #[non_exhaustive]
    DetourMoved { space: Option<Space> },
    /// The `balance` of `seat` changed by `amount`, for a `reason`.
    #[non_exhaustive]
    Paid {
        seat: Seat,
        amount: Money,
        balance: Money,
        reason: Reason,
    },
    /// The game is over.
    #[non_exhaustive]
    Ended { ending: Ending },
    /// A chance card took `contract` off the truck of `seat`, and out of the game.
    #[non_exhaustive]
    LoadLost { seat: Seat, contract: ContractId },
}

/// Why money moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's sentence documents its fields")]
pub enum Reason {
    /// The pay for delivering `contract`.
    #[non_exhaustive]
    Freight { contract: ContractId },
    /// The price of `contract`.
    #[non_exhaustive]
    Purchase { contract: ContractId },
    /// What buying `contract` on credit cost on top of its price.
    #[non_exhaustive]
    Credit { contract: ContractId },
    /// A trailer, traded with a `partner` or else with the bank.
    #[non_exhaustive]
    Trailer {
        size: Trailer,
        partner: Option<Seat>,
    },
    /// The chance `card`, whoever drew it.
    #[non_exhaustive]
    Chance { card: ChanceId },
}
