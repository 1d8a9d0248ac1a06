//! The points of a record at which a replay stops.

use kamionem::{Entry, Event, Game};

#[derive(Clone, Copy, Default)]
pub struct Stop {
    /// How many entries of the record lead to it.
    pub entries: usize,
    /// How many lead to the ledger's latest line. The ledger is drawn again only when this changes.
    pub booked: usize,
    /// How many actions were taken back here, if any.
    pub taken_back: Option<u32>,
}

/// The first stop is the empty board, and the last is the end of the record.
pub struct Timeline(Vec<Stop>);

impl Timeline {
    pub fn of(game: &Game) -> Self {
        let (mut stops, mut booked) = (vec![Stop::default()], 0);
        let is_booked = |event: &Event| matches!(event, Event::Paid { .. } | Event::Ended { .. });
        for (entries, moment) in (1..).zip(game.history()) {
            let taken_back = match moment.entry {
                Entry::TakeBack { actions, .. } => Some(actions),
                _ => None,
            };
            if taken_back.is_some() || moment.events.iter().any(is_booked) {
                booked = entries;
            }
            if [booked, game.history().len()].contains(&entries)
                || !moment.events.iter().all(is_minor)
            {
                stops.push(Stop {
                    entries,
                    booked,
                    taken_back,
                });
            }
        }
        Self(stops)
    }

    pub fn last(&self) -> usize {
        self.0.len() - 1
    }

    pub fn get(&self, stop: usize) -> Stop {
        self.0[stop]
    }

    /// The latest stop that the first `entries` have reached.
    pub fn stop_at(&self, entries: usize) -> usize {
        self.0.partition_point(|stop| stop.entries <= entries) - 1
    }
}

/// A roll is told with its move, a pass with the next bid, and a new turn with its first deed.
fn is_minor(event: &Event) -> bool {
    matches!(
        event,
        Event::TurnBegan { .. }
            | Event::Rolled { .. }
            | Event::NoEntryMoved { .. }
            | Event::DetourMoved { space: None, .. }
            | Event::Passed { .. }
    )
}

#[cfg(test)]
mod tests {
    use kamionem::{Action, Setup};

    use super::*;

    #[test]
    fn a_plain_turn_is_one_stop_and_any_address_finds_one() {
        let mut setup = Setup::new(["Jana", "Petr"]);
        setup.seed = Some(1);
        let mut game = Game::new(setup).unwrap();
        assert_eq!(Timeline::of(&game).last(), 0);

        // Two trucks are placed. Then: roll, move, end the turn, roll.
        for _ in 0..6 {
            let seat = game.to_act().first().unwrap();
            let mut actions = game.view(Some(seat)).legal_actions();
            actions.retain(|action| {
                !matches!(action, Action::Open { .. } | Action::BuyTrailer { .. })
            });
            game.apply(seat, actions[0]).unwrap();
        }
        let timeline = Timeline::of(&game);
        let stops: Vec<_> = timeline.0.iter().map(|stop| stop.entries).collect();
        assert_eq!(stops, [0, 1, 2, 4, 6]);
        assert_eq!(
            [0, 3, 4, 5, usize::MAX].map(|entries| timeline.stop_at(entries)),
            [0, 2, 3, 3, 4]
        );
    }
}
