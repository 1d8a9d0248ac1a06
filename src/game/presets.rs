//! The ready choices of rules.

use serde::Serialize;

use super::Hands;
use crate::{
    edition::Edition,
    input::InputError,
    rules::{Deck, Refill, Rules, Variant, check_table},
};

/// A ready choice of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Preset {
    /// Which.
    pub id: PresetId,
    /// Its options.
    pub rules: Rules,
    /// How hands are best kept in it.
    pub hands: Hands,
}

/// The name of a ready choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PresetId {
    /// The recommended game: printed rules only, with deliveries refilling the market.
    Standard,
    /// The standard game with the house rule of two dice.
    Express,
    /// The default rules, in which a sale refills the market at once.
    Classic,
    /// A short simple game with open hands.
    Children,
}

impl PresetId {
    /// Its name in JSON.
    pub const fn name(self) -> &'static str {
        ["standard", "express", "classic", "children"][self as usize]
    }
}

/// The ready choices for this many `players` on `edition`, the recommended one first.
///
/// ```
/// use kamionem::{Edition, Game, Setup, presets};
///
/// let mut setup = Setup::new(["Jana", "Petr"]);
/// setup.rules = presets(2, &Edition::europe())?[0].rules;
/// assert!(Game::new(setup).is_ok());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the players are too few or too many for the game or the edition.
pub fn presets(players: usize, edition: &Edition) -> Result<Vec<Preset>, InputError> {
    let classic = Rules::default();
    check_table(edition, players, classic)?;
    let standard = Rules {
        deck: standard_deck(players),
        refill: Refill::OnDelivery,
        ..classic
    };
    let express = Rules {
        two_dice: true,
        ..standard
    };
    let children = Rules {
        variant: Variant::Simple,
        deck: Deck::Cards(4),
        point_first: false,
        shared_cities: true,
        ..classic
    };
    let preset = |id, rules, hands| Preset { id, rules, hands };
    Ok(vec![
        preset(PresetId::Standard, standard, Hands::Passed),
        preset(PresetId::Express, express, Hands::Passed),
        preset(PresetId::Classic, classic, Hands::Passed),
        preset(PresetId::Children, children, Hands::Open),
    ])
}

/// The contracts for sale in the standard game: enough that the first four are a third at most, and
/// few enough for an evening. `arena balance` shows the shape that they give.
fn standard_deck(players: usize) -> Deck {
    Deck::Cards(8 + 2 * players as u32)
}
