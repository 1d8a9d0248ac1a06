//! The parts of a game on the screen that playing and replaying share.
//!
//! All of them are drawn from a [`Sight`], so they can show no more than its view holds.

mod bearings;
mod counter;
mod freight_note;
mod ledger;
mod news;
mod roster;
mod scene;
mod standings;

pub use bearings::{Errands, Nearest, nearest};
pub use freight_note::{freight_note, ladder};
use kamionem::{ContractId, Player, Seat, Space, Text, View};
pub use ledger::Ledger;
pub use news::{Detail, effect_picture};
pub use roster::{roster, status_chips};
pub use standings::standings;
use yew::Html;

use crate::i18n::{Language, language, t};
use crate::ui::player_name;

/// A view of a game, with the players whom it is about.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    pub view: View<'a>,
    pub players: &'a [Player],
}

impl<'a> Sight<'a> {
    pub fn player(self, seat: Seat) -> &'a Player {
        &self.players[seat.index()]
    }

    pub fn name(self, seat: Seat) -> &'a str {
        &self.player(seat).name
    }

    /// The name with its badge.
    pub fn name_tag(self, seat: Seat) -> Html {
        player_name(self.name(seat), self.player(seat).colour)
    }

    /// The name of the city on `space`, or nothing.
    pub fn city(self, space: Space) -> &'a str {
        self.view
            .edition()
            .city(space)
            .map_or("", |city| words(&city.name))
    }

    /// "Praha → Mnichov".
    pub fn route(self, contract: ContractId) -> String {
        let contract = &self.view.edition()[contract];
        format!(
            "{}\u{a0}→ {}",
            self.city(contract.from),
            self.city(contract.to)
        )
    }

    /// A city's name, or the two cities that a space lies between with the steps to each.
    pub fn place(self, space: Space) -> String {
        let edition = self.view.edition();
        if edition.is_city(space) {
            return self.city(space).to_owned();
        }
        let cities = edition.spaces().take(edition.cities().len());
        let steps = |from, city| edition.steps_to_city(from, city).unwrap_or(0);
        let near = cities
            .clone()
            .min_by_key(|&city| steps(space, city))
            .unwrap_or(space);
        let lies_behind_near = |city| steps(space, city) == steps(space, near) + steps(near, city);
        let far = cities
            .filter(|&city| !lies_behind_near(city))
            .min_by_key(|&city| steps(space, city));
        let (near_name, near_steps) = (self.city(near), steps(space, near));
        match far {
            Some(far) => t!(
                "place-between",
                near = near_name,
                steps = near_steps,
                far = self.city(far),
                farSteps = steps(space, far)
            ),
            None => t!("place-near", near = near_name, steps = near_steps),
        }
    }
}

/// An edition's text in the player's language.
pub fn words(text: &Text) -> &str {
    match language() {
        Language::Czech => &text.cs,
        Language::English => &text.en,
    }
}
