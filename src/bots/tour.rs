//! The order of a truck's loads and deliveries, under its capacity.

use arrayvec::ArrayVec;

use super::{mileage::Mileage, outlook::Outlook, timetable::Timetable};
use crate::{ContractId, Space};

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
    pub fn load(&self) -> Option<Errand> {
        self.from.map(|city| Errand {
            contract: self.contract,
            city,
            crates: self.cargo,
            reward: 0.0,
        })
    }

    pub fn delivery(&self) -> Errand {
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
    pub load: usize,
    pub delivery: usize,
}

impl Tour {
    /// A good order for as many of the `jobs` as fit in a tour. Those aboard must come first.
    pub fn plan(
        mileage: &Mileage,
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
            tour.add(mileage, outlook, job);
        }
        tour.polish(mileage, outlook);
        tour
    }

    /// Puts `job` where it does best, and returns whether there was a place for it.
    pub fn add(&mut self, mileage: &Mileage, outlook: &Outlook, job: &Job) -> bool {
        let slot = Timetable::new(mileage, outlook, self).best_slot(job);
        slot.map(|slot| self.insert(job, slot)).is_some()
    }

    pub fn insert(&mut self, job: &Job, slot: Slot) {
        self.errands.insert(slot.delivery, job.delivery());
        if let Some(load) = job.load() {
            self.errands.insert(slot.load, load);
        }
    }

    /// Takes each job out and puts it back where it does best, for as long as that helps.
    pub fn polish(&mut self, mileage: &Mileage, outlook: &Outlook) {
        const PASSES: usize = 3;
        for _ in 0..PASSES {
            if !self.rearrange(mileage, outlook, 1) {
                break;
            }
        }
    }

    /// Polishes with two and three jobs out at a time, which gets past what one at a time cannot.
    pub fn perfect(&mut self, mileage: &Mileage, outlook: &Outlook) {
        for jobs in [3, 2, 4, 3, 2] {
            if self.rearrange(mileage, outlook, jobs) {
                self.polish(mileage, outlook);
            }
        }
    }

    /// Tries putting back each run of this many `jobs`, last first. Returns whether any did better.
    pub fn rearrange(&mut self, mileage: &Mileage, outlook: &Outlook, jobs: usize) -> bool {
        let mut deliveries = self.errands.clone();
        deliveries.retain(|errand| !errand.is_load());
        if deliveries.len() < jobs.max(2) {
            return false;
        }
        let before = self.worth(mileage, outlook);
        let mut worth = before;
        for first in 0..deliveries.len() {
            let mut other = self.clone();
            let run = (first..first + jobs)
                .rev()
                .map(|index| &deliveries[index % deliveries.len()]);
            let taken: ArrayVec<Job, 4> = run.map(|delivery| other.take_out(delivery)).collect();
            // Crates aboard take their room until they have a delivery again.
            let fits = [false, true].into_iter().all(|is_in_hand| {
                let mut jobs = taken.iter().filter(|job| job.from.is_some() == is_in_hand);
                jobs.all(|job| other.add(mileage, outlook, job))
            });
            let other_worth = other.worth(mileage, outlook);
            if fits && other_worth > worth && other.keeps_to_capacity() {
                (*self, worth) = (other, other_worth);
            }
        }
        worth > before
    }

    fn keeps_to_capacity(&self) -> bool {
        let mut room = self.room;
        self.errands.iter().all(|errand| {
            room -= errand.crates;
            room >= 0
        })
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
    pub fn duration(&self, mileage: &Mileage) -> f32 {
        let (mut here, mut time) = (self.start, 0.0);
        for errand in &self.errands {
            time += mileage.turns(here, errand.city);
            here = errand.city;
        }
        time
    }

    /// The pay that it is likely to bring, less what its turns could earn otherwise.
    pub fn worth(&self, mileage: &Mileage, outlook: &Outlook) -> f32 {
        let (mut here, mut time, mut pay) = (self.start, 0.0, 0.0);
        for errand in &self.errands {
            time += mileage.turns(here, errand.city);
            here = errand.city;
            if !errand.is_load() {
                pay += errand.reward * outlook.weight(time);
            }
        }
        pay - outlook.time_cost(time)
    }
}
