//! A playout's position in the figures that the intuition reads.
//!
//! Money is in average pays and time in average hauls, so that they mean the same in any edition.
//! Each input is scaled to about 1. Any change here needs the networks trained anew.

use super::Playout;
use crate::{
    Haulier, Space, Trailer, Variant,
    bots::{
        figures::{amount, larger, smaller},
        intuition::Features,
        outlook::Outlook,
        tour::Tour,
        world::PerSeat,
    },
};

/// The time that each card left adds to a rival's tour, in average hauls.
const WORK_PER_CARD: f32 = 1.6;
/// The free room in which most contracts fit.
const ROOMY: i8 = 4;
/// An odd edition must not take an input far beyond those that were trained on.
const FARTHEST: f32 = 4.0;

/// A tour in sums.
struct Summary {
    turns: f32,
    end: Space,
    jobs: f32,
    pay: f32,
    /// The pay that comes before each deadline.
    due: [f32; 5],
    /// The free room of every turn, added up.
    spare: f32,
    /// The turns with room for most contracts.
    roomy: f32,
}

impl Playout<'_> {
    pub(super) fn features(&self) -> PerSeat<Features> {
        (0..self.world.trucks.len())
            .map(|seat| self.features_of(seat))
            .collect()
    }

    fn features_of(&self, seat: usize) -> Features {
        let world = &self.world;
        let (truck, scale, players) = (&world.trucks[seat], &world.scale, world.trucks.len());
        let (per_pay, per_haul) = (1.0 / scale.pay, 1.0 / scale.haul);
        let per_crate = 1.0 / f32::from(Haulier::TRUCK_CAPACITY);
        let flag = |is_so: bool| f32::from(u8::from(is_so));

        let cards = world.cards_left() as f32;
        let horizon = world.first_idle_rival(seat, WORK_PER_CARD * cards * scale.haul);
        let deadlines = [
            scale.haul,
            2.5 * scale.haul,
            0.7 * horizon,
            horizon,
            1.4 * horizon,
        ];
        let tour = self.summarise(&truck.tour, deadlines);
        let [at_once, soon, surely, likely, perhaps] = tour.due;
        let (balance, fine) = (truck.balance * per_pay, amount(world.rules.fine) * per_pay);
        let rough_score = balance - fine * tour.jobs + likely;
        let wait = (seat + players - self.on_turn) % players;
        let inputs = [
            // Money
            0.25 * rough_score,
            smaller(larger(balance, 0.0), 1.5),
            0.5 * smaller(larger(balance, -2.0), 4.0),
            flag(truck.pledged.is_some()),
            // The tour, and how much of it the game leaves time for
            0.25 * tour.turns * per_haul,
            0.25 * tour.jobs,
            0.25 * (tour.pay - likely),
            at_once,
            0.5 * soon,
            0.5 * (likely - surely),
            0.25 * likely,
            0.5 * (perhaps - likely),
            0.2 * horizon * per_haul,
            smaller(tour.turns / (horizon + 1.0), 2.0),
            // How well further cards would fit
            f32::from(truck.capacity) * per_crate - 1.0,
            f32::from(truck.tour.room) * per_crate,
            0.25 * tour.spare * per_crate * per_haul,
            0.25 * tour.roomy * per_haul,
            world.mileage.remoteness(tour.end) * per_haul - 1.0,
            flag(truck.is_idle()),
            // The moment
            flag(wait == 0 && !self.has_rolled),
            wait as f32 / players as f32,
            0.25 * cards / players as f32,
            2.0 / (1.0 + cards),
            flag(world.last_card_clock.is_some()),
            // The table and the edition
            2.0 / players as f32,
            amount(Trailer::Small.price()) * per_pay,
            smaller(fine, 1.0),
            2.0 * scale.steepness,
            4.0 * per_haul,
            flag(world.rules.variant == Variant::Simple),
            // The bias
            1.0,
        ];
        Features {
            rough_score,
            inputs: inputs.map(|input| smaller(larger(input, -FARTHEST), FARTHEST)),
        }
    }

    fn summarise(&self, tour: &Tour, deadlines: [f32; 5]) -> Summary {
        let deadlines = deadlines.map(|turns| Outlook {
            horizon: turns,
            certainty: 1.0 / (1.0 + 0.15 * turns),
            ..Outlook::TIMELESS
        });
        let mut sums = Summary {
            turns: 0.0,
            end: tour.start,
            jobs: 0.0,
            pay: 0.0,
            due: [0.0; 5],
            spare: 0.0,
            roomy: 0.0,
        };
        let (per_pay, mut room) = (1.0 / self.world.scale.pay, tour.room);
        for errand in &tour.errands {
            let leg = self.world.mileage.turns(sums.end, errand.city);
            sums.spare += leg * f32::from(room);
            sums.roomy += if room >= ROOMY { leg } else { 0.0 };
            (sums.end, sums.turns, room) = (errand.city, sums.turns + leg, room - errand.crates);
            if !errand.is_load() {
                let pay = errand.reward * per_pay;
                for (due, deadline) in sums.due.iter_mut().zip(&deadlines) {
                    *due += pay * deadline.weight(sums.turns);
                }
                sums.pay += pay;
                sums.jobs += 1.0;
            }
        }
        sums
    }
}
