//! The parts of a game on the screen that playing and replaying share.
//!
//! All of them are drawn from a [`Sight`], so they can show no more than its view holds.

mod bearings;
mod counter;
mod export;
mod freight_note;
mod hands_choice;
mod ledger;
mod lost;
mod market;
mod news;
mod page;
mod roster;
mod scene;
mod standings;

pub use bearings::{Errands, Nearest, nearest};
pub use export::{ExportFile, ExportGame};
pub use freight_note::{freight_note, ladder};
pub use hands_choice::HandsChoice;
use kamionem::{ContractId, Player, Seat, Space, Text, View};
pub use ledger::Ledger;
pub use lost::{Lost, lost};
pub use market::market_head;
pub use news::Detail;
pub use page::{Back, Page, PageHead, page, page_head};
pub use roster::{roster, status_chips};
pub use standings::{standings, winners_in_words};
use yew::Html;

use crate::controls::player_name;
use crate::services::language::ambient::{Language, language, t};

const LONGEST_NAME: usize = 24;
const SEAT_NUMBERS: [&str; 6] = ["#1", "#2", "#3", "#4", "#5", "#6"];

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

    /// A game made outside the page may have any names, so they are kept to what the screen holds.
    pub fn name(self, seat: Seat) -> &'a str {
        let name = self.player(seat).name.trim();
        let end = name
            .char_indices()
            .nth(LONGEST_NAME)
            .map_or(name.len(), |(end, _)| end);
        if name.is_empty() {
            SEAT_NUMBERS[seat.index()]
        } else {
            &name[..end]
        }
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
        let steps = |city| self.view.edition().steps_to_city(space, city).unwrap_or(0);
        let signpost = |city| format!("{}\u{a0}{}", self.city(city), steps(city));
        match self.cities_around(space) {
            (near, _) if near == space => self.city(space).to_owned(),
            (near, Some(far)) => format!("{} · {}", signpost(near), signpost(far)),
            (near, None) => signpost(near),
        }
    }

    /// Where a space is, to end a sentence: "in Prague" or "between Prague and Vienna".
    pub fn whereabouts(self, space: Space) -> String {
        match self.cities_around(space) {
            (near, _) if near == space => t!("place-in", city = self.city(near)),
            (near, Some(far)) => t!(
                "place-between",
                near = self.city(near),
                far = self.city(far)
            ),
            (near, None) => t!("place-near", city = self.city(near)),
        }
    }

    /// The nearest city, and the nearest that does not lie behind it.
    fn cities_around(self, space: Space) -> (Space, Option<Space>) {
        let edition = self.view.edition();
        let cities = edition.spaces().take(edition.cities().len());
        let steps = |from, city| edition.steps_to_city(from, city).unwrap_or(0);
        let near = cities
            .clone()
            .min_by_key(|&city| steps(space, city))
            .unwrap_or(space);
        let lies_behind = |city| steps(space, city) == steps(space, near) + steps(near, city);
        let far = cities
            .filter(|&city| !lies_behind(city))
            .min_by_key(|&city| steps(space, city));
        (near, far)
    }
}

/// An edition's text in the player's language.
pub fn words(text: &Text) -> &str {
    match language() {
        Language::Czech => &text.cs,
        Language::English => &text.en,
    }
}
