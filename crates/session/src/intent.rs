//! What can be asked of a session.

use kamionem::{Action, ContractId, Hands, Hint, Level, Pips, Seat, Step};

use crate::{Conditions, Edge, Ticket};

/// The meaning of a tap, or the page's answer to an effect. One that does not suit the moment is
/// ignored, as its button was just then going away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// Plays an action, asking first if it costs dearly.
    Play(Seat, Action),
    /// Rolls without a heading, and enters what the real die shows.
    RollRealDie(Seat, Pips),
    /// Plays a quiet turn along this person's tour.
    DriveOn(Seat),
    /// Brings the stop at this index of the viewer's tour one place forward.
    AdvanceStop(usize),
    ShortestTour,
    /// Has the page bid for this person as far as this step, and then pass.
    BidUpTo(Seat, Step),
    SitAt(Seat, Edge),
    /// Turns the planner's help on or off for one person, or for all.
    SetHelp(Option<Seat>, bool),
    /// Passes for every person whom "Nobody bids more" names, of whom this is the first.
    NobodyBids(Seat),
    /// Passes on all auctions until this person's turn, or stops doing so.
    SitOut(Seat, bool),
    /// Goes ahead with what the open sheet asks about.
    Confirm,
    /// Closes the chance card.
    CardRead,
    /// Ends the animations that were running at this ticket.
    Skip(Ticket),
    Resume,
    /// This person asks to see their hand.
    Look(Seat),
    Hide,
    DoneLooking,
    Undo,
    Redo,
    SetComputer(Seat, Option<Level>),
    SetPace(Pace),
    Hint,
    /// Shows a contract on the map, or stops showing it.
    Select(ContractId),
    Tab(Tab),
    Open(Sheet),
    Close,
    /// The lesson's sentence has been read.
    NextStep,
    PreviousStep,
    Leave(Exit),
    Elapsed(Ticket),
    Advised(Ticket, Hint),
    Adapt(Conditions),
}

impl Intent {
    /// The action that it plays first, and for whom.
    pub fn action(self) -> Option<(Seat, Action)> {
        match self {
            Self::Play(seat, action) => Some((seat, action)),
            Self::RollRealDie(seat, _) => Some((seat, Action::Roll { heading: None })),
            Self::NobodyBids(seat) => Some((seat, Action::Pass)),
            _ => None,
        }
    }

    /// Whether it leads to the next decision, which has other buttons.
    pub fn moves_on(self) -> bool {
        self.action().is_some()
            || matches!(
                self,
                Self::DriveOn(_)
                    | Self::BidUpTo(..)
                    | Self::Resume
                    | Self::Look(_)
                    | Self::Hide
                    | Self::DoneLooking
                    | Self::NextStep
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

/// A dialog that the table can open over the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Menu,
    /// The ledger, at the page of this seat.
    Ledger(Seat),
    Log,
    Player(Seat),
    Trailers,
    /// Every space that can be picked or stopped on, as a list.
    Spaces,
    Hands,
    LeaveLesson,
    /// Who sits at which edge, and who wants the planner's help.
    Seating,
    ConfirmAction(Seat, Action, Sequel),
    ConfirmHands(Hands),
    /// Asks about going back to this many entries of the record.
    ConfirmTakeBack(usize),
    ConfirmFinish,
}

/// What comes of agreeing to an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    /// It is played.
    None,
    /// It is played, and then this face of a real die is entered.
    Die(Pips),
    /// The bid is not played, but becomes the bidder's limit.
    Limit,
}

/// A way out of the game screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Home,
    Setup,
    Settings,
    /// The rules, at this section.
    Rules(&'static str),
    Replay,
    Review,
    Rematch,
    /// The page of the deal that this game was started from.
    Deal,
    /// The page that sends this game as a challenge.
    Challenge,
    Export,
    /// The lesson's game goes on as a saved one.
    PlayOn,
}
