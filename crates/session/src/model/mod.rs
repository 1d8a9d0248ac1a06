//! What the screen shows, as plain data without words.
//!
//! Each part is built from a [`View`](kamionem::View), or from the session's gate, and holds no
//! more than it displays. Parts compare equal while nothing in them has changed.

mod auction;
mod button;
mod cards;
mod courses;
mod dialog;
mod dock;
mod errands;
mod ledger;
mod log;
mod market;
mod news;
mod players;
mod scene;
mod side;
mod toolbar;
mod trailers;
mod turn;
mod warnings;

pub(crate) use auction::silent_bidders;
pub use auction::{Auction, Bidder, Standing};
pub use button::{Button, Emphasis, Label, Price, Waiting};
pub use cards::{Card, Hand, Location};
pub use courses::{Course, Errand, Landmark};
pub use dialog::{Chance, Dialog, PlayerDetails, Question};
pub use dock::{Dock, Note, Picture, Prompt};
pub use errands::errands;
use kamionem::{ContractId, Phase};
pub use ledger::{Item, Ledger, Line};
pub use log::{Log, LogLine, LoggedTurn};
pub use market::{Market, Opening};
pub use news::{Announcements, Detail, Recap};
pub use players::{Place, PlayerRow, Players, Standings};
pub use scene::{Choice, Detour, Mark, Route, RouteStyle, Scene, Target, Truck};
pub use side::{Corner, Panels, Side};
pub use toolbar::{ComingEnd, Toolbar};
pub use trailers::{ForSale, Trading, Yard};
pub use turn::Task;
pub use warnings::Warning;
pub(crate) use warnings::warnings;

use crate::lesson::Coach;
use crate::visible::Visible;
use crate::{Intent, Stage, beat::Beat};

/// The whole game screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Model {
    pub stage: Stage,
    pub phase: Phase,
    pub toolbar: Toolbar,
    pub scene: Scene,
    /// The contract that the bank is paying for.
    pub payday: Option<ContractId>,
    pub dock: Dock,
    pub side: Side,
    pub announcements: Announcements,
    pub dialog: Option<Dialog>,
    pub coach: Option<Coach>,
    /// What a tap anywhere means while an animation runs.
    pub skip: Option<Intent>,
}

impl Model {
    pub(crate) fn of(visible: &Visible) -> Self {
        let courses = courses::courses(visible);
        let payday = match visible.beat {
            Some(&Beat::Delivery(contract)) => Some(contract),
            _ => None,
        };
        Self {
            stage: visible.stage,
            phase: visible.view.phase(),
            toolbar: Toolbar::of(visible),
            scene: Scene::in_play(visible, &courses),
            payday,
            dock: Dock::of(visible, &courses),
            side: Side::of(visible),
            announcements: Announcements::of(visible),
            dialog: Dialog::of(visible, &courses),
            coach: visible.lesson.map(|lesson| lesson.coach()),
            skip: visible.beat.map(|_| Intent::Skip(visible.ticket)),
        }
    }
}
