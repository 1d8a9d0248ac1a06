//! How a quick driver drives: by the shortest way to its next errand.

use super::Playout;
use crate::{
    Action, ContractId, Drive, Pips, Seat, Space, Variant,
    bots::{
        dice,
        numbers::{best, larger, steps},
        planner::{Job, Timetable, Tour},
    },
};

impl Playout<'_> {
    pub(super) fn load(&self, seat: Seat) -> Option<Action> {
        let tour = &self.plans[seat.index()].tour;
        let errand = tour
            .errands
            .first()
            .filter(|it| it.is_load() && it.city == tour.start)?;
        Some(Action::Load {
            contract: errand.contract,
        })
    }

    pub(super) fn roll(&mut self, seat: Seat) -> Action {
        if self.view().rules().variant != Variant::Anytime {
            let lures = self
                .view()
                .market()
                .iter()
                .filter_map(|&card| self.lure(seat, card));
            self.notes[seat.index()].lures = lures.collect();
        }
        let (view, (here, goal)) = (self.view(), self.way(seat));
        let edition = view.edition();
        let worth = |&next: &Space| {
            let leads_to = |city| steps(edition, next, city) < steps(edition, here, city);
            let lures = self.notes[seat.index()]
                .lures
                .iter()
                .filter(|lure| leads_to(lure.0));
            self.survey.travel.chance_of_a_face() * lures.map(|lure| lure.1).sum::<f32>()
                - 0.7 * f32::from(steps(edition, next, goal))
        };
        let open = edition
            .neighbours(here)
            .iter()
            .copied()
            .filter(|&next| !view.is_closed(next));
        Action::Roll {
            heading: best(open, worth).filter(|_| view.rules().point_first),
        }
    }

    pub(super) fn keep_die(&mut self, seat: Seat) -> Action {
        let view = self.state.view(None);
        let [one, other] = dice::faces(view, &mut self.random);
        let (here, lures) = (
            self.plans[seat.index()].tour.start,
            &self.notes[seat.index()].lures,
        );
        let is_exact = |pips: &Pips| {
            lures
                .iter()
                .any(|lure| steps(view.edition(), here, lure.0) == u16::from(pips.count()))
        };
        let pips = match view.rules().two_dice {
            true => [one, other]
                .into_iter()
                .find(is_exact)
                .unwrap_or(one.max(other)),
            false => one,
        };
        Action::Die { pips }
    }

    pub(super) fn stop(&self, seat: Seat, drive: Drive) -> Action {
        let (view, (_, goal)) = (self.view_of(seat), self.way(seat));
        let lures = &self.notes[seat.index()].lures;
        let (mut chosen, mut highest) = (goal, f32::MIN);
        view.each_ending(|space, _, kind| {
            let lure = lures
                .iter()
                .find(|lure| lure.0 == space && drive.earns_arrival(kind));
            let worth = lure.map_or(0.0, |lure| lure.1) - self.survey.travel.turns(space, goal);
            if worth > highest {
                (chosen, highest) = (space, worth);
            }
        });
        Action::Move { to: chosen }
    }

    /// Where the truck is, and the city of its next errand. With none, it makes for a card or stays near its last city.
    fn way(&self, seat: Seat) -> (Space, Space) {
        let (view, tour) = (self.view(), &self.plans[seat.index()].tour);
        let (edition, here) = (view.edition(), tour.start);
        let nearness = |&city: &Space| -self.survey.travel.turns(here, city);
        let goal = (tour.errands.first().map(|errand| errand.city))
            .or_else(|| {
                best(
                    view.market().iter().map(|&card| edition[card].from),
                    nearness,
                )
            })
            .or_else(|| best(edition.spaces().take(edition.cities().len()), nearness));
        (here, goal.unwrap_or(here))
    }

    /// The city of `contract` if one roll can reach it, and the turns that a chance to buy there is worth.
    fn lure(&self, seat: Seat, contract: ContractId) -> Option<(Space, f32)> {
        let (prospects, tour) = (self.prospects(), &self.plans[seat.index()].tour);
        let (view, start) = (prospects.view, prospects.view.edition()[contract].from);
        if !(1..=6).contains(&steps(view.edition(), tour.start, start))
            || view[seat].pledged.is_some()
        {
            return None;
        }
        let (outlook, tour) = (
            prospects.outlook_after_sale(seat),
            Tour {
                start,
                ..tour.clone()
            },
        );
        let timetable = Timetable::new(&self.survey.travel, &outlook, &tour);
        let own = prospects.price_up(
            seat,
            &outlook,
            contract,
            timetable.gain(&Job::new(view, contract)),
        );
        let gain = own.gain(prospects.likely_step(seat, contract));
        let turn_cost = larger(timetable.urgency(), 0.5 * self.survey.earnings);
        (gain > 0.0).then_some((start, gain / turn_cost))
    }
}
