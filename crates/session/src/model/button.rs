//! Anything that can be pressed.

use kamionem::{Action, ContractId, Money, Pips, Seat, SeatSet, Space, Step, View};

use super::Course;
use crate::Intent;
use crate::visible::Visible;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub label: Label,
    /// Without one the button is disabled, but keeps its place.
    pub intent: Option<Intent>,
    pub emphasis: Emphasis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    Plain,
    /// What most players want now.
    Main,
    /// The one way on, where no action is due.
    Next,
    /// What the hint suggests.
    Advised,
}

/// What a button says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Label {
    Resume,
    ResumeAs(Seat),
    IAm(Seat),
    HideAndPass,
    AllHaveLooked,
    Faster {
        is_on: bool,
    },
    SkipAhead,
    PickForMe,
    PickFromList,
    Space {
        space: Space,
        is_yellow: bool,
    },
    Course(Course),
    AllStops(usize),
    Roll,
    /// A face of a real die.
    Face(Pips),
    /// One of two dice, with the best stop that it leads to and the count of the others.
    Keep(Pips, Option<Course>, usize),
    Load(ContractId),
    EndTurn,
    /// Buys a contract outright, or else opens its auction.
    Buy {
        contract: ContractId,
        price: Money,
        is_outright: bool,
    },
    /// Opens an auction.
    Price(Price),
    /// Bids, from under that price on the ladder.
    Rung(Price),
    /// Bids the least that is allowed, if anything is. Only at an edge, away from the ladder, does
    /// it name the price. Elsewhere it says how far that is `above` the present bid.
    Raise {
        price: Option<Price>,
        above: Money,
        is_match: bool,
        names_price: bool,
    },
    Limit {
        price: Price,
        is_set: bool,
        names_price: bool,
    },
    DriveOn,
    ChooseContract,
    Seating,
    Pass(Seat),
    NobodyBids(SeatSet, Option<Waiting>),
    SitOut,
    /// The hand of this seat, which holds so many cards.
    Peek(Seat, u8),
    PeekInAuction(Seat, u8),
    PeekOwn,
    HideHand,
    Accept,
    Decline,
    BuyTrailer(Money),
    MakeOffer,
    Menu,
    Trailers,
    Undo,
    Redo,
    Hint,
    Ledger,
    Log,
    Rules,
    Settings,
    Export,
    TakeBack,
    ChangeHands,
    Finish,
    Home,
    NewGame,
    Replay,
    Review,
    Rematch,
    Deal,
    Challenge,
    NextStep,
    PreviousStep,
    LeaveLesson,
    StayInLesson,
    PlayOn,
}

/// A price to bid, and what it would mean for the bidder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Price {
    pub bidder: Seat,
    pub price: Money,
    /// What delivering would leave of the pay, after the price and any credit.
    pub profit: Money,
    /// What borrowing would cost on top of the price.
    pub credit: Money,
}

impl Price {
    pub fn is_on_credit(self) -> bool {
        self.credit > Money::ZERO
    }

    pub(super) fn of(view: View, bidder: Seat, contract: ContractId, step: Step) -> Self {
        let contract = &view.edition()[contract];
        let price = contract.price(step);
        let purchase = view[bidder].purchase(price);
        Self {
            bidder,
            price,
            profit: contract.pays - price - purchase.credit,
            credit: purchase.credit,
        }
    }
}

/// Why "Nobody bids more" does not answer yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waiting {
    ForComputers,
    ForPeeker,
}

impl Button {
    pub(crate) fn new(label: Label, intent: Intent) -> Self {
        Self {
            label,
            intent: Some(intent),
            emphasis: Emphasis::Plain,
        }
    }

    /// A button that plays `action`, and is disabled unless that is allowed.
    pub(super) fn playing(visible: &Visible, label: Label, seat: Seat, action: Action) -> Self {
        let is_advised =
            (visible.hint).is_some_and(|(advisee, hint)| (advisee, hint.action) == (seat, action));
        let is_asking = matches!(visible.desk.sheet, Some(crate::Sheet::ConfirmAction(..)));
        Self {
            emphasis: if is_advised {
                Emphasis::Advised
            } else {
                Emphasis::Plain
            },
            ..Self::new(label, Intent::Play(seat, action))
        }
        .enabled_if(!is_asking && visible.allows(seat, action))
    }

    pub(crate) fn enabled_if(self, is_enabled: bool) -> Self {
        let intent = self.intent.filter(|_| is_enabled);
        Self { intent, ..self }
    }

    pub(super) fn main_if(self, is_main: bool) -> Self {
        match self.emphasis {
            Emphasis::Plain if is_main => Self {
                emphasis: Emphasis::Main,
                ..self
            },
            _ => self,
        }
    }

    pub(crate) fn main(self) -> Self {
        self.main_if(true)
    }

    pub(crate) fn next(self) -> Self {
        Self {
            emphasis: Emphasis::Next,
            ..self
        }
    }
}
