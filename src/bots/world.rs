//! The game boiled down to tours, balances and cards: what a driver reasons about.

use arrayvec::ArrayVec;

use super::{
    figures::{amount, best, larger, smaller, steps},
    mileage::Mileage,
    outlook::{Outlook, Scale},
    temper::Temper,
    tour::{Job, MAX_ERRANDS, Tour},
};
use crate::{ContractId, ContractSet, Edition, Ending, Level, Rules, Space, State, Trailer, View};

pub type PerSeat<T> = ArrayVec<T, 6>;

#[derive(Clone, Debug)]
pub struct Truck {
    pub tour: Tour,
    /// The turns that the tour takes.
    pub busy: f32,
    /// The contracts that did not fit in the tour.
    pub backlog: u8,
    pub capacity: u8,
    pub balance: f32,
    pub pledged: Option<ContractId>,
    pub misses_turn: bool,
    pub temper: Temper,
}

impl Truck {
    pub fn is_idle(&self) -> bool {
        self.tour.errands.is_empty() && self.backlog == 0
    }

    /// Pays for a trailer. The tour's room is the caller's to settle.
    pub fn buy_trailer(&mut self, size: Trailer) {
        self.balance -= amount(size.price());
        self.capacity += size.capacity();
    }

    /// Puts the errands in the order that suits `outlook`.
    pub fn replan(&mut self, mileage: &Mileage, outlook: &Outlook) {
        self.tour.polish(mileage, outlook);
        self.busy = self.tour.duration(mileage);
    }
}

#[derive(Clone, Debug)]
pub struct World<'a> {
    pub edition: &'a Edition,
    pub mileage: &'a Mileage,
    pub rules: Rules,
    pub scale: Scale,
    pub trucks: PerSeat<Truck>,
    pub market: ArrayVec<ContractId, 4>,
    pub deck_size: usize,
    /// The turns until the last card counts as unsold, once that clock runs.
    pub last_card_clock: Option<u32>,
    /// The turns since a contract was last sold, loaded or delivered.
    pub lull: u32,
}

impl<'a> World<'a> {
    /// The world as `view` shows it, if the seats hold these `hands`.
    pub fn new(view: View<'a>, mileage: &'a Mileage, scale: Scale, hands: &[ContractSet]) -> Self {
        let edition = view.edition();
        let clock = |ending| {
            let countdown = view.countdown().filter(|it| it.ending == ending);
            countdown.map(|it| it.turns_left)
        };
        let patience = u32::from(edition.standstill_rounds()) * view.seats().len() as u32;
        let mut world = Self {
            edition,
            mileage,
            rules: view.rules(),
            scale,
            trucks: ArrayVec::new(),
            market: view.market().iter().copied().collect(),
            deck_size: view.deck_size(),
            last_card_clock: clock(Ending::LastCardUnsold),
            lull: clock(Ending::Standstill).map_or(0, |left| patience.saturating_sub(left)),
        };
        for ((_, haulier), hand) in view.hauliers().zip(hands) {
            let Some(start) = haulier.space else { continue };
            let jobs = world.jobs(&haulier.carrying, hand, start);
            let room = haulier.free_room() as i8;
            let tour = Tour::plan(mileage, &Outlook::TIMELESS, start, room, &jobs);
            let planned = tour.errands.iter().filter(|it| !it.is_load()).count();
            world.trucks.push(Truck {
                busy: tour.duration(mileage),
                tour,
                backlog: (haulier.unfinished() - planned) as u8,
                capacity: haulier.capacity(),
                balance: amount(haulier.balance),
                pledged: haulier.pledged,
                misses_turn: haulier.misses_turn,
                temper: Temper::of(Level::Normal, view.rules().variant),
            });
        }
        world
    }

    /// `contract` as a job that is yet to be loaded.
    #[inline]
    pub fn job(&self, contract: ContractId) -> Job {
        let card = &self.edition[contract];
        Job {
            contract,
            from: Some(card.from),
            to: card.to,
            cargo: card.cargo as i8,
            reward: amount(card.pays) + amount(self.rules.fine),
        }
    }

    /// A player's contracts, with those aboard first.
    ///
    /// Of more than a tour can hold, those farthest from `here` are left out.
    pub fn jobs(&self, carrying: &ContractSet, hand: &ContractSet, here: Space) -> Vec<Job> {
        let aboard = carrying.iter().map(|contract| Job {
            from: None,
            ..self.job(contract)
        });
        let in_hand = hand.iter().map(|contract| self.job(contract));
        let mut jobs: Vec<Job> = aboard.chain(in_hand).collect();
        let remoteness = |job: &Job| {
            let steps = steps(self.edition, here, job.from.unwrap_or(job.to));
            f32::from(steps) + if job.from.is_some() { 1e4 } else { 0.0 }
        };
        while jobs.len() > MAX_ERRANDS / 2 {
            let farthest = best(0..jobs.len(), |&index| remoteness(&jobs[index]));
            jobs.remove(farthest.unwrap_or(0));
        }
        jobs
    }

    pub fn cards_left(&self) -> usize {
        self.market.len() + self.deck_size
    }

    /// How `seat` sees its future, if this many `cards` are still to be sold.
    pub fn outlook(&self, seat: usize, cards: usize) -> Outlook {
        let truck = &self.trucks[seat];
        let (temper, scale) = (&truck.temper, &self.scale);
        let players = self.trucks.len() as f32;
        let cards_each = cards as f32 / players;
        let plenty = cards_each / (cards_each + temper.half_plenty);

        let mut share = temper.turn_worth + temper.turn_worth_among_few / players;
        if truck.is_idle() {
            // The longer nothing happens, the less there is to wait for.
            share *= temper.idle * larger(1.0 - self.lull as f32 / (4.0 * players), 0.0);
        }
        let work = cards_each * (players - 1.0) * temper.work_per_card * scale.haul;
        let respite = temper.respite * scale.haul * plenty;
        let mut horizon = temper.pace * (self.first_idle_rival(seat, work) + respite);
        if let Some(turns) = self.last_card_clock.filter(|_| cards > 0) {
            horizon = smaller(horizon, turns as f32 / players);
        }
        Outlook {
            turn_worth: scale.earnings * (share * plenty + 0.01),
            horizon,
            useful_turns: 1.4 * horizon,
            certainty: 1.0 / (0.8 + temper.doubt * horizon),
            interest: temper.interest * plenty / scale.haul,
            plenty,
            delay: 0.0,
        }
    }

    /// When the first rival runs out of errands, if further `work` always goes to the least busy.
    pub fn first_idle_rival(&self, seat: usize, work: f32) -> f32 {
        let mut level = f32::INFINITY;
        loop {
            let (mut total, mut sharing) = (work, 0.0);
            for (rival, truck) in self.trucks.iter().enumerate() {
                let busy = truck.busy + f32::from(truck.backlog) * self.scale.haul;
                if rival != seat && busy <= level {
                    total += busy;
                    sharing += 1.0;
                }
            }
            if sharing == 0.0 || total / sharing >= level {
                return level;
            }
            level = total / sharing;
        }
    }
}

/// Hands for every seat that agree with all that `view` shows.
pub fn guess_hands(view: View, seed: u64) -> PerSeat<ContractSet> {
    let state = State::sample(view, seed);
    view.seats()
        .iter()
        .map(|seat| *state.view(Some(seat)).hand())
        .collect()
}
