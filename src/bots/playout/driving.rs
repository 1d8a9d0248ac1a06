//! Driving in a playout.

use super::Playout;
use crate::{
    ContractId, Space, Step, Trailer, Variant,
    bots::{
        figures::{amount, best, larger, rolls, steps, turns},
        timetable::Timetable,
        tour::Errand,
    },
    random::scramble,
};

impl Playout<'_> {
    pub(super) fn drive(&mut self, pips: Option<u16>) {
        self.weigh_trailer();
        // Loading before the roll.
        self.run_errands();
        let (edition, seat) = (self.world.edition, self.on_turn);
        // The die goes by the turn, so that playouts of different choices share their luck.
        let pips =
            pips.unwrap_or_else(|| (scramble(self.dice + u64::from(self.turns)) % 6) as u16 + 1);
        let tour = &self.world.trucks[seat].tour;
        let (start, errand) = (tour.start, tour.errands.first().map(|it| it.city));
        let origins = self.world.market.iter().map(|&card| edition[card].from);
        let nearness = |&city: &Space| -f32::from(steps(edition, start, city));
        let Some(goal) = errand
            .or_else(|| best(origins, nearness))
            .filter(|_| !self.is_over)
        else {
            return;
        };
        let distance = steps(edition, start, goal);
        let mut end = self.towards(start, goal, pips);
        if self.world.rules.variant != Variant::Anytime {
            if errand.is_none() && distance < pips {
                end = self.towards(start, goal, distance.saturating_sub(2));
            }
            if let Some(contract) = self.bargain_within(pips, goal, end) {
                self.stop_on(edition[contract].from);
                return self.settle(self.opening(contract, Step::FIRST), None);
            }
        }
        self.stop_on(end);
    }

    /// Buys a small trailer if it pays and the next load needs it.
    fn weigh_trailer(&mut self) {
        let (world, seat, size) = (&self.world, self.on_turn, Trailer::Small);
        let (truck, price) = (&world.trucks[seat], amount(size.price()));
        let tour = &truck.tour;
        let needs_room = |errand: &Errand| {
            errand.crates > tour.room && steps(world.edition, tour.start, errand.city) <= 6
        };
        if self.has_weighed_trailer[seat]
            || truck.balance < price
            || world.rules.variant == Variant::Simple
            || !tour.errands.iter().any(needs_room)
        {
            return;
        }
        self.has_weighed_trailer[seat] = true;
        self.work += (tour.errands.len() as u32).pow(2);
        let (outlook, mut roomier) = (world.outlook(seat, world.cards_left()), tour.clone());
        roomier.room += size.capacity() as i8;
        roomier.rearrange(world.mileage, &outlook, 1);
        let now = roomier.worth(world.mileage, &outlook) - tour.worth(world.mileage, &outlook);
        let later = world.room_worth_later(seat, truck.capacity, size.capacity());
        if needs_room(&roomier.errands[0]) && now + later > world.cost(seat, &outlook, price) {
            let truck = &mut self.world.trucks[seat];
            truck.tour = roomier;
            truck.buy_trailer(size);
        }
    }

    fn towards(&self, start: Space, city: Space, pips: u16) -> Space {
        let edition = self.world.edition;
        let distance = steps(edition, start, city);
        if distance <= pips {
            return city;
        }
        (1..=pips).fold(start, |here, taken| {
            let leads_on = |next: &&Space| steps(edition, **next, city) == distance - taken;
            *edition
                .neighbours(here)
                .iter()
                .find(leads_on)
                .unwrap_or(&here)
        })
    }

    fn stop_on(&mut self, space: Space) {
        let mileage = self.world.mileage;
        let truck = &mut self.world.trucks[self.on_turn];
        truck.tour.start = space;
        truck.busy = truck.tour.duration(mileage);
        self.run_errands();
    }

    fn run_errands(&mut self) {
        let (edition, seat) = (self.world.edition, self.on_turn);
        while !self.is_over
            && let truck = &mut self.world.trucks[seat]
            && truck
                .tour
                .errands
                .first()
                .is_some_and(|it| it.city == truck.tour.start)
        {
            let errand = truck.tour.errands.remove(0);
            truck.tour.room -= errand.crates;
            self.has_weighed_trailer[seat] = false;
            if !errand.is_load() {
                truck.balance += amount(edition[errand.contract].pays);
                truck
                    .pledged
                    .take_if(|it| *it == errand.contract || truck.balance >= 0.0);
                // New cash brings every card nearer.
                for look in &mut self.next_look[seat] {
                    *look = look.saturating_sub(3 * self.world.trucks.len() as u32);
                }
            }
            self.note_progress();
        }
    }

    /// A card worth stopping for exactly `pips` away, instead of on `end` on the way to `goal`.
    fn bargain_within(&mut self, pips: u16, goal: Space, end: Space) -> Option<ContractId> {
        let (world, seat) = (&self.world, self.on_turn);
        let (edition, mileage, truck) = (world.edition, world.mileage, &world.trucks[seat]);
        let start = truck.tour.start;
        let heading = self.towards(start, goal, 1);
        let is_pointed = |city| {
            !world.rules.point_first || start == goal || steps(edition, heading, city) < pips
        };
        world.market.iter().copied().find(|&contract| {
            let city = edition[contract].from;
            if steps(edition, start, city) != pips || truck.pledged.is_some() || !is_pointed(city) {
                return false;
            }
            self.work += 10;
            let (outlook, mut tour) = (world.outlook_after_sale(seat), truck.tour.clone());
            tour.start = city;
            let timetable = Timetable::new(mileage, &outlook, &tour);
            let gain = timetable.gain(&world.job(contract));
            let delay = turns(edition, city, goal) - rolls(steps(edition, end, goal));
            let loss = if truck.is_idle() {
                0.0
            } else {
                larger(delay, 0.0) * timetable.urgency()
            };
            world
                .price_up(seat, &outlook, contract, gain)
                .gain(Step::FIRST)
                > loss
        })
    }
}
