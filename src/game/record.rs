//! What was done, in order: the save file, the undo history and the log in one.

use super::Game;
use crate::rules::{Action, Event, Seat};

/// One line of a game's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Entry {
    /// A seat played an action.
    #[non_exhaustive]
    Action {
        /// Who.
        seat: Seat,
        /// What.
        action: Action,
    },
    /// The table ended the game by agreement.
    Finish,
    /// The table agreed to strike what had followed this point from the record.
    #[non_exhaustive]
    TakeBack {
        /// How many entries were struck.
        actions: u32,
    },
}

/// An entry of the record with what came of it. All of it is public.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Moment<'a> {
    /// What was done.
    pub entry: Entry,
    /// The round in which it was done.
    pub round: u32,
    /// What followed.
    pub events: &'a [Event],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Line {
    pub entry: Entry,
    pub round: u32,
    /// Where its events lie among the game's.
    pub events: std::ops::Range<usize>,
    /// Whether everyone could see that the seat had nothing else to do.
    pub was_forced: bool,
}

impl Game {
    /// The record from the start. Its length counts the points that [`at`](Self::at) can go to.
    pub fn history(
        &self,
    ) -> impl ExactSizeIterator<Item = Moment<'_>> + DoubleEndedIterator + Clone {
        self.lines.iter().map(|line| Moment {
            entry: line.entry,
            round: line.round,
            events: &self.events[line.events.clone()],
        })
    }

    /// Everything that has happened, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// A copy of the game as it was after the first `entries` of its history, or after all of them.
    #[must_use]
    pub fn at(&self, entries: usize) -> Self {
        let mut past = Self::starting(self.start.clone());
        for line in self.lines.iter().take(entries) {
            let replayed = past.enter(line.entry);
            debug_assert!(replayed.is_ok(), "a record replays as it was played");
        }
        past
    }
}
