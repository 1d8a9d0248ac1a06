//! Every way in which a session changes its game.

use std::rc::Rc;

use kamionem::{Action, Event, Game, Hands, Level, RuleError, Seat};

use super::Session;
use crate::beat::Beat;
use crate::privacy::{Privacy, Secrecy};

impl Session {
    pub(super) fn play(&mut self, seat: Seat, action: Action) {
        self.is_reopened &= self.game.view(None).forced_action(seat) == Some(action);
        // The table wants to see a bid within a limit as it would a computer's.
        let by_computer = !self.people().contains(seat) || self.limits[seat.index()].is_some();
        // A computer rolls a real die for itself, and the table wants to see that.
        let is_kept = matches!(action, Action::Die { .. })
            && (!by_computer || self.game.view(None).faces().is_some());
        if let Some(events) = self.advance(|game| game.apply(seat, action)) {
            self.beats = Beat::all_in(&events, by_computer, is_kept).collect();
            let is_raise =
                matches!(action, Action::Bid { .. }) && self.game.view(None).auction().is_some();
            if is_raise && !by_computer && self.has_edges() {
                self.beats.push_back(Beat::Settle);
            }
            self.next_step();
        }
    }

    pub(super) fn finish(&mut self) {
        self.is_paused = false;
        if let Some(events) = self.advance(Game::finish) {
            self.beats = Beat::all_in(&events, false, false).collect();
        }
    }

    fn advance(
        &mut self,
        step: impl FnOnce(&mut Game) -> Result<&[Event], RuleError>,
    ) -> Option<Vec<Event>> {
        self.before = Rc::clone(&self.game);
        let events = step(Rc::make_mut(&mut self.game)).ok()?.to_vec();
        self.privacy.follow(&self.game, &events);
        let view = self.game.view(None);
        if view.auction().is_some() {
            self.selected = None;
        } else {
            self.limits = Default::default();
        }
        self.set_sitting_out(view.turn(), false);
        self.is_rewound = false;
        self.note_change();
        Some(events)
    }

    pub(super) fn rewrite(&mut self, change: impl FnOnce(&mut Game) -> bool) {
        self.is_rewound = change(Rc::make_mut(&mut self.game));
        self.privacy.rewind(&self.game);
        self.beats.clear();
        (self.desk.news_from, self.desk.sheet) = (self.game.events().len(), None);
        self.forget_wishes();
        self.note_change();
    }

    pub(super) fn take_back(&mut self, entries: usize) {
        self.rewrite(|game| game.take_back(entries));
        self.privacy = Privacy::closed(&self.game);
        self.is_paused = !self.game.to_act().is_empty();
    }

    pub(super) fn set_computer(&mut self, seat: Seat, level: Option<Level>) {
        // The game refuses only a seat that it does not have.
        self.reseat(|game| game.set_computer(seat, level).unwrap_or_default());
    }

    pub(super) fn set_hands(&mut self, hands: Hands) {
        self.reseat(|game| game.set_hands(hands));
    }

    /// Whoever holds the device afterwards may be someone else, unless one person had it all along.
    fn reseat(&mut self, change: impl FnOnce(&mut Game)) {
        let secrecy = Secrecy::of(&self.game);
        change(Rc::make_mut(&mut self.game));
        if !matches!(secrecy, Secrecy::Alone(_)) || secrecy != Secrecy::of(&self.game) {
            self.privacy = Privacy::closed(&self.game);
        }
        self.before = Rc::clone(&self.game);
        self.is_rewound = false;
        self.forget_wishes();
        self.note_change();
    }

    pub(super) fn set_sitting_out(&mut self, seat: Seat, sits_out: bool) {
        let others = self.desk.sitting_out.iter().filter(|&other| other != seat);
        self.desk.sitting_out = others.chain(sits_out.then_some(seat)).collect();
    }

    /// What was asked for one position must not be done in another.
    fn forget_wishes(&mut self) {
        (self.selected, self.driving_on) = (None, None);
        self.limits = Default::default();
    }

    fn note_change(&mut self) {
        (self.hint, self.is_unsaved) = (None, true);
        self.call_off();
    }

    /// The lesson's sentence has been read.
    pub(super) fn read_on(&mut self) {
        let is_read = self.lesson.as_ref().is_some_and(|lesson| lesson.is_read());
        if is_read && self.beats.is_empty() {
            self.next_step();
        }
    }

    fn next_step(&mut self) {
        if let Some(lesson) = &mut self.lesson {
            lesson.advance();
            self.arrange_for_lesson();
        }
    }

    pub(super) fn step_back(&mut self) {
        if let Some(earlier) = self.lesson.as_ref().and_then(|lesson| lesson.earlier()) {
            self.rewrite(|game| {
                *game = earlier.game();
                true
            });
            self.lesson = Some(earlier);
            self.arrange_for_lesson();
        }
    }

    /// Brings what the coach speaks of into view.
    pub(super) fn arrange_for_lesson(&mut self) {
        if let Some(lesson) = &self.lesson {
            self.desk.tab = lesson.tab();
            self.selected = lesson.shown_contract().and_then(|card| self.private(card));
        }
    }
}
