//! The normal and hard levels: each kind of decision, taken from one plan.

use super::{
    Hint, Why,
    course::Course,
    figures::{best, larger, turns},
    goal::Goal,
    mileage::Mileage,
    navigator::Navigator,
    outlook::{Outlook, Scale},
    roadside,
    temper::Temper,
    timetable::Timetable,
    tour::{Job, Tour},
    trailers,
    world::{World, guess_hands},
};
use crate::{Action, Level, Phase, Seat, Space, Variant, View, random::Random};

/// What a turn is worth in the race for the market's cards, as a share of what hauling earns in one.
const HASTE: f32 = 0.5;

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
        mileage: &'a Mileage,
        seat: Seat,
        legal: &'a [Action],
        level: Level,
        random: Random,
    ) -> Self {
        // One guess serves the whole game, so that the plan does not waver from turn to turn.
        let mut world = World::new(view, mileage, Scale::of(view), &guess_hands(view, 0));
        world.trucks[seat.index()].temper = Temper::of(level, view.rules().variant);
        let outlook = world.outlook(seat.index(), world.cards_left());
        let truck = &mut world.trucks[seat.index()];
        let Tour { start, room, .. } = truck.tour;
        if level == Level::Hard {
            truck.tour.polish(mileage, &outlook);
            truck.tour.perfect(mileage, &outlook);
            truck.busy = truck.tour.duration(mileage);
        }
        Self {
            view,
            seat,
            legal,
            level,
            outlook,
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
                    self.trailer_worth(without, offer.size),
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

    fn load(&mut self, must: bool) -> Option<Hint> {
        let load = |course: &Course| Action::Load {
            contract: course.first,
        };
        let legal = self.legal;
        let can_load = |course: &Course| legal.contains(&load(course));
        if !self
            .legal
            .iter()
            .any(|it| matches!(it, Action::Load { .. }))
        {
            return None;
        }
        let courses = if must {
            self.courses(self.room)
        } else {
            self.chosen_courses()
        };
        let open = courses.iter().filter(|&course| !must || can_load(course));
        let course = best(open, |it| it.goal.worth).filter(|&course| can_load(course))?;
        let card = &self.world.edition[course.first];
        let (city, pays) = (card.to, card.pays);
        Some(Why::OnTheWay { city, pays }.to(load(course)))
    }

    /// The cities worth driving to, and what each turn on the way costs.
    fn goals(&mut self) -> (Vec<Goal>, f32) {
        let (edition, me) = (self.world.edition, self.seat.index());
        let tour = &self.world.trucks[me].tour;
        let urgency = Timetable::new(self.world.mileage, &self.outlook, tour).urgency();
        let variant = self.view.rules().variant;
        let is_hunting = variant != Variant::Anytime && !self.view.market().is_empty();
        let least = if is_hunting { HASTE } else { 0.1 };
        let turn_cost = larger(urgency, least * self.world.scale.earnings);
        let mut goals = Vec::new();
        for course in self.chosen_courses() {
            let worth = course.goal.worth + turn_cost * turns(edition, self.here, course.goal.city);
            goals.push(Goal {
                worth,
                ..course.goal
            });
        }
        if variant != Variant::Anytime || goals.is_empty() {
            goals.extend(self.bargains(&goals, turn_cost));
        }
        (goals, turn_cost)
    }

    fn navigate(&mut self) -> (Navigator<'a>, impl Fn(Space) -> Why + use<'a>) {
        let (goals, turn_cost) = self.goals();
        let depth = if self.level == Level::Hard { 3 } else { 1 };
        let faith = self.world.trucks[self.seat.index()].temper.faith;
        let navigator = Navigator::new(self.view, &goals, turn_cost, depth, faith);
        let edition = self.world.edition;
        let why = move |space| {
            best(&goals, |goal| goal.worth_from(edition, space, turn_cost))
                .map_or(Why::NoChoice, |goal| goal.why(edition, space))
        };
        (navigator, why)
    }

    fn roll(&mut self) -> Option<Hint> {
        let (navigator, why) = self.navigate();
        let worth = navigator.headings(self.here);
        let headings = self.legal.iter().filter_map(|action| match *action {
            Action::Roll { heading } => Some(heading),
            _ => None,
        });
        let heading = best(headings, |heading| heading.map_or(0.0, &worth))?;
        Some(why(self.here).to(Action::Roll { heading }))
    }

    fn stop(&mut self) -> Option<Hint> {
        let (navigator, why) = self.navigate();
        let to = best(self.view.stops(), |stop| navigator.stop_worth(stop))?.space;
        Some(why(to).to(Action::Move { to }))
    }

    fn detour(&self) -> Option<Hint> {
        let mut aims: Vec<(Seat, Space)> = Vec::new();
        let wealth = |seat: Seat| {
            let truck = &self.world.trucks[seat.index()];
            truck.balance + truck.tour.worth(self.world.mileage, &self.outlook)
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
