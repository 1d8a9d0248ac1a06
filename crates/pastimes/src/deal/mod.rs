//! A game for one person against computers that can be dealt again, on any device.

mod date;
mod link;

use kamionem::{Deck, Edition, Game, Level, Refill, Seat, Setup};
use serde_json::{Value, json};

pub use self::date::Date;
pub use self::link::{Challenge, LONGEST_CODE, LinkError, Sender};
use crate::checksum;

/// These four make every day's deal. Changing one changes all past days, and their links then say so.
const DAILY_EDITION: &str = "czechoslovakia";
const DAILY_PLAYERS: usize = 3;
const DAILY_DECK: Deck = Deck::Cards(8);
const DAILY_RIVALS: Level = Level::Normal;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    /// Leaves nothing to chance. Every seat but the person's has a computer, and none has a name.
    setup: Setup,
    seat: Seat,
}

impl Deal {
    pub fn of_day(date: Date) -> Self {
        let drawn = checksum(&date.to_string());
        let mut setup = Setup::new([""; DAILY_PLAYERS]);
        setup.edition = Edition::built_in()
            .into_iter()
            .find(|edition| edition.id() == DAILY_EDITION);
        (setup.rules.deck, setup.rules.refill) = (DAILY_DECK, Refill::OnDelivery);
        setup.seed = Some((drawn ^ (drawn >> 32)) as u32);
        let seat = Seat::new((drawn % DAILY_PLAYERS as u64) as usize).unwrap_or(Seat::FIRST);
        Self::seating(setup, seat)
    }

    /// The same cards and dice as `game` had, for whoever takes this `seat`. Computers stand in for other people.
    pub fn of_game(game: &Game, seat: Seat) -> Self {
        let mut setup = Setup::from_json(&written_setup(game)).expect("the engine wrote it");
        (setup.dice, setup.hands) = Default::default();
        Self::seating(setup, seat)
    }

    fn seating(mut setup: Setup, seat: Seat) -> Self {
        for (index, player) in setup.players.iter_mut().enumerate() {
            player.name.clear();
            player.computer =
                (index != seat.index()).then(|| player.computer.unwrap_or(DAILY_RIVALS));
        }
        Self { setup, seat }
    }

    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// The game, with each player called as `name` says.
    pub fn start(&self, name: impl Fn(&kamionem::Player) -> String) -> Game {
        let mut setup = self.setup.clone();
        for player in &mut setup.players {
            player.name = name(player);
        }
        Game::new(setup).expect("a deal is checked as it is made, and names are short")
    }

    /// Eight digits that differ if a release would deal this otherwise.
    pub fn check(&self) -> String {
        format!("{:08x}", fingerprint(&self.start(|_| String::new())))
    }
}

/// A number that the map, the cards, their order and the dice decide, and nothing else of a game does.
///
/// It is the computers' seed, so that the same choices in the same deal get the same answers.
pub fn fingerprint(game: &Game) -> u32 {
    let setup = written_setup(game);
    (checksum(&json!([setup["edition"], setup["order"], setup["seed"]]).to_string()) >> 32) as u32
}

/// The setup as a save holds it.
fn written_setup(game: &Game) -> Value {
    let mut save: Value = serde_json::from_str(&game.at(0).save()).unwrap_or_default();
    save["setup"].take()
}
