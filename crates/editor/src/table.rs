//! The contracts as a table of text.

use kamionem::draft::{CityCell, Contract, Draft};
use kamionem::{Edition, Text};

use crate::names::{Tongue, city_called, city_starting, fold, is_called};
use crate::{numbers, suggest};

/// A column of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    /// The city of loading, 0, or of delivery, 1.
    End(usize),
    /// The crates.
    Cargo,
    /// The pay.
    Pays,
    /// One of the five prices, from 0.
    Price(usize),
    /// What is in the crates.
    Goods,
}

impl Column {
    /// From left to right.
    pub const ALL: [Self; 10] = [
        Self::End(0),
        Self::End(1),
        Self::Cargo,
        Self::Pays,
        Self::Price(0),
        Self::Price(1),
        Self::Price(2),
        Self::Price(3),
        Self::Price(4),
        Self::Goods,
    ];

    /// Whether a flaw in this `field` of a contract is in this column.
    pub fn holds(self, field: &str) -> bool {
        match self {
            // A contract as a whole can be wrong only in having one city at both ends.
            Self::End(end) => field == ["from", "to"][end] || field.is_empty(),
            Self::Cargo => field == "cargo",
            Self::Pays => field == "pays",
            Self::Price(step) => field == "ladder" || field == format!("ladder[{step}]"),
            Self::Goods => field.starts_with("goods"),
        }
    }

    /// What this column shows of `row`.
    pub fn text<'a>(self, draft: &'a Draft, row: &'a Contract, tongue: Tongue) -> &'a str {
        match self {
            Self::End(end) => {
                let cell = &row.ends[end];
                let city = cell.city.and_then(|key| draft.place(key));
                (city.filter(|_| cell.typed.is_empty()))
                    .map_or(&cell.typed, |city| tongue.of(&city.name))
            }
            Self::Cargo => &row.cargo,
            Self::Pays => &row.pays,
            Self::Price(step) => &row.ladder[step],
            Self::Goods => tongue.of(&row.goods),
        }
    }

    /// Takes `text` as it stands. A ladder that was not typed follows the pay.
    pub(crate) fn write(self, draft: &Draft, row: &mut Contract, text: String) {
        match self {
            Self::End(end) => row.ends[end] = CityCell::new(city_called(draft, &text), text),
            Self::Cargo => row.cargo = text,
            Self::Pays => {
                if row.ladder == ladder_for(&row.pays) || row.ladder == ladder_for("") {
                    row.ladder = ladder_for(&text);
                }
                row.pays = text;
            }
            Self::Price(step) => row.ladder[step] = text,
            Self::Goods => row.goods = Text::new(&text, &text),
        }
    }

    /// Makes what was written into what was meant: a city's own name, bare digits, known goods in both languages.
    pub(crate) fn settle(self, draft: &Draft, row: &mut Contract) {
        match self {
            Self::End(end) => {
                let cell = &mut row.ends[end];
                cell.city = cell.city.or_else(|| city_starting(draft, &cell.typed));
                if cell.city.is_some() {
                    cell.typed.clear();
                }
            }
            Self::Cargo => row.cargo = numbers::tidy(&row.cargo),
            Self::Pays => row.pays = numbers::tidy(&row.pays),
            Self::Price(step) => row.ladder[step] = numbers::tidy(&row.ladder[step]),
            Self::Goods => {
                let typed = fold(&row.goods.cs);
                let known = known_goods()
                    .into_iter()
                    .find(|goods| is_called(goods, &typed));
                if let Some(known) = known.filter(|_| row.goods.cs == row.goods.en) {
                    row.goods = known;
                }
            }
        }
    }
}

/// The goods of the Europe edition, which have pictures.
pub fn known_goods() -> Vec<Text> {
    let europe = Edition::europe();
    let goods = europe.contracts().filter_map(|id| europe[id].goods.clone());
    goods.collect()
}

fn ladder_for(pays: &str) -> [String; 5] {
    let ladder = numbers::read_number(pays).and_then(suggest::ladder);
    ladder.map_or_else(Default::default, |prices| {
        prices.map(|price| price.to_string())
    })
}
