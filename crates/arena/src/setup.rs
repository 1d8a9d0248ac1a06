//! The options that say what is played.

use std::{path::PathBuf, sync::Arc};

use anyhow::Context;
use clap::Args;
use kamionem::{Deck, Edition, Level, Money, Refill, Rules, Variant, presets};
use kamionem_balance::Ask;

#[derive(Args)]
pub struct EditionOption {
    /// An edition file [default: the built-in Europe]
    #[arg(long, value_name = "FILE")]
    edition: Option<PathBuf>,
}

impl EditionOption {
    pub fn load(&self) -> anyhow::Result<Arc<Edition>> {
        let Some(path) = &self.edition else {
            return Ok(Edition::europe());
        };
        let bytes =
            std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let edition = Edition::parse(bytes)
            .with_context(|| format!("{} is no valid edition", path.display()))?;
        Ok(Arc::new(edition))
    }
}

#[derive(Args)]
pub struct SetupOptions {
    #[command(flatten)]
    pub edition: EditionOption,
    /// Start from a ready choice, which the other options then change: standard, express, classic or children
    #[arg(long, default_value = "classic", value_parser = ["standard", "express", "classic", "children"], hide_possible_values = true)]
    preset: String,
    /// How contracts are bought: anytime, arrival or simple
    #[arg(long, value_parser = parse_variant)]
    variant: Option<Variant>,
    /// The contracts for sale: short, full or a number
    #[arg(long, value_parser = parse_deck)]
    deck: Option<Deck>,
    /// What brings the next card to the market: at_once or on_delivery
    #[arg(long, value_parser = parse_refill)]
    refill: Option<Refill>,
    /// Roll two dice and keep one
    #[arg(long)]
    two_dice: bool,
    /// The fine for each unfinished contract
    #[arg(long, default_value_t = 0, value_name = "HP")]
    fine: i64,
    /// Choose the way after the roll
    #[arg(long)]
    no_point_first: bool,
    /// Let a city hold any number of trucks
    #[arg(long)]
    shared_cities: bool,
    /// Who is asked first when several may bid
    #[arg(long, value_enum, default_value_t)]
    pub ask: Ask,
    /// The seed of the first deal. The others follow it
    #[arg(long, default_value_t = 0)]
    pub seed: u32,
}

impl SetupOptions {
    pub fn rules(&self, players: usize, edition: &Edition) -> anyhow::Result<Rules> {
        let mut presets = presets(players, edition)?.into_iter();
        let preset = presets.find(|preset| preset.id.name() == self.preset);
        let mut rules = preset.context("there is no such preset")?.rules;
        rules.variant = self.variant.unwrap_or(rules.variant);
        rules.deck = self.deck.unwrap_or(rules.deck);
        rules.refill = self.refill.unwrap_or(rules.refill);
        rules.fine = Money::new(self.fine);
        rules.two_dice |= self.two_dice;
        rules.point_first &= !self.no_point_first;
        rules.shared_cities |= self.shared_cities;
        Ok(rules)
    }
}

const REFILLS: [(&str, Refill); 2] = [
    ("at_once", Refill::AtOnce),
    ("on_delivery", Refill::OnDelivery),
];

pub fn parse_refill(text: &str) -> Result<Refill, &'static str> {
    let found = REFILLS.iter().find(|(name, _)| *name == text);
    found.map(|it| it.1).ok_or("use at_once or on_delivery")
}

pub const VARIANTS: [(&str, Variant); 3] = [
    ("anytime", Variant::Anytime),
    ("arrival", Variant::Arrival),
    ("simple", Variant::Simple),
];

pub fn parse_variant(text: &str) -> Result<Variant, &'static str> {
    let found = VARIANTS.iter().find(|(name, _)| *name == text);
    found.map(|it| it.1).ok_or("use anytime, arrival or simple")
}

pub fn parse_deck(text: &str) -> Result<Deck, &'static str> {
    match (text, text.parse()) {
        ("short", _) => Ok(Deck::Short),
        ("full", _) => Ok(Deck::Full),
        (_, Ok(cards @ 1..)) => Ok(Deck::Cards(cards)),
        _ => Err("use short, full or a number from 1"),
    }
}

pub fn parse_level(text: &str) -> Result<Level, &'static str> {
    let found = Level::ALL.iter().find(|level| level.name() == text);
    found.copied().ok_or("use easy, normal or hard")
}

/// Accepts a number of games whose results fit in memory.
pub fn games_parser() -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(1..=1_000_000)
}
