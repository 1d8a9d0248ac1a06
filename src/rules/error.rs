use serde::Serialize;

use crate::edition::{Money, Step};

/// Why an action is not allowed. The game is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "code", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant and fields")]
pub enum RuleError {
    #[error("the game is over")]
    GameOver,
    #[error("this game has no such seat")]
    NoSuchSeat,
    #[error("it is not this seat's decision")]
    NotToAct,
    #[error("this action does not belong to the present phase")]
    WrongPhase,
    #[error("the map has no such space")]
    NoSuchSpace,
    #[error("a city cannot be chosen for this")]
    SpaceIsCity,
    #[error("a truck stands on that space")]
    SpaceTaken,
    #[error("a sign closes that space")]
    SpaceClosed,
    #[error("the truck must be pointed before the roll")]
    HeadingNeeded,
    #[error("this roll takes no heading; the way is chosen after it")]
    HeadingUnwanted,
    #[error("the heading must be a space next to the truck")]
    NotANeighbour,
    #[error("neither of the two dice shows that face")]
    FaceNotRolled,
    #[error("the truck cannot stop there on this move")]
    NotAStop,
    #[error("the truck stopped early to load, so it must load first")]
    MustLoad,
    #[error("that contract is not in this seat's hand")]
    NotInHand,
    #[error("the truck is not in the contract's city of origin")]
    NotAtOrigin,
    #[error("no room: {crates} crates, {free} free")]
    NoRoom { crates: u8, free: u8 },
    #[error("the simple game has no trailers")]
    NoTrailersInThisGame,
    #[error("the bank has no trailer of that size left")]
    TrailersSoldOut,
    #[error("trailers are bought for cash: the price is {price} and the buyer has {cash}")]
    NotEnoughCash { price: Money, cash: Money },
    #[error("an offer is between the player on turn and one other")]
    NotAParty,
    #[error("the seller has no trailer of that size")]
    NoSuchTrailer,
    #[error("the seller's cargo does not fit without that trailer")]
    TrailerInUse,
    #[error("a price is a multiple of 100, from 0")]
    BadPrice,
    #[error("that contract is not in the market")]
    NotInMarket,
    #[error(
        "buying needs an exact stop in the contract's city of origin, and each stop allows one opening"
    )]
    NoExactStop,
    #[error("this variant opens at step 1")]
    MustOpenAtFirstStep,
    #[error("a player with a pledged contract can neither open nor bid")]
    Pledged,
    #[error("a bid must be higher than step {}", present.number())]
    BidTooLow { present: Step },
    #[error("the opener may only match step {}", present.number())]
    OpenerOnlyMatches { present: Step },
    #[error("the game has reached the limit of {limit} actions and can only be ended by agreement")]
    RecordFull { limit: usize },
}
