//! The order of a truck's loads and deliveries, under its capacity.

use arrayvec::ArrayVec;

use super::{figures::turns, outlook::Outlook};
use crate::{ContractId, Edition, Space};

/// Bounds the work on a huge hand. Contracts beyond it wait until the nearer ones are done.
pub const MAX_ERRANDS: usize = 24;

/// A contract as a tour sees it.
#[derive(Clone, Copy, Debug)]
pub struct Job {
    pub contract: ContractId,
    /// Where to load it, unless it is aboard.
    pub from: Option<Space>,
    pub to: Space,
    pub cargo: i8,
    /// The pay, and the fine that delivering avoids.
    pub reward: f32,
}

/// One load or one delivery.
#[derive(Clone, Copy, Debug)]
pub struct Errand {
    pub contract: ContractId,
    pub city: Space,
    /// The crates that come aboard, negative for a delivery.
    pub crates: i8,
    pub reward: f32,
}

impl Errand {
    pub fn is_load(&self) -> bool {
        self.crates > 0
    }
}

impl Job {
    fn load(&self) -> Option<Errand> {
        self.from.map(|city| Errand {
            contract: self.contract,
            city,
            crates: self.cargo,
            reward: 0.0,
        })
    }

    fn delivery(&self) -> Errand {
        Errand {
            contract: self.contract,
            city: self.to,
            crates: -self.cargo,
            reward: self.reward,
        }
    }
}

/// A truck's errands, in order.
#[derive(Clone, Debug)]
pub struct Tour {
    pub start: Space,
    /// The crates that fit at the start.
    pub room: i8,
    pub errands: ArrayVec<Errand, MAX_ERRANDS>,
}

/// Where a job goes into a tour: before the errands that now have these positions.
#[derive(Clone, Copy, Debug, Default)]
pub struct Slot {
    load: usize,
    delivery: usize,
}

impl Tour {
    /// A good order for as many of the `jobs` as fit in a tour. Those aboard must come first.
    pub fn plan(
        edition: &Edition,
        outlook: &Outlook,
        start: Space,
        room: i8,
        jobs: &[Job],
    ) -> Self {
        let mut tour = Self {
            start,
            room,
            errands: ArrayVec::new(),
        };
        for job in jobs {
            tour.add(edition, outlook, job);
        }
        tour.polish(edition, outlook);
        tour
    }

    /// Puts `job` where it does best, and returns whether there was a place for it.
    pub fn add(&mut self, edition: &Edition, outlook: &Outlook, job: &Job) -> bool {
        let slot = Timetable::new(edition, outlook, self).best_slot(job);
        slot.map(|slot| self.insert(job, slot)).is_some()
    }

    fn insert(&mut self, job: &Job, slot: Slot) {
        self.errands.insert(slot.delivery, job.delivery());
        if let Some(load) = job.load() {
            self.errands.insert(slot.load, load);
        }
    }

    /// Takes each job out and puts it back where it does best, for as long as that helps.
    pub fn polish(&mut self, edition: &Edition, outlook: &Outlook) {
        const PASSES: usize = 3;
        let mut worth = self.worth(edition, outlook);
        for _ in 0..PASSES {
            let before = worth;
            for delivery in self.errands.clone().iter().filter(|it| !it.is_load()) {
                let mut other = self.clone();
                let job = other.take_out(delivery);
                if other.add(edition, outlook, &job) {
                    let other_worth = other.worth(edition, outlook);
                    if other_worth > worth {
                        (*self, worth) = (other, other_worth);
                    }
                }
            }
            if worth <= before {
                break;
            }
        }
    }

    fn take_out(&mut self, delivery: &Errand) -> Job {
        let mut from = None;
        self.errands.retain(|errand| {
            let is_other = errand.contract != delivery.contract;
            if !is_other && errand.is_load() {
                from = Some(errand.city);
            }
            is_other
        });
        Job {
            contract: delivery.contract,
            from,
            to: delivery.city,
            cargo: -delivery.crates,
            reward: delivery.reward,
        }
    }

    /// The turns that it takes.
    pub fn duration(&self, edition: &Edition) -> f32 {
        let (mut here, mut time) = (self.start, 0.0);
        for errand in &self.errands {
            time += turns(edition, here, errand.city);
            here = errand.city;
        }
        time
    }

    /// The pay that it is likely to bring, less what its turns could earn otherwise.
    pub fn worth(&self, edition: &Edition, outlook: &Outlook) -> f32 {
        let (mut here, mut time, mut pay) = (self.start, 0.0, 0.0);
        for errand in &self.errands {
            time += turns(edition, here, errand.city);
            here = errand.city;
            if !errand.is_load() {
                pay += errand.reward * outlook.weight(time);
            }
        }
        pay - outlook.turn_worth * time
    }
}

/// The stretch of a tour before one errand, or after the last.
#[derive(Clone, Copy, Debug)]
struct Leg {
    departure: f32,
    length: f32,
    room: i8,
    /// What each turn lost here costs the errands that follow.
    urgency: f32,
}

/// A tour's legs worked out, so that the best place for a job is found in one pass.
pub struct Timetable<'a> {
    edition: &'a Edition,
    outlook: &'a Outlook,
    tour: &'a Tour,
    legs: ArrayVec<Leg, { MAX_ERRANDS + 1 }>,
    worth: f32,
}

impl<'a> Timetable<'a> {
    pub fn new(edition: &'a Edition, outlook: &'a Outlook, tour: &'a Tour) -> Self {
        /// The delay over which the loss per turn is measured.
        const DETOUR: f32 = 3.0;
        let mut legs = ArrayVec::<Leg, _>::new();
        let (mut here, mut time, mut room, mut pay) = (tour.start, 0.0, tour.room, 0.0);
        for errand in &tour.errands {
            let length = turns(edition, here, errand.city);
            let mut urgency = 0.0;
            if !errand.is_load() {
                let weight = outlook.weight(time + length);
                pay += errand.reward * weight;
                urgency =
                    errand.reward * (weight - outlook.weight(time + length + DETOUR)) / DETOUR;
            }
            legs.push(Leg {
                departure: time,
                length,
                room,
                urgency,
            });
            (here, time, room) = (errand.city, time + length, room - errand.crates);
        }
        legs.push(Leg {
            departure: time,
            length: 0.0,
            room,
            urgency: outlook.turn_worth,
        });
        let mut later = 0.0;
        for leg in legs.iter_mut().rev() {
            later += leg.urgency;
            leg.urgency = later;
        }
        Self {
            edition,
            outlook,
            tour,
            legs,
            worth: pay - outlook.turn_worth * time,
        }
    }

    /// What a turn lost now costs.
    pub fn urgency(&self) -> f32 {
        self.legs[0].urgency
    }

    /// What `job` would add to the tour's worth.
    pub fn gain(&self, job: &Job) -> Option<f32> {
        let slot = self.best_slot(job)?;
        let mut tour = self.tour.clone();
        tour.insert(job, slot);
        Some(tour.worth(self.edition, self.outlook) - self.worth)
    }

    fn best_slot(&self, job: &Job) -> Option<Slot> {
        let errands = &self.tour.errands;
        if errands.len() + 2 > MAX_ERRANDS {
            return None;
        }
        let origin = job.from.unwrap_or(job.to);
        let ends = |space| [origin, job.to].map(|city| turns(self.edition, space, city));
        let haul = turns(self.edition, origin, job.to);
        let needed = if job.from.is_some() { job.cargo } else { 0 };

        let (mut best, mut highest) = (None, f32::NEG_INFINITY);
        // The cheapest load so far from which the crates fit all the way: its leg, delay and cost.
        let mut load = job.from.is_none().then_some((0, 0.0, 0.0));
        let [mut to_origin, mut to_goal] = ends(self.tour.start);
        for (index, leg) in self.legs.iter().enumerate() {
            let [from_origin, from_goal] = errands.get(index).map_or([0.0; 2], |it| ends(it.city));
            if leg.room >= needed {
                let mut consider = |load, earlier_delay: f32, earlier_cost: f32, drive: f32| {
                    let pay =
                        job.reward * self.outlook.weight(leg.departure + earlier_delay + drive);
                    let score = pay - earlier_cost - leg.urgency * (drive + from_goal - leg.length);
                    if score > highest {
                        let delivery = index;
                        (best, highest) = (Some(Slot { load, delivery }), score);
                    }
                };
                if let Some((earlier, delay, cost)) = load {
                    consider(earlier, delay, cost, to_goal);
                }
                if job.from.is_some() {
                    consider(index, 0.0, 0.0, to_origin + haul);
                    let delay = to_origin + from_origin - leg.length;
                    if load.is_none_or(|(_, _, cost)| leg.urgency * delay < cost) {
                        load = Some((index, delay, leg.urgency * delay));
                    }
                }
            } else {
                load = None;
            }
            (to_origin, to_goal) = (from_origin, from_goal);
        }
        best
    }
}
