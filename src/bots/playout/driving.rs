//! How a quick driver drives: by the shortest way to its next errand.

use super::Playout;
use crate::{
    Action, ContractId, Drive, Pips, Seat, Space, Variant,
    bots::{
        dice,
        numbers::{best, larger, steps},
        planner::{Itinerary, Shipment, Timetable},
    },
};

impl Playout<'_> {
    pub(super) fn load(&self, seat: Seat) -> Option<Action> {
        let itinerary = &self.plans[seat.index()].itinerary;
        let errand = itinerary
            .errands
            .first()
            .filter(|it| it.is_load() && it.city == itinerary.start)?;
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
            self.averages.travel.chance_of_a_face() * lures.map(|lure| lure.1).sum::<f32>()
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
            self.plans[seat.index()].itinerary.start,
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
            let worth = lure.map_or(0.0, |lure| lure.1) - self.averages.travel.turns(space, goal);
            if worth > highest {
                (chosen, highest) = (space, worth);
            }
        });
        Action::Move { to: chosen }
    }

    /// Where the truck is, and the city of its next errand. With none, it makes for a card or stays near its last city.
    fn way(&self, seat: Seat) -> (Space, Space) {
        let (view, itinerary) = (self.view(), &self.plans[seat.index()].itinerary);
        let (edition, here) = (view.edition(), itinerary.start);
        let nearness = |&city: &Space| -self.averages.travel.turns(here, city);
        let goal = (itinerary.errands.first().map(|errand| errand.city))
            .or_else(|| {
                best(
                    view.market().iter().map(|&card| edition[card].from),
                    nearness,
                )
            })
            .or_else(|| best(edition.city_spaces(), nearness));
        (here, goal.unwrap_or(here))
    }

    /// The city of `contract` if one roll can reach it, and the turns that a chance to buy there is worth.
    fn lure(&self, seat: Seat, contract: ContractId) -> Option<(Space, f32)> {
        let (table, itinerary) = (self.table(), &self.plans[seat.index()].itinerary);
        let (view, start) = (table.view, table.view.edition()[contract].from);
        if !(1..=6).contains(&steps(view.edition(), itinerary.start, start))
            || view[seat].pledged.is_some()
        {
            return None;
        }
        let (time_value, itinerary) = (
            table.time_value_after_sale(seat),
            Itinerary {
                start,
                ..itinerary.clone()
            },
        );
        let timetable = Timetable::new(&self.averages.travel, &time_value, &itinerary);
        let own = table.price_up(
            seat,
            &time_value,
            contract,
            timetable.gain(&Shipment::new(view, contract)),
        );
        let gain = own.gain(table.likely_step(seat, contract));
        let turn_cost = larger(timetable.urgency(), 0.5 * self.averages.earnings);
        (gain > 0.0).then_some((start, gain / turn_cost))
    }
}
