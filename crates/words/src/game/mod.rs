//! The players, places, cards and events of one game, in the reader's language.

mod cards;
mod choices;
mod courses;
mod events;
mod hints;
mod instructions;
#[cfg(test)]
mod kinds;
mod lesson;
mod places;
mod prompts;
mod questions;
#[cfg(test)]
mod tests;

use std::rc::Rc;
use std::sync::Arc;

use kamionem::{Edition, Game, Player, Rules, Seat};

pub use self::lesson::{VARIANTS, coach_sentence, lesson_names, variant_name};
use crate::Language;

const LONGEST_NAME: usize = 24;
const SEAT_NUMBERS: [&str; 6] = ["#1", "#2", "#3", "#4", "#5", "#6"];

/// Puts a game into words. It holds public facts only, and is cheap to clone and compare.
#[derive(Clone, PartialEq)]
pub struct Words {
    pub language: Language,
    edition: Arc<Edition>,
    players: Rc<[Player]>,
    two_dice: bool,
}

impl Words {
    pub fn new(language: Language, edition: Arc<Edition>, players: &[Player]) -> Self {
        Self {
            language,
            edition,
            players: players.into(),
            two_dice: false,
        }
    }

    /// With two dice, a roll is told as the die that was kept.
    pub fn with_rules(self, rules: Rules) -> Self {
        Self {
            two_dice: rules.two_dice,
            ..self
        }
    }

    pub fn of(language: Language, game: &Game) -> Self {
        Self::new(language, game.edition().clone(), game.players())
            .with_rules(game.view(None).rules())
    }

    pub fn edition(&self) -> &Arc<Edition> {
        &self.edition
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.players.len()).filter_map(Seat::new)
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    /// A game made outside the page may have any names, so they are kept to what the screen holds.
    pub fn name(&self, seat: Seat) -> &str {
        let name = self.player(seat).name.trim();
        match name.char_indices().nth(LONGEST_NAME) {
            Some((end, _)) => &name[..end],
            None if name.is_empty() => SEAT_NUMBERS[seat.index()],
            None => name,
        }
    }
}
