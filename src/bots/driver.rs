//! The normal and hard levels: each kind of decision, taken from one plan.

use super::{
    Hint, Why,
    figures::{best, larger, turns},
    goal::{Goal, Purpose},
    navigator::Navigator,
    outlook::{Outlook, Scale},
    roadside,
    tour::{Job, Timetable, Tour},
    trailers,
    world::{World, guess_hands},
};
use crate::{Action, ContractId, Level, Phase, Seat, Space, Step, Variant, View, random::Random};

/// One way to go on: a first errand, and the best tour after it.
pub struct Course {
    pub goal: Goal,
    pub first: ContractId,
    /// Its worth from where the truck stands.
    pub worth: f32,
}

pub struct Driver<'a> {
    pub view: View<'a>,
    pub seat: Seat,
    pub legal: &'a [Action],
    pub level: Level,
    pub world: World<'a>,
    pub outlook: Outlook,
    pub here: Space,
    pub room: i8,
    pub jobs: Vec<Job>,
    pub random: Random,
}

impl<'a> Driver<'a> {
    pub fn new(
        view: View<'a>,
        seat: Seat,
        legal: &'a [Action],
        level: Level,
        random: Random,
    ) -> Self {
        // One guess serves the whole game, so that the plan does not waver from turn to turn.
        let world = World::new(view, Scale::of(view), &guess_hands(view, 0));
        let Tour { start, room, .. } = world.trucks[seat.index()].tour;
        Self {
            view,
            seat,
            legal,
            level,
            outlook: world.outlook(seat.index(), world.cards_left()),
            here: start,
            room,
            jobs: world.jobs(&view[seat].carrying, view.hand(), start),
            world,
            random,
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

    pub fn best_course(
        &self,
        outlook: &Outlook,
        start: Space,
        room: i8,
        jobs: &[Job],
    ) -> Option<Course> {
        best(self.courses(outlook, start, room, jobs), |it| it.worth)
    }

    pub fn plan_worth(&self, outlook: &Outlook, start: Space, room: i8, jobs: &[Job]) -> f32 {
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
        let navigator = Navigator::new(self.view, &goals, turn_cost, depth);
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
}
