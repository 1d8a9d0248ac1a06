//! What one seat means to do.

use super::{
    habits::Habits,
    numbers::PerSeat,
    planner::{Job, Outlook, Tour},
    survey::Survey,
    weights::Weights,
};
use crate::{Level, Seat, State, View};

#[derive(Clone, Debug)]
pub struct Plan<'a> {
    pub tour: Tour,
    /// The turns that its contracts take.
    pub busy: f32,
    /// The contracts that did not fit in the tour.
    pub backlog: usize,
    pub habits: Habits,
    pub weights: &'a Weights,
    /// What it adds to the worth of any card, in average pays.
    pub eagerness: f32,
}

impl Plan<'_> {
    /// The shortest tours, for drivers who judge as the normal level does. The trucks must be placed.
    pub fn for_all(state: &State, survey: &Survey) -> PerSeat<Self> {
        let plan = |seat| Self::new(state.view(Some(seat)), survey, seat);
        state.view(None).seats().iter().filter_map(plan).collect()
    }

    fn new(view: View, survey: &Survey, seat: Seat) -> Option<Self> {
        let haulier = &view[seat];
        let (room, jobs) = (haulier.free_room() as i8, Job::all(view, haulier));
        let tour = Tour::plan(
            &survey.travel,
            &Outlook::TIMELESS,
            haulier.space?,
            room,
            &jobs,
        );
        let mut plan = Self {
            backlog: haulier.unfinished() - tour.jobs(),
            tour,
            busy: 0.0,
            habits: Habits::of(view, seat),
            weights: Weights::of(Level::Normal, view.rules().variant),
            eagerness: 0.0,
        };
        plan.retime(survey);
        Some(plan)
    }

    /// Works [`busy`](Self::busy) out again, after a change to the tour.
    pub fn retime(&mut self, survey: &Survey) {
        self.busy = self.tour.duration(&survey.travel) + self.backlog as f32 * survey.haul;
    }

    /// Strikes out the errands that `seat`, whose `view` it is, has run, in whatever order.
    pub fn catch_up(&mut self, view: View, survey: &Survey, seat: Seat) {
        let haulier = &view[seat];
        self.tour.room = haulier.free_room() as i8;
        self.tour.errands.retain(|errand| match errand.is_load() {
            true => view.hand().contains(errand.contract),
            false => {
                haulier.carrying.contains(errand.contract) || view.hand().contains(errand.contract)
            }
        });
        if (self.backlog > 0 || !self.tour.keeps_to_capacity())
            && let Some(anew) = Self::new(view, survey, seat)
        {
            (self.tour, self.backlog) = (anew.tour, anew.backlog);
        }
    }

    /// The pay that the tour brings within this many `turns`.
    pub fn pay_within(&self, survey: &Survey, turns: f32) -> f32 {
        let (mut here, mut time, mut pay) = (self.tour.start, 0.0, 0.0);
        for errand in &self.tour.errands {
            time += survey.travel.turns(here, errand.city);
            here = errand.city;
            pay += if time <= turns { errand.reward } else { 0.0 };
        }
        pay
    }
}
