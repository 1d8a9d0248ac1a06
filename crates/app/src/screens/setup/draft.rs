//! The table as it is being set up. It is remembered after every change.

use std::sync::Arc;

use kamionem::{Colour, Deck, Dice, Edition, Hands, Level, Money, Player, Rules, Setup, Variant};
use serde::Serialize;
use serde_json::Value;

use super::names;
use crate::services::storage::local;

/// The number is the version. The value holds a setup as the engine reads it.
const KEY: &str = "setup.1";
pub const FEWEST_PLAYERS: usize = 2;
pub const MOST_PLAYERS: usize = Colour::ALL.len();

/// A ready choice of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Children,
    Short,
    Full,
}

impl Preset {
    pub const ALL: [Self; 3] = [Self::Children, Self::Short, Self::Full];

    fn rules(self) -> Rules {
        let mut rules = Rules::default();
        match self {
            Self::Children => {
                rules.variant = Variant::Simple;
                rules.deck = Deck::Cards(4);
                rules.point_first = false;
                rules.shared_cities = true;
            }
            Self::Short => {}
            Self::Full => rules.deck = Deck::Full,
        }
        rules
    }
}

#[derive(Clone, Serialize)]
pub struct Draft {
    /// With their names as typed.
    pub players: Vec<Player>,
    pub rules: Rules,
    pub dice: Dice,
    pub hands: Hands,
    #[serde(rename = "drawOrder")]
    pub draw_order: bool,
    #[serde(skip)]
    pub edition: Arc<Edition>,
}

/// One change that the screen can make.
#[derive(Clone)]
pub enum Edit {
    Name(usize, String),
    Computer(usize, Option<Level>),
    /// Swaps with whoever has that colour.
    Colour(usize, Colour),
    DrawColours,
    Add(Option<Level>),
    Remove(usize),
    MoveUp(usize),
    DrawOrder(bool),
    Preset(Preset),
    Hands(Hands),
    Dice(Dice),
    Variant(Variant),
    Deck(Deck),
    Fine(Money),
    PointFirst(bool),
    SharedCities(bool),
    Edition(Arc<Edition>),
}

impl Draft {
    /// The last table, or else two people and the short game.
    pub fn recall(edition: Arc<Edition>) -> Self {
        Self::read(&local::get(KEY).unwrap_or_default(), edition)
    }

    pub(super) fn read(stored: &str, edition: Arc<Edition>) -> Self {
        let mut json: Value = serde_json::from_str(stored).unwrap_or_default();
        let draw_order = json
            .as_object_mut()
            .and_then(|fields| fields.remove("drawOrder"));
        let setup = Setup::from_json(&json).unwrap_or_else(|_| Setup::new([""; FEWEST_PLAYERS]));
        Self {
            players: setup.players,
            rules: setup.rules,
            dice: setup.dice,
            hands: setup.hands,
            draw_order: draw_order == Some(Value::Bool(true)),
            edition,
        }
    }

    pub fn remember(&self) {
        // Without storage the table is merely forgotten.
        let _ = local::set(KEY, &serde_json::to_string(self).unwrap_or_default());
    }

    /// Makes a change. One that names a seat which is gone, as a double tap may, does nothing.
    pub fn edit(&mut self, edit: Edit) {
        let players = &mut self.players;
        match edit {
            Edit::Name(seat, _)
            | Edit::Computer(seat, _)
            | Edit::Colour(seat, _)
            | Edit::Remove(seat)
            | Edit::MoveUp(seat)
                if seat >= players.len() => {}
            Edit::Name(seat, name) => players[seat].name = name,
            Edit::Computer(seat, level) => players[seat].computer = level,
            Edit::Colour(seat, colour) => {
                let given_up = players[seat].colour;
                if let Some(owner) = players.iter_mut().find(|player| player.colour == colour) {
                    owner.colour = given_up;
                }
                players[seat].colour = colour;
            }
            Edit::DrawColours => {
                let mut colours = Colour::ALL;
                shuffle(&mut colours);
                for (player, colour) in players.iter_mut().zip(colours) {
                    player.colour = colour;
                }
            }
            Edit::Add(level) => {
                let is_free =
                    |colour: &Colour| players.iter().all(|player| player.colour != *colour);
                if let Some(colour) = Colour::ALL.into_iter().find(is_free) {
                    let mut player = Player::new("", colour);
                    player.computer = level;
                    players.push(player);
                }
            }
            Edit::Remove(_) if players.len() == FEWEST_PLAYERS => {}
            Edit::Remove(seat) => drop(players.remove(seat)),
            Edit::MoveUp(seat) => players.swap(seat, seat.saturating_sub(1)),
            Edit::DrawOrder(on) => self.draw_order = on,
            Edit::Preset(preset) => {
                if preset == Preset::Children {
                    self.hands = Hands::Open;
                } else if self.preset() == Some(Preset::Children) {
                    self.hands = Hands::default();
                }
                self.rules = preset.rules();
            }
            Edit::Hands(hands) => self.hands = hands,
            Edit::Dice(dice) => self.dice = dice,
            Edit::Variant(variant) => self.rules.variant = variant,
            Edit::Deck(deck) => self.rules.deck = deck,
            Edit::Fine(fine) => self.rules.fine = fine,
            Edit::PointFirst(on) => self.rules.point_first = on,
            Edit::SharedCities(on) => self.rules.shared_cities = on,
            Edit::Edition(edition) => self.edition = edition,
        }
    }

    /// The ready choice that these rules amount to, if any.
    pub fn preset(&self) -> Option<Preset> {
        Preset::ALL
            .into_iter()
            .find(|preset| preset.rules() == self.rules)
    }

    pub fn people(&self) -> usize {
        self.players
            .iter()
            .filter(|player| player.computer.is_none())
            .count()
    }

    /// The contracts that would be for sale with this deck.
    pub fn for_sale(&self, deck: Deck) -> usize {
        deck.size(self.players.len(), self.edition.contracts().len())
    }

    /// What the game starts from: everyone named, and the order drawn if that was asked for.
    pub fn setup(&self) -> Setup {
        let mut setup = Setup::new(names::settle(&self.players));
        for (seated, player) in setup.players.iter_mut().zip(&self.players) {
            (seated.colour, seated.computer) = (player.colour, player.computer);
        }
        if self.draw_order {
            shuffle(&mut setup.players);
        }
        (setup.rules, setup.dice, setup.hands) = (self.rules, self.dice, self.hands);
        setup.edition = Some(self.edition.clone());
        setup
    }
}

fn shuffle<T>(items: &mut [T]) {
    for last in 1..items.len() {
        let other = js_sys::Math::random() * (last + 1) as f64;
        items.swap(last, other as usize);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edited(edits: impl IntoIterator<Item = Edit>) -> Draft {
        let mut draft = Draft::read("", Edition::europe());
        edits.into_iter().for_each(|edit| draft.edit(edit));
        draft
    }

    #[test]
    fn the_table_of_version_1_is_read_back() {
        let stored = r#"{"players":[{"name":"Jana","colour":"white","computer":null},{"name":"","colour":"red","computer":"hard"}],"rules":{"variant":"arrival","deck":7,"fine":500,"pointFirst":false,"sharedCities":true},"dice":"table","hands":"flat","drawOrder":true}"#;
        let draft = Draft::read(stored, Edition::europe());
        let completed = stored.replace("true},", r#"true,"refill":"at_once","twoDice":false},"#);
        assert_eq!(serde_json::to_string(&draft).unwrap(), completed);
    }

    #[test]
    fn a_taken_colour_is_swapped() {
        let draft = edited([Edit::Colour(0, Colour::Green), Edit::Add(None)]);
        let colours: Vec<_> = draft.players.iter().map(|player| player.colour).collect();
        assert_eq!(colours, [Colour::Green, Colour::Red, Colour::Blue]);
    }

    #[test]
    fn the_table_keeps_two_to_six_seats() {
        assert_eq!(edited(vec![Edit::Add(None); 9]).players.len(), 6);
        assert_eq!(edited([Edit::Remove(0), Edit::Remove(5)]).players.len(), 2);
    }

    #[test]
    fn only_the_childrens_game_opens_the_hands() {
        let [children, short] = [Preset::Children, Preset::Short].map(Edit::Preset);
        assert_eq!(edited([children.clone()]).hands, Hands::Open);
        assert_eq!(edited([children, short.clone()]).hands, Hands::Passed);
        assert_eq!(edited([Edit::Hands(Hands::Flat), short]).hands, Hands::Flat);
    }
}
