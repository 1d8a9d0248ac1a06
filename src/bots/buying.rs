//! How the normal and hard levels spend money. Hard lets a [`race`] overrule what normal would do.

use super::{
    Hint, Why,
    bidding::Appraisal,
    driver::Driver,
    figures::{amount, best, in_hundreds, larger, steps},
    outlook::Outlook,
    search::race,
    tour::{Job, Tour},
};
use crate::{
    Action, Auction, ContractId, Haulier, Level, Phase, Seat, Space, Step, Trailer, Variant,
};

/// The loss, in average pays, up to which a purchase is still worth a search.
const DOUBTFUL: f32 = 0.35;
/// After this many rounds in which nothing happens, hard too buys whatever pays.
const LONGEST_WAIT: u32 = 5;

impl Driver<'_> {
    /// What `contract` is worth to a truck on `start`, with the whole tour planned anew.
    pub fn appraise(&self, contract: ContractId, start: Space) -> Appraisal {
        let (edition, me) = (self.world.edition, self.seat.index());
        let outlook = self.world.outlook_after_sale(me);
        let mut tour = Tour::plan(edition, &outlook, start, self.room, &self.jobs);
        let without = tour.worth(edition, &outlook);
        let fits = tour.add(edition, &outlook, &self.world.job(contract));
        let gain = fits.then(|| {
            tour.polish(edition, &outlook);
            tour.worth(edition, &outlook) - without
        });
        self.world.price_up(me, &outlook, contract, gain)
    }

    pub fn open(&mut self) -> Option<Hint> {
        let (mut usual, mut highest, mut choices) = (Action::Pass, 0.0, vec![Action::Pass]);
        for &contract in self.view.market() {
            let opening = |step| Action::Open { contract, step };
            if !self.legal.contains(&opening(Step::FIRST)) {
                continue;
            }
            let own = self.appraise(contract, self.here);
            let mut shut_out = 1;
            if self.view.rules().variant == Variant::Anytime {
                shut_out = self
                    .world
                    .rivals_limit(self.seat.index(), contract, |_| true)
                    .max(1);
            }
            if let Some(step) = Step::new(shut_out.min(own.limit()))
                && own.gain(step) > highest
            {
                (usual, highest) = (opening(step), own.gain(step));
            }
            let plausible = Step::ALL.into_iter().filter(|&step| {
                let is_near =
                    step.number() <= shut_out + 1 && step.number() + 1 >= shut_out.min(own.limit());
                is_near
                    && self.is_doubtful(&own, contract, step)
                    && self.legal.contains(&opening(step))
            });
            choices.extend(plausible.map(opening));
        }
        // After a stop on the road, little has changed since the look at the market before the roll.
        let is_news =
            self.view.phase() == Phase::BeforeRoll || self.world.edition.is_city(self.here);
        if !is_news && usual == Action::Pass {
            return None;
        }
        match self.decide(usual, &choices) {
            action @ Action::Open { contract, step } => {
                Some(self.why_buy(contract, step).to(action))
            }
            _ => None,
        }
    }

    pub fn bid(&mut self, auction: Auction) -> Hint {
        let contract = auction.contract;
        let own = self.appraise(contract, self.here);
        let bidding = |rival| Seat::new(rival).is_some_and(|seat| !auction.passed.contains(seat));
        let shut_out = self
            .world
            .rivals_limit(self.seat.index(), contract, bidding);
        let bid = |step| Action::Bid { step };
        let legal = || {
            Step::ALL
                .into_iter()
                .filter(|&step| self.legal.contains(&bid(step)))
        };
        let gainful = legal().filter(|&step| own.gain(step) > 0.0);
        let usual = best(gainful, |step| -f32::from(step.number().abs_diff(shut_out)));
        // A bid that a rival is likely to top needs no gain of its own.
        let plausible = legal()
            .filter(|&step| step.number() <= shut_out || self.is_doubtful(&own, contract, step));
        let choices: Vec<Action> = plausible.map(bid).chain([Action::Pass]).collect();
        match self.decide(usual.map_or(Action::Pass, bid), &choices) {
            action @ Action::Bid { step } => self.why_buy(contract, step).to(action),
            _ => {
                let worth = in_hundreds(own.worth);
                Why::TooDear { contract, worth }.to(Action::Pass)
            }
        }
    }

    /// Whether a search might find the purchase good. The last cards decide when the game ends.
    fn is_doubtful(&self, own: &Appraisal, contract: ContractId, step: Step) -> bool {
        let price = amount(self.world.edition[contract].price(step));
        let is_last = self.world.cards_left() <= 2 && step == Step::FIRST;
        own.gain(step) > -DOUBTFUL * self.world.scale.pay - if is_last { 2.0 * price } else { 0.0 }
    }

    fn decide(&mut self, usual: Action, choices: &[Action]) -> Action {
        let has_waited = self.world.lull > LONGEST_WAIT * self.world.trucks.len() as u32;
        if self.level != Level::Hard || (has_waited && usual != Action::Pass) {
            return usual;
        }
        race(
            self.view,
            self.seat,
            self.world.scale,
            usual,
            choices,
            &mut self.random,
        )
    }

    fn why_buy(&self, contract: ContractId, step: Step) -> Why {
        let (edition, truck) = (self.world.edition, &self.world.trucks[self.seat.index()]);
        let gain = self.appraise(contract, self.here).gain(step);
        if gain <= 0.0 {
            let is_wanted = self
                .world
                .rivals_limit(self.seat.index(), contract, |_| true)
                > 0;
            return if self.world.deck_size == 0 && !is_wanted {
                Why::Timing { contract }
            } else {
                Why::Contest { contract }
            };
        }
        let mut tour = truck.tour.clone();
        tour.add(edition, &Outlook::TIMELESS, &self.world.job(contract));
        tour.polish(edition, &Outlook::TIMELESS);
        Why::Profit {
            contract,
            gain: in_hundreds(larger(gain, 100.0)),
            turns: (tour.duration(edition) - truck.busy + 0.5) as u16,
        }
    }

    /// What `extra` crates of room are worth on top of `room`, for the tour and for cards to come.
    pub fn room_worth(&self, room: i8, extra: i8) -> f32 {
        let worth = |room| self.plan_worth(&self.outlook, self.here, room, &self.jobs);
        let capacity = f32::from(self.view[self.seat].crates) + f32::from(room);
        let crowding = |capacity: f32| {
            let share = f32::from(Haulier::TRUCK_CAPACITY) / capacity;
            share * share * share
        };
        let relief = crowding(capacity) - crowding(capacity + f32::from(extra));
        let cards_each = self.world.cards_left() as f32 / self.world.trucks.len() as f32;
        let temper = &self.world.trucks[self.seat.index()].temper;
        let later = temper.room * relief * cards_each * self.world.scale.pay;
        larger(worth(room + extra) - worth(room), 0.0) + later
    }

    /// Buys at the last moment: when the next load is within a roll and would not fit.
    pub fn buy_trailer(&mut self) -> Option<Hint> {
        let is_near = |city| steps(self.world.edition, self.here, city) <= 6;
        let needs_room = |job: &Job| job.cargo > self.room && job.from.is_some_and(is_near);
        let (mut usual, mut highest, mut choices) = (Action::Pass, 0.0, vec![Action::Pass]);
        for size in Trailer::ALL {
            let (action, extra) = (Action::BuyTrailer { size }, size.capacity() as i8);
            if !self.legal.contains(&action) || !self.jobs.iter().any(needs_room) {
                continue;
            }
            let next = self.best_course(&self.outlook, self.here, self.room + extra, &self.jobs)?;
            if self
                .jobs
                .iter()
                .any(|job| job.contract == next.first && needs_room(job))
            {
                let cost = self
                    .world
                    .cost(self.seat.index(), &self.outlook, amount(size.price()));
                let gain = self.room_worth(self.room, extra) - cost;
                if gain > highest {
                    (usual, highest) = (action, gain);
                }
                choices.extend((gain > -0.5 * cost).then_some(action));
            }
        }
        let action @ Action::BuyTrailer { size } = self.decide(usual, &choices) else {
            return None;
        };
        let worth = self.room_worth(self.room, size.capacity() as i8);
        let worth = in_hundreds(worth).max(size.price());
        Some(Why::Trailer { worth }.to(action))
    }
}
