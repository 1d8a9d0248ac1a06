//! Any past position of a game, without playing it from the start each time.

use super::{Entry, Game};
use crate::rules::{Event, Position, State};

/// Entries between two kept positions.
const STRIDE: usize = 64;

/// A game that can be looked at as it was after any number of entries of its
/// [history](Game::history).
///
/// Making one plays the record once. After that, a look takes no longer in a long game than in a
/// short one, unlike [`Game::at`].
///
/// ```
/// use kamionem::{Game, Replay, Seat, Setup};
///
/// let mut game = Game::new(Setup::new(["Jana", "Petr"]))?;
/// game.apply(Seat::FIRST, game.view(Some(Seat::FIRST)).legal_actions()[0])?;
///
/// let replay = Replay::new(game);
/// assert!(replay.state(0).view(None)[Seat::FIRST].space.is_none());
/// assert!(replay.state(1).view(None)[Seat::FIRST].space.is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Replay {
    game: Game,
    /// The start, and the position after each whole stride.
    kept: Vec<Position>,
}

impl Replay {
    /// Prepares `game`, finished or not.
    pub fn new(game: Game) -> Self {
        let mut position = game.start.position();
        let mut kept = vec![position.clone()];
        for stride in 0..game.lines.len() / STRIDE {
            game.play_again(&mut position, stride * STRIDE..(stride + 1) * STRIDE);
            kept.push(position.clone());
        }
        Self { game, kept }
    }

    /// The game as it stands at the end of its record.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The position after the first `entries`, or after all of them.
    pub fn state(&self, entries: usize) -> State<'_> {
        let entries = entries.min(self.game.lines.len());
        let mut position = self.kept[entries / STRIDE].clone();
        self.game
            .play_again(&mut position, entries - entries % STRIDE..entries);
        position.into_state(self.game.edition())
    }

    /// All that had happened after the first `entries`, or after all of them.
    pub fn events(&self, entries: usize) -> &[Event] {
        let next = self.game.lines.get(entries);
        let end = next.map_or(self.game.events.len(), |line| line.events.start);
        &self.game.events[..end]
    }
}

impl Game {
    fn play_again(&self, position: &mut Position, entries: std::ops::Range<usize>) {
        for line in &self.lines[entries] {
            let replayed = match line.entry {
                Entry::Action { seat, action } => {
                    position.apply(self.edition(), seat, action, drop)
                }
                Entry::Finish => position.finish(self.edition(), drop),
                Entry::TakeBack { .. } => Ok(()),
            };
            debug_assert!(replayed.is_ok(), "a record replays as it was played");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Setup, random::Random};

    #[test]
    fn every_moment_is_the_game_as_it_was() {
        let mut setup = Setup::new(["Jana", "Petr", "Eva"]);
        setup.seed = Some(1);
        let (mut game, mut random) = (Game::new(setup).unwrap(), Random::new(1));
        for played in 0..3 * STRIDE {
            let seat = game.to_act().first().unwrap();
            let actions = game.view(Some(seat)).legal_actions();
            game.apply(seat, actions[random.below(actions.len())])
                .unwrap();
            if played == STRIDE {
                assert!(game.take_back(STRIDE - 1));
            }
        }
        game.finish().unwrap();

        let replay = Replay::new(game.clone());
        for entries in 0..game.history().len() + 2 * STRIDE {
            let past = game.at(entries);
            assert_eq!(replay.state(entries), past.state());
            assert_eq!(replay.events(entries), past.events());
        }
    }
}
