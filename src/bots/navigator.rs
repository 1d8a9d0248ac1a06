//! Where to point and where to stop: the worth of standing on each space, by looking some rolls ahead.

use super::{
    Why,
    figures::{amount, larger, rolls, smaller, steps},
};
use crate::{ChanceId, Edition, Effect, Seat, Space, Stop, StopKind, Variant, View};

const NOWHERE: f32 = -1e18;

/// A city worth reaching.
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    pub city: Space,
    pub purpose: Purpose,
    /// What the future is worth once the truck has stopped there.
    pub worth: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Deliver,
    Load,
    /// It takes an exact stop.
    Buy,
}

impl Goal {
    /// The reason for driving to it, seen from `space`.
    pub fn why(&self, edition: &Edition, space: Space) -> Why {
        let (city, steps) = (self.city, steps(edition, space, self.city));
        match self.purpose {
            Purpose::Deliver => Why::ToDeliver { city, steps },
            Purpose::Load => Why::ToLoad { city, steps },
            Purpose::Buy => Why::ToBuy { city, steps },
        }
    }

    /// Its worth from `space`, by the average die.
    pub fn worth_from(&self, edition: &Edition, space: Space, turn_cost: f32) -> f32 {
        let steps = steps(edition, space, self.city);
        let turns = match self.purpose {
            // Within reach, one roll in six is exact.
            Purpose::Buy => rolls(steps.saturating_sub(6)) + 6.0 + 0.02 * f32::from(steps),
            Purpose::Deliver | Purpose::Load => rolls(steps),
        };
        self.worth - turn_cost * turns
    }
}

/// The two best ways on from a space, so that the one back can be ruled out.
#[derive(Clone, Copy)]
struct Fork {
    best: f32,
    via: Option<Space>,
    second: f32,
}

impl Fork {
    const NONE: Self = Self {
        best: NOWHERE,
        via: None,
        second: NOWHERE,
    };

    fn coming_from(&self, behind: Space) -> f32 {
        if self.via == Some(behind) {
            self.second
        } else {
            self.best
        }
    }
}

#[derive(Clone, Copy)]
struct Spot {
    /// The worth of starting a turn here.
    rest: f32,
    /// The worth of stopping here for an errand.
    errand: f32,
    /// The worth of stopping here with the whole roll, for a card of the market.
    bargain: f32,
    /// By the steps still to go, from 1.
    onward: [Fork; 6],
}

/// What stands in the way of one move.
#[derive(Clone, Copy, Default)]
struct Obstacles {
    signs: [Option<Space>; 2],
    trucks: [Option<Space>; 6],
}

pub struct Navigator<'a> {
    view: View<'a>,
    seat: Seat,
    turn_cost: f32,
    chance: f32,
    spots: Vec<Spot>,
}

impl<'a> Navigator<'a> {
    /// Looks `depth` rolls beyond the present one, and trusts the average die after that.
    pub fn new(view: View<'a>, seat: Seat, goals: &[Goal], turn_cost: f32, depth: usize) -> Self {
        let edition = view.edition();
        let spot = |space| Spot {
            rest: goals.iter().fold(NOWHERE, |best, goal| {
                larger(best, goal.worth_from(edition, space, turn_cost))
            }),
            errand: NOWHERE,
            bargain: NOWHERE,
            onward: [Fork::NONE; 6],
        };
        let mut spots: Vec<Spot> = edition.spaces().map(spot).collect();
        for goal in goals {
            let spot = &mut spots[goal.city.index()];
            let worth = match goal.purpose {
                Purpose::Buy => &mut spot.bargain,
                Purpose::Deliver | Purpose::Load => &mut spot.errand,
            };
            *worth = larger(*worth, goal.worth);
        }
        let mut navigator = Self {
            view,
            seat,
            turn_cost,
            chance: chance_worth(view, seat, turn_cost),
            spots,
        };
        // Anyone's 1 moves No Entry, so it stands longer at a small table. The rest moves sooner.
        let sign_lasts = if view.seats().len() > 3 { 1 } else { 2 };
        for rolls_ahead in (1..=depth).rev() {
            let no_entry = view.no_entry().filter(|_| rolls_ahead <= sign_lasts);
            navigator.look_one_roll_further(&Obstacles {
                signs: [no_entry, None],
                ..Obstacles::default()
            });
        }
        navigator
    }

    /// The worth of making this `stop` now.
    pub fn stop_worth(&self, stop: &Stop) -> f32 {
        let spot = &self.spots[stop.space.index()];
        let mut worth = larger(spot.rest, spot.errand);
        if stop.kind == StopKind::Early && !stop.delivers {
            worth = spot.errand;
        }
        if stop.opens || self.view.rules().variant == Variant::Anytime {
            worth = larger(worth, spot.bargain);
        }
        worth + if stop.draws { self.chance } else { 0.0 }
    }

    /// The worth of each heading from `start` for the present roll.
    pub fn headings(mut self, start: Space) -> impl Fn(Space) -> f32 {
        let mut obstacles = Obstacles {
            signs: [self.view.no_entry(), self.view.detour()],
            ..Obstacles::default()
        };
        for (seat, haulier) in self.view.hauliers() {
            let shares =
                |space| self.view.rules().shared_cities && self.view.edition().is_city(space);
            obstacles.trucks[seat.index()] = haulier
                .space
                .filter(|&space| seat != self.seat && !shares(space));
        }
        self.trace_ways(&obstacles);
        move |heading| {
            (0..6)
                .map(|left| self.entering(start, heading, left, &obstacles))
                .sum()
        }
    }

    fn look_one_roll_further(&mut self, obstacles: &Obstacles) {
        self.trace_ways(obstacles);
        let edition = self.view.edition();
        let rest = |here: Space| {
            let spot = &self.spots[here.index()];
            let mut total = NOWHERE;
            if self.view.rules().point_first {
                for &heading in edition.neighbours(here) {
                    if !obstacles.signs.contains(&Some(heading)) {
                        let faces =
                            (0..6).map(|left| self.entering(here, heading, left, obstacles));
                        total = larger(total, faces.sum());
                    }
                }
            } else {
                total = spot.onward.iter().map(|fork| fork.best).sum();
            }
            if total > NOWHERE {
                total / 6.0 - self.turn_cost
            } else {
                spot.rest - self.turn_cost
            }
        };
        let rests: Vec<f32> = edition.spaces().map(rest).collect();
        for (spot, rest) in self.spots.iter_mut().zip(rests) {
            spot.rest = rest;
        }
    }

    /// Finds the best end of a move of each length from each space.
    ///
    /// It lets a way close a loop, which the rules forbid, and so takes time in proportion to the
    /// roads however densely they meet.
    fn trace_ways(&mut self, obstacles: &Obstacles) {
        let edition = self.view.edition();
        for left in 0..6 {
            for here in edition.spaces() {
                let mut fork = Fork::NONE;
                for &next in edition.neighbours(here) {
                    if obstacles.signs.contains(&Some(next)) {
                        continue;
                    }
                    let worth = self.entering(here, next, left, obstacles);
                    if worth > fork.best {
                        fork = Fork {
                            best: worth,
                            via: Some(next),
                            second: fork.best,
                        };
                    } else {
                        fork.second = larger(fork.second, worth);
                    }
                }
                self.spots[here.index()].onward[left] = fork;
            }
        }
    }

    /// The best that can come of entering `here` from `behind` with this many steps `left`.
    #[inline]
    fn entering(&self, behind: Space, here: Space, left: usize, obstacles: &Obstacles) -> f32 {
        let spot = &self.spots[here.index()];
        let is_taken = obstacles.trucks.contains(&Some(here));
        let onward = match left {
            0 => NOWHERE,
            _ => spot.onward[left - 1].coming_from(behind),
        };
        match (onward > NOWHERE, is_taken) {
            (true, true) => onward,
            (true, false) => larger(onward, spot.errand),
            (false, true) => self.halting(behind),
            (false, false) if left == 0 => larger(self.halting(here), spot.bargain),
            (false, false) => self.halting(here),
        }
    }

    fn halting(&self, space: Space) -> f32 {
        let spot = &self.spots[space.index()];
        let draws = self.view.edition().is_yellow(space);
        larger(spot.rest, spot.errand) + if draws { self.chance } else { 0.0 }
    }
}

/// What the next chance card is likely to be worth to `seat`.
fn chance_worth(view: View, seat: Seat, turn_cost: f32) -> f32 {
    let edition = view.edition();
    let worth = |card: ChanceId| match edition[card].effect {
        Effect::Cash { amount: cash } => amount(cash),
        Effect::CashPerCargo { amount: cash } => amount(cash) * f32::from(view[seat].crates),
        Effect::CashFromEach { amount: cash } => amount(cash) * view.seats().len() as f32,
        Effect::MissTurn => -turn_cost,
        Effect::RollAgain => turn_cost,
        Effect::Drive { spaces } => turn_cost * f32::from(spaces) / 3.5,
        Effect::GoTo { .. } => -1.5 * turn_cost,
        Effect::Detour { .. } => 0.0,
    };
    let seen = view.chance_seen();
    let unseen = edition.chance_cards().len() - seen.len();
    let expected = if unseen > 0 {
        let all: f32 = edition.chance_cards().map(worth).sum();
        (all - seen.iter().copied().map(worth).sum::<f32>()) / unseen as f32
    } else if seen.is_empty() {
        0.0
    } else {
        worth(seen[view.chance_draws() as usize % seen.len()])
    };
    // A card never outweighs a turn, or a truck could circle the yellow spaces for ever.
    let bound = 0.9 * turn_cost;
    smaller(larger(expected, -bound), bound)
}
