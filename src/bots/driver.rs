//! The normal and hard levels: each kind of decision, taken from one plan.

use super::{
    Hint, Why,
    bidding::Appraisal,
    figures::{amount, best, in_hundreds, larger, turns},
    navigator::{Goal, Navigator, Purpose},
    outlook::{Outlook, Scale},
    roadside,
    tour::{Job, Timetable, Tour},
    trailers,
    world::World,
};
use crate::{
    Action, Auction, ContractId, Level, Phase, Seat, Space, Step, Trailer, Variant, View,
    random::Random,
};

/// One way to go on: a first errand, and the best tour after it.
struct Course {
    goal: Goal,
    first: ContractId,
    /// Its worth from where the truck stands.
    worth: f32,
}

pub struct Driver<'a> {
    view: View<'a>,
    seat: Seat,
    legal: &'a [Action],
    level: Level,
    world: World<'a>,
    outlook: Outlook,
    here: Space,
    room: i8,
    jobs: Vec<Job>,
}

impl<'a> Driver<'a> {
    pub fn new(
        view: View<'a>,
        seat: Seat,
        legal: &'a [Action],
        level: Level,
        _random: Random,
    ) -> Self {
        // One guess serves the whole game, so that the plan does not waver from turn to turn.
        let world = World::guess(view, Scale::of(view), 0);
        let Tour { start, room, .. } = world.trucks[seat.index()].tour;
        Self {
            view,
            seat,
            legal,
            level,
            outlook: world.outlook(seat.index(), world.cards_left()),
            here: start,
            room,
            jobs: world.jobs(view, seat, start),
            world,
        }
    }

    pub fn advise(&mut self) -> Option<Hint> {
        match self.view.phase() {
            Phase::Auction(auction) => Some(self.bid(auction)),
            Phase::Move(_) => self.stop(),
            Phase::Detour => self.detour(),
            Phase::Offer(offer) => {
                let size = offer.size.capacity() as i8;
                let without = self.room - if offer.seller == self.seat { size } else { 0 };
                Some(trailers::answer(
                    offer,
                    self.seat,
                    self.room_worth(without, size),
                ))
            }
            Phase::AfterMove {
                must_load: true, ..
            } => self.load(true),
            Phase::BeforeRoll => self
                .open()
                .or_else(|| self.buy_trailer())
                .or_else(|| self.load(false))
                .or_else(|| self.roll()),
            _ => self
                .open()
                .or_else(|| self.load(false))
                .or(Some(Why::NothingToDo.to(Action::EndTurn))),
        }
    }

    /// Every errand that could come first for a truck on `start`, each with the best tour after it.
    fn courses(&self, outlook: &Outlook, start: Space, room: i8, jobs: &[Job]) -> Vec<Course> {
        let edition = self.world.edition;
        let course = |first: &Job| {
            let city = first.from.unwrap_or(first.to);
            let arrival = turns(edition, start, city);
            let (mut room, mut pay, mut rest) = (room, 0.0, Vec::with_capacity(jobs.len()));
            for job in jobs {
                if job.from.is_none() && job.to == city {
                    room += job.cargo;
                    pay += job.reward * outlook.weight(arrival);
                } else if job.contract == first.contract {
                    room -= job.cargo;
                    rest.insert(0, Job { from: None, ..*job });
                } else {
                    rest.push(*job);
                }
            }
            if room < 0 {
                return None;
            }
            let later = outlook.after(arrival);
            let tour = Tour::plan(edition, &later, city, room, &rest);
            let worth = pay + tour.worth(edition, &later) - outlook.turn_worth * arrival;
            let purpose = first.from.map_or(Purpose::Deliver, |_| Purpose::Load);
            Some(Course {
                goal: Goal {
                    city,
                    purpose,
                    worth,
                },
                first: first.contract,
                worth,
            })
        };
        jobs.iter().filter_map(course).collect()
    }

    fn best_course(
        &self,
        outlook: &Outlook,
        start: Space,
        room: i8,
        jobs: &[Job],
    ) -> Option<Course> {
        best(self.courses(outlook, start, room, jobs), |it| it.worth)
    }

    fn plan_worth(&self, outlook: &Outlook, start: Space, room: i8, jobs: &[Job]) -> f32 {
        self.best_course(outlook, start, room, jobs)
            .map_or(0.0, |it| it.worth)
    }

    fn load(&self, must: bool) -> Option<Hint> {
        let load = |course: &Course| Action::Load {
            contract: course.first,
        };
        let can_load = |course: &Course| self.legal.contains(&load(course));
        if !self
            .legal
            .iter()
            .any(|it| matches!(it, Action::Load { .. }))
        {
            return None;
        }
        let courses = self.courses(&self.outlook, self.here, self.room, &self.jobs);
        let open = courses.iter().filter(|&course| !must || can_load(course));
        let course = best(open, |it| it.worth).filter(|&course| can_load(course))?;
        let card = &self.world.edition[course.first];
        let (city, pays) = (card.to, card.pays);
        Some(Why::OnTheWay { city, pays }.to(load(course)))
    }

    /// The cities worth driving to, and what each turn on the way costs.
    fn goals(&self) -> (Vec<Goal>, f32) {
        let (edition, me) = (self.world.edition, self.seat.index());
        let tour = &self.world.trucks[me].tour;
        let urgency = Timetable::new(edition, &self.outlook, tour).urgency();
        let turn_cost = larger(urgency, 0.1 * self.world.scale.earnings);
        let mut goals = Vec::new();
        for course in self.courses(&self.outlook, self.here, self.room, &self.jobs) {
            let worth = course.worth + turn_cost * turns(edition, self.here, course.goal.city);
            goals.push(Goal {
                worth,
                ..course.goal
            });
        }
        let errands = goals.len();
        let variant = self.view.rules().variant;
        if variant == Variant::Anytime && errands > 0 {
            return (goals, turn_cost);
        }
        for &contract in self.view.market() {
            let city = edition[contract].from;
            let rivals = match variant {
                Variant::Simple => 0,
                _ => self.world.rivals_limit(me, contract, |_| true),
            };
            let step = Step::new(rivals).unwrap_or(Step::FIRST);
            let gain = larger(self.appraise(contract, city).gain(step), 0.0);
            let onward = goals[..errands]
                .iter()
                .map(|it| it.worth_from(edition, city, turn_cost));
            let worth = gain + onward.reduce(larger).unwrap_or(0.0);
            if errands == 0 || (gain > 0.0 && self.view[self.seat].pledged.is_none()) {
                let purpose = Purpose::Buy;
                goals.push(Goal {
                    city,
                    purpose,
                    worth,
                });
            }
        }
        (goals, turn_cost)
    }

    fn navigate(&self) -> (Navigator<'a>, impl Fn(Space) -> Why) {
        let (goals, turn_cost) = self.goals();
        let depth = if self.level == Level::Hard { 5 } else { 1 };
        let navigator = Navigator::new(self.view, self.seat, &goals, turn_cost, depth);
        let edition = self.world.edition;
        let why = move |space| {
            best(&goals, |goal| goal.worth_from(edition, space, turn_cost))
                .map_or(Why::NoChoice, |goal| goal.why(edition, space))
        };
        (navigator, why)
    }

    fn roll(&self) -> Option<Hint> {
        let (navigator, why) = self.navigate();
        let worth = navigator.headings(self.here);
        let headings = self.legal.iter().filter_map(|action| match *action {
            Action::Roll { heading } => Some(heading),
            _ => None,
        });
        let heading = best(headings, |heading| heading.map_or(0.0, &worth))?;
        Some(why(self.here).to(Action::Roll { heading }))
    }

    fn stop(&self) -> Option<Hint> {
        let (navigator, why) = self.navigate();
        let to = best(self.view.stops(), |stop| navigator.stop_worth(stop))?.space;
        Some(why(to).to(Action::Move { to }))
    }

    fn detour(&self) -> Option<Hint> {
        let mut aims: Vec<(Seat, Space)> = Vec::new();
        let wealth = |seat: Seat| {
            let truck = &self.world.trucks[seat.index()];
            truck.balance + truck.tour.worth(self.world.edition, &self.outlook)
        };
        for seat in self.view.seats().iter() {
            if let Some(errand) = self.world.trucks[seat.index()].tour.errands.first() {
                let richer = aims
                    .iter()
                    .filter(|aim| wealth(aim.0) > wealth(seat))
                    .count();
                aims.insert(richer, (seat, errand.city));
            }
        }
        roadside::detour(self.view, self.seat, &aims)
    }

    /// What `extra` crates of room are worth on top of `room`, for the tour and for cards to come.
    fn room_worth(&self, room: i8, extra: i8) -> f32 {
        let worth = |room| self.plan_worth(&self.outlook, self.here, room, &self.jobs);
        let capacity = f32::from(self.view[self.seat].crates) + f32::from(room);
        let cards_each = self.world.cards_left() as f32 / self.world.trucks.len() as f32;
        let relief = 6.0 / capacity - 6.0 / (capacity + f32::from(extra));
        let later =
            0.2 * relief * relief * 2.5 * cards_each * self.world.scale.pay * 6.0 / capacity;
        larger(worth(room + extra) - worth(room), 0.0) + later
    }

    /// Buys at the last moment: when the next load would not fit otherwise.
    fn buy_trailer(&self) -> Option<Hint> {
        let edition = self.world.edition;
        let is_wanted = |job: &Job| {
            job.cargo > self.room
                && job
                    .from
                    .is_some_and(|city| super::figures::steps(edition, self.here, city) <= 6)
        };
        if !self.jobs.iter().any(is_wanted) {
            return None;
        }
        let deals = Trailer::ALL.into_iter().filter_map(|size| {
            self.view.check(Action::BuyTrailer { size }).ok()?;
            let extra = size.capacity() as i8;
            let next = self.best_course(&self.outlook, self.here, self.room + extra, &self.jobs)?;
            self.jobs
                .iter()
                .find(|job| job.contract == next.first && is_wanted(job))?;
            let worth = self.room_worth(self.room, extra);
            let cost = self
                .world
                .cost(self.seat.index(), &self.outlook, amount(size.price()));
            Some((size, worth, worth - cost))
        });
        let (size, worth, _) = best(deals, |deal| deal.2).filter(|deal| deal.2 > 0.0)?;
        let worth = in_hundreds(worth);
        Some(Why::Trailer { worth }.to(Action::BuyTrailer { size }))
    }

    /// What `contract` is worth to a truck on `start`, with the whole tour planned anew.
    fn appraise(&self, contract: ContractId, start: Space) -> Appraisal {
        let (edition, me) = (self.world.edition, self.seat.index());
        let outlook = self.world.outlook_after_sale(me);
        let mut tour = Tour::plan(edition, &outlook, start, self.room, &self.jobs);
        let without = tour.worth(edition, &outlook);
        let gain = tour
            .add(edition, &outlook, &self.world.job(contract))
            .then(|| {
                tour.polish(edition, &outlook);
                tour.worth(edition, &outlook) - without
            });
        self.world.price_up(me, &outlook, contract, gain)
    }

    fn profit(&self, contract: ContractId, gain: f32) -> Why {
        let (edition, truck) = (self.world.edition, &self.world.trucks[self.seat.index()]);
        let mut tour = truck.tour.clone();
        tour.add(edition, &Outlook::TIMELESS, &self.world.job(contract));
        tour.polish(edition, &Outlook::TIMELESS);
        Why::Profit {
            contract,
            gain: in_hundreds(gain),
            turns: (tour.duration(edition) - truck.busy + 0.5) as u16,
        }
    }

    fn open(&self) -> Option<Hint> {
        let is_free = self.view.rules().variant == Variant::Anytime;
        let openings = self.view.market().iter().filter_map(|&contract| {
            let step = Step::FIRST;
            self.view.check(Action::Open { contract, step }).ok()?;
            let own = self.appraise(contract, self.here);
            let mut step = Step::new(own.limit().min(1))?;
            if is_free {
                let rivals = self
                    .world
                    .rivals_limit(self.seat.index(), contract, |_| true);
                step = Step::new(rivals.min(own.limit())).unwrap_or(step);
            }
            Some((contract, step, own.gain(step)))
        });
        let (contract, step, gain) = best(openings, |opening| opening.2)?;
        Some(
            self.profit(contract, gain)
                .to(Action::Open { contract, step }),
        )
    }

    fn bid(&self, auction: Auction) -> Hint {
        let contract = auction.contract;
        let own = self.appraise(contract, self.here);
        let bidding = |rival| Seat::new(rival).is_some_and(|seat| !auction.passed.contains(seat));
        let rivals = self
            .world
            .rivals_limit(self.seat.index(), contract, bidding);
        let steps = Step::ALL
            .into_iter()
            .filter(|&step| own.gain(step) > 0.0 && self.legal.contains(&Action::Bid { step }));
        match best(steps, |step| -f32::from(step.number().abs_diff(rivals))) {
            Some(step) => self
                .profit(contract, own.gain(step))
                .to(Action::Bid { step }),
            None => {
                let worth = in_hundreds(own.worth);
                Why::TooDear { contract, worth }.to(Action::Pass)
            }
        }
    }
}
