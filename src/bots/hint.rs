use serde::Serialize;

use crate::{Action, ContractId, Money, Seat, Space};

/// A driver's choice and its reason. [`Edition::named`](crate::Edition::named) writes it as JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Hint {
    /// What to play.
    pub action: Action,
    /// Why.
    pub why: Why,
}

/// The reason for a choice, in the driver's own figures. Money is an estimate, in hundreds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's sentence documents its fields")]
pub enum Why {
    /// There is nothing to decide.
    NoChoice,
    /// From this space, a contract starts `steps` away on average.
    #[non_exhaustive]
    Central { steps: u16 },
    /// The next errand is a delivery in `city`, `steps` away. After a move, 0 means there.
    #[non_exhaustive]
    ToDeliver { city: Space, steps: u16 },
    /// The next errand is a load in `city`, `steps` away. After a move, 0 means there.
    #[non_exhaustive]
    ToLoad { city: Space, steps: u16 },
    /// A good card of the market starts in `city`, `steps` away. After a move, 0 means there.
    #[non_exhaustive]
    ToBuy { city: Space, steps: u16 },
    /// The load fits the tour, and `pays` on delivery in `city`.
    #[non_exhaustive]
    OnTheWay { city: Space, pays: Money },
    /// At this price `contract` should leave a `gain`, after the `turns` of driving that it adds.
    #[non_exhaustive]
    Profit {
        contract: ContractId,
        gain: Money,
        turns: u16,
    },
    /// The bid earns little by itself, but `contract` would suit a rival too well.
    #[non_exhaustive]
    Contest { contract: ContractId },
    /// Buying `contract` brings the end of the game at a better time.
    #[non_exhaustive]
    Timing { contract: ContractId },
    /// To this seat, `contract` is `worth` too little for the next bid.
    #[non_exhaustive]
    TooDear { contract: ContractId, worth: Money },
    /// Nothing is worth loading or buying now.
    NothingToDo,
    /// The trailer's room is `worth` this much, to set against its price.
    #[non_exhaustive]
    Trailer { worth: Money },
    /// The sign lies in the way of `rival`.
    #[non_exhaustive]
    Block { rival: Seat },
    /// No rival's way can be closed, so the sign goes far from this seat's truck.
    OutOfTheWay,
}

impl Why {
    /// The hint to play `action` for this reason.
    pub(super) fn to(self, action: Action) -> Hint {
        Hint { action, why: self }
    }
}
