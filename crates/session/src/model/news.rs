//! What has just happened, for those who were not looking.

use kamionem::{Action, Entry, Event, Reason, Seat};

use crate::visible::Visible;

const MOST_HEADLINES: usize = 3;
const MOST_IN_A_RECAP: usize = 30;
const IN_A_SHORT_RECAP: usize = 8;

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
    /// The least detail at which `event` is told, unless another event tells it already.
    /// A kind that is not named here makes the headlines, where it cannot be missed.
    pub fn of(event: &Event) -> Option<Self> {
        Some(match event {
            Event::TurnBegan { .. }
            | Event::Paid {
                reason: Reason::Freight { .. } | Reason::Purchase { .. } | Reason::Trailer { .. },
                ..
            } => return None,
            Event::Moved { .. }
            | Event::Placed { .. }
            | Event::Sent { .. }
            | Event::CardShown { .. }
            | Event::NoEntryMoved { .. }
            | Event::DetourMoved { .. } => Self::Recap,
            Event::Rolled { .. }
            | Event::RolledTwo { .. }
            | Event::Opened { .. }
            | Event::Bid { .. }
            | Event::Passed { .. }
            | Event::TrailerOffered { .. }
            | Event::Paid { .. } => Self::Everything,
            _ => Self::Headlines,
        })
    }

    pub fn tells(self, event: &Event) -> bool {
        Self::of(event).is_some_and(|least| least <= self)
    }
}

/// The events since a person last acted, each with its number in the game.
fn fresh<'a>(visible: &Visible<'a>) -> impl DoubleEndedIterator<Item = (usize, Event)> + use<'a> {
    let events = visible.record.events().iter().copied();
    events.enumerate().skip(visible.desk.news_from)
}

/// The latest `most` of `events`, the latest last.
fn latest<T>(events: impl DoubleEndedIterator<Item = T>, most: usize) -> Vec<T> {
    let mut latest: Vec<_> = events.rev().take(most).collect();
    latest.reverse();
    latest
}

pub(super) fn headlines(visible: &Visible) -> Vec<Event> {
    let events = fresh(visible).map(|(_, event)| event);
    latest(
        events.filter(|event| Detail::Headlines.tells(event)),
        MOST_HEADLINES,
    )
}

/// Every fresh event for screen readers, with a number by which each is read out only once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Announcements(pub Vec<(usize, Event)>);

impl Announcements {
    pub(super) fn of(visible: &Visible) -> Self {
        let is_spoken = |(_, event): &(usize, Event)| {
            Detail::Everything.tells(event) || matches!(event, Event::TurnBegan { .. })
        };
        Self(latest(
            fresh(visible).filter(is_spoken),
            2 * MOST_IN_A_RECAP,
        ))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recap {
    /// Whether it reaches back to the reader's last turn, rather than a few events.
    pub is_since_own_turn: bool,
    /// The latest first, so that a short panel shows it.
    pub events: Vec<Event>,
}

impl Recap {
    pub(super) fn of(visible: &Visible, reader: Option<Seat>) -> Self {
        let ends_own_turn = |entry| match entry {
            Entry::Action { seat, action, .. } => action == Action::EndTurn && Some(seat) == reader,
            _ => false,
        };
        let (detail, most) = match reader {
            Some(_) => (Detail::Recap, MOST_IN_A_RECAP),
            None => (Detail::Everything, IN_A_SHORT_RECAP),
        };
        let moments = visible.record.moments().rev();
        let since = moments.take_while(|moment| !ends_own_turn(moment.entry));
        let events = since.flat_map(|moment| moment.events.iter().rev().copied());
        let events = events.filter(|event| detail.tells(event)).take(most);
        Self {
            is_since_own_turn: reader.is_some(),
            events: events.collect(),
        }
    }
}
