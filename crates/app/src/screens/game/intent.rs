//! What a player can ask of the game screen, and what it has open.

use kamionem::{Action, ContractId, Hands, Level, Seat};

/// The meaning of a tap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// Plays an action, asking first if it costs dearly.
    Play(Seat, Action),
    Confirm(Seat, Action),
    /// Passes for every person whom "Nobody bids more" names.
    NobodyBids,
    SitOut(Seat, bool),
    /// Closes the chance card.
    CardRead,
    Resume,
    /// Shows this person's hand, or hides the one that shows.
    Look(Option<Seat>),
    DoneLooking,
    Undo,
    Redo,
    TakeBack(usize),
    Finish,
    SetComputer(Seat, Option<Level>),
    SetHands(Hands),
    SetPace(Pace),
    Hint(Seat),
    /// Shows a contract on the map, or stops showing it.
    Select(ContractId),
    Tab(Tab),
    Open(Sheet),
    Close,
}

impl Intent {
    /// Whether it leads to the next decision, which has other buttons.
    pub fn moves_on(self) -> bool {
        matches!(
            self,
            Self::Play(..) | Self::NobodyBids | Self::Resume | Self::Look(_) | Self::DoneLooking
        )
    }
}

/// How the computers' turns are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    #[default]
    Follow,
    Fast,
    /// Not at all, up to the next decision of a person.
    Skip,
}

/// The panel that shows where there is room for only one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    Players,
    Market,
    #[default]
    Hand,
}

/// A dialog over the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Menu,
    Ledger,
    Log,
    Player(Seat),
    Trailers,
    /// Every space that can be picked or stopped on, as a list.
    Spaces,
    Export,
    Hands,
    ConfirmAction(Seat, Action),
    ConfirmHands(Hands),
    ConfirmTakeBack(usize),
    ConfirmFinish,
}
