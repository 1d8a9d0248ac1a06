//! Section 3: searching the ways of one move.
//!
//! A move on a road map has a few dozen ways, but one on the densest edition has over 100,000.
//! Listing them once is quick. Doing so for every move of a long record is not, so the two
//! questions that a replay asks, [`View::best_way_to`] and [`View::only_stop`], look at fewer.

use std::cell::Cell;

use super::{Drive, Phase, StopKind, View, Way};
use crate::edition::{MAX_SPACES, Space};

/// The steps after which a search is better off working out where its goal lies.
const UNGUIDED_STEPS: u32 = 400;

impl View<'_> {
    /// Visits each way in which the move can end. Several may end on one space.
    pub(crate) fn each_ending(self, visit: impl FnMut(Space, &[Space], StopKind)) {
        self.walk(|city| self.has_errand_in(city), |_, _| true, visit);
    }

    /// Where the move ends, if it leaves no choice.
    pub(super) fn only_stop(self) -> Option<Space> {
        let (mut first, has_choice) = (None, Cell::new(false));
        self.walk(
            |city| self.has_errand_in(city),
            |_, _| !has_choice.get(),
            |space, _, _| {
                if *first.get_or_insert(space) != space {
                    has_choice.set(true);
                }
            },
        );
        first.filter(|_| !has_choice.get())
    }

    /// The shortest way that ends on `to` with the best kind of stop.
    pub(super) fn best_way_to(self, to: Space) -> Option<(Way, StopKind)> {
        let (best, mut steps) = (Best::on(to), 0);
        let within_budget = |_, _| {
            steps += 1;
            steps <= UNGUIDED_STEPS && !best.is_exact()
        };
        self.search(&best, within_budget);
        match self.phase() {
            Phase::Move(drive) if steps > UNGUIDED_STEPS && !best.is_exact() => {
                self.guided_way_to(to, drive)
            }
            _ => best.found.get(),
        }
    }

    /// Tries each length of way in the order of preference, taking only steps that can keep to it.
    #[cold]
    fn guided_way_to(self, to: Space, drive: Drive) -> Option<(Way, StopKind)> {
        let whole = usize::from(drive.spaces);
        let (best, lengths) = (Best::on(to), self.lengths_to(to, whole));
        for length in std::iter::once(whole).chain(0..whole) {
            self.search(&best, |entered, next| {
                match length.checked_sub(entered + 1) {
                    _ if best.is_beyond_doubt() => false,
                    Some(left) => lengths[next.index()] & (1 << left) != 0,
                    // A way that goes on past the goal falls back on it only from taken spaces.
                    None => !self.has_room(next),
                }
            });
        }
        best.found.get()
    }

    /// For each space, sets bit `n` if `n` steps can lead from it to `goal`, for `n` below `limit`.
    fn lengths_to(self, goal: Space, limit: usize) -> [u8; MAX_SPACES] {
        let mut lengths = [0; MAX_SPACES];
        lengths[goal.index()] = 1;
        let start = self[self.turn()].space;
        for steps in 1..limit {
            for space in self.edition.spaces() {
                let is_barred = || self.is_closed(space) || Some(space) == start;
                if lengths[space.index()] & (1 << (steps - 1)) != 0 && !is_barred() {
                    for before in self.edition.neighbours(space) {
                        lengths[before.index()] |= 1 << steps;
                    }
                }
            }
            // No way passes through the space on which it ends.
            lengths[goal.index()] = 1;
        }
        lengths
    }

    fn search(self, best: &Best, follows: impl FnMut(usize, Space) -> bool) {
        self.walk(
            |city| self.has_errand_in(city),
            follows,
            |space, way, kind| best.consider(space, way, kind),
        );
    }

    /// Visits the endings of the ways whose every step `follows` accepts. That is given the
    /// number of spaces entered so far and the next one.
    pub(super) fn walk(
        self,
        has_errand: impl Fn(Space) -> bool,
        follows: impl FnMut(usize, Space) -> bool,
        visit: impl FnMut(Space, &[Space], StopKind),
    ) {
        if let (Phase::Move(drive), Some(start)) = (self.phase(), self[self.turn()].space) {
            let mut barred = [start; WAY + 6];
            barred[..2].copy_from_slice(
                &[self.no_entry(), self.detour()].map(|sign| sign.unwrap_or(start)),
            );
            let mut walk = Walk {
                view: self,
                length: drive.spaces.into(),
                start,
                barred,
                has_errand,
                follows,
                visit,
            };
            match &drive.heading {
                Some(heading) => walk.fork(0, std::slice::from_ref(heading)),
                None => walk.fork(0, self.edition.neighbours(start)),
            }
        }
    }

    #[inline]
    fn has_errand_in(self, city: Space) -> bool {
        !self.deliveries_in(city).is_empty() || self.can_load_in(city)
    }
}

/// The best way to one space that a search has met so far.
struct Best {
    goal: Space,
    found: Cell<Option<(Way, StopKind)>>,
}

impl Best {
    fn on(goal: Space) -> Self {
        Self {
            goal,
            found: Cell::new(None),
        }
    }

    #[inline]
    fn consider(&self, space: Space, way: &[Space], kind: StopKind) {
        let beats = |(old_way, old_kind): (Way, _)| (kind, way.len()) < (old_kind, old_way.len());
        if space == self.goal && self.found.get().is_none_or(beats) {
            self.found.set(Some((Way::new(way), kind)));
        }
    }

    /// No way is better than the first exact one.
    #[inline]
    fn is_exact(&self) -> bool {
        matches!(self.found.get(), Some((_, StopKind::Exact)))
    }

    /// In the guided search's order, only an early stop can still be bettered.
    fn is_beyond_doubt(&self) -> bool {
        self.found
            .get()
            .is_some_and(|(_, kind)| kind != StopKind::Early)
    }
}

/// Where the way begins among a walk's barred spaces.
const WAY: usize = 3;

/// A depth-first walk over the ways of one move.
struct Walk<'a, E, F, V> {
    view: View<'a>,
    length: usize,
    start: Space,
    /// The two signs, the start and the way so far. The start also fills every gap, so that one
    /// comparison of a fixed width tells whether a space may be entered.
    barred: [Space; WAY + 6],
    has_errand: E,
    follows: F,
    visit: V,
}

impl<E, F, V> Walk<'_, E, F, V>
where
    E: Fn(Space) -> bool,
    F: FnMut(usize, Space) -> bool,
    V: FnMut(Space, &[Space], StopKind),
{
    /// Tries each of the `choices` for the step after those `taken`.
    fn fork(&mut self, taken: usize, choices: &[Space]) {
        let mut is_stuck = true;
        for &next in choices {
            if self.may_enter(next) {
                is_stuck = false;
                self.follow_road(taken, next);
            }
        }
        if is_stuck {
            self.stop(taken, StopKind::Forced);
        }
    }

    /// Enters `here` and goes on to the next fork. Most steps have no choice, and need no call.
    #[inline]
    fn follow_road(&mut self, before: usize, mut here: Space) {
        let (edition, mut taken) = (self.view.edition, before);
        let mut behind = self.barred[WAY + before - 1];
        while (self.follows)(taken, here) {
            self.barred[WAY + taken] = here;
            taken += 1;
            if taken == self.length {
                self.stop(taken, StopKind::Exact);
                break;
            }
            if edition.is_city(here) && (self.has_errand)(here) {
                self.stop(taken, StopKind::Early);
            }
            let &[one, other] = edition.neighbours(here) else {
                self.fork(taken, edition.neighbours(here));
                break;
            };
            (behind, here) = (here, if one == behind { other } else { one });
            if !self.may_enter(here) {
                self.stop(taken, StopKind::Forced);
                break;
            }
        }
        for (step, space) in self.barred[WAY..].iter_mut().enumerate() {
            *space = if step < before { *space } else { self.start };
        }
    }

    #[inline]
    fn may_enter(&self, next: Space) -> bool {
        // No step follows a sixth.
        !self.barred[..WAY + 5]
            .iter()
            .fold(false, |found, &space| found | (space == next))
    }

    /// Stops after the steps `taken`, or as near there as other trucks allow.
    #[inline]
    fn stop(&mut self, taken: usize, kind: StopKind) {
        let way = &self.barred[WAY..WAY + taken];
        let free = way.iter().rposition(|&space| self.view.has_room(space));
        let length = free.map_or(0, |last| last + 1);
        let kind = if length == taken {
            kind
        } else {
            StopKind::Forced
        };
        (self.visit)(self.barred[WAY + length - 1], &way[..length], kind);
    }
}
