//! What a person leaves to the page: a quiet turn, and bidding up to a limit.

use kamionem::{Action, Event, Planner, Seat, Space, Step, Tour};

use super::Session;
use crate::drive_on::{self, next_step};
use crate::lesson::Lesson;
use crate::model::{plan, sooner};
use crate::{Sequel, Stage};

impl Session {
    pub(super) fn begin_driving_on(&mut self, seat: Seat) {
        if self.visible().may_drive_on(seat) {
            (self.desk.news_from, self.selected) = (self.game.events().len(), None);
            self.driving_on = Some((seat, self.game.events().len()));
        }
    }

    /// Takes the next step of a quiet turn, and says whether there is one under way.
    pub(super) fn drive_on(&mut self) -> bool {
        let Some((seat, since)) = self.driving_on else {
            return false;
        };
        let events = &self.game.events()[since..];
        let has_ended = events
            .iter()
            .any(|event| matches!(event, Event::TurnBegan { .. }));
        let has_new_card = events
            .iter()
            .any(|event| matches!(event, Event::CardShown { .. }));
        let is_read = self.lesson.as_ref().is_some_and(Lesson::is_read);
        let step = match self.tour_of(seat) {
            Some(tour) if !has_ended && !is_read && self.stage() == Stage::Deciding(seat) => {
                next_step(self.game.view(Some(seat)), seat, &tour, has_new_card)
            }
            _ => drive_on::Step::Halt,
        };
        match step {
            drive_on::Step::Play(action) => {
                // Only a move can end the game, and that is asked about on public grounds.
                let is_move = matches!(action, Action::Move { .. });
                if is_move && self.asks_first(seat, action, Sequel::None) {
                    self.driving_on = None;
                } else {
                    self.play(seat, action);
                }
            }
            drive_on::Step::AwaitDie => {}
            drive_on::Step::Halt => self.driving_on = None,
        }
        self.driving_on.is_some() || self.desk.sheet.is_some()
    }

    fn tour_of(&self, seat: Seat) -> Option<Tour> {
        let planner = Planner::new(self.game.view(Some(seat)))?;
        Some(plan(&planner, self.orders[seat.index()].as_ref()))
    }

    /// Brings a stop of the viewer's tour forward.
    pub(super) fn advance_stop(&mut self, index: usize) {
        self.reorder(|planner, tour| sooner(planner, tour, index));
    }

    /// Puts the city that a hint heads for first, so that the tour and the buttons agree with it.
    pub(super) fn head_for(&mut self, city: Space) {
        self.reorder(|planner, tour| {
            let is_first = tour.stops.first()?.city == city;
            (!is_first).then(|| planner.starting_in(city))?
        });
    }

    fn reorder(&mut self, change: impl Fn(&Planner, &Tour) -> Option<Tour>) {
        if let Some(seat) = self.viewer()
            && let Some(planner) = Planner::new(self.game.view(Some(seat)))
            && let Some(order) = self.tour_of(seat).and_then(|tour| change(&planner, &tour))
        {
            self.orders[seat.index()] = (order != planner.shortest()).then_some(order);
        }
    }

    /// Naming the same limit again withdraws it. Either way the person has answered.
    pub(super) fn set_limit(&mut self, seat: Seat, step: Step) {
        let limit = &mut self.limits[seat.index()];
        *limit = (*limit != Some(step)).then_some(step);
        (self.desk.sheet, self.is_rewound) = (None, false);
        if self.people().len() > 1 {
            self.privacy.hide();
        }
    }

    /// The lowest bid within the limit that `seat` has left, or else a pass.
    pub(super) fn bid_within_limit(&self, seat: Seat) -> Option<Action> {
        let (view, limit) = (self.game.view(Some(seat)), self.limits[seat.index()]?);
        let steps = Step::ALL.into_iter().filter(|&step| step <= limit);
        let mut bids = steps.map(|step| Action::Bid { step });
        Some(
            bids.find(|&bid| view.check(bid).is_ok())
                .unwrap_or(Action::Pass),
        )
    }
}
