//! Which column of a spreadsheet holds what.

use super::Refusal;
use crate::names::{Tongue, fold};
use crate::{Column, read_number};

/// A table of contracts cannot do without these.
const NEEDED: [Column; 4] = [Column::End(0), Column::End(1), Column::Cargo, Column::Pays];

/// The titles that are understood, [folded](fold) and without blanks.
const TITLES: [(Title, &str); 6] = [
    (
        Title::Of(Column::End(0)),
        "odkud z od start nakladka mistonakladky from origin pickup",
    ),
    (
        Title::Of(Column::End(1)),
        "kam do cil vykladka mistovykladky to destination",
    ),
    (
        Title::Of(Column::Cargo),
        "bedny beden pocetbeden naklad mnozstvi crates cargo",
    ),
    (
        Title::Of(Column::Pays),
        "prepravne odmena platba vyplata pay pays payment freight",
    ),
    (Title::GoodsIn(Tongue::Cs), "zbozi"),
    (Title::GoodsIn(Tongue::En), "goods"),
];
/// What stands beside the number in the title of a price.
const PRICES: &str = "cena nabidka stupen aukce price step bid ladder";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Title {
    Of(Column),
    GoodsIn(Tongue),
}

impl Title {
    fn read(cell: &str) -> Option<Self> {
        // A unit may follow in brackets.
        let title = fold(cell.split(['(', '[']).next()?).replace(' ', "");
        let is_among = |word: &str, words: &str| words.split(' ').any(|known| known == word);
        let price = || {
            let step = ["1", "2", "3", "4", "5"]
                .iter()
                .position(|step| title.contains(step))?;
            let word = title.replacen(|letter: char| letter.is_ascii_digit(), "", 1);
            (word.is_empty() || is_among(&word, PRICES)).then_some(Self::Of(Column::Price(step)))
        };
        let known = TITLES.iter().find(|(_, words)| is_among(&title, words));
        known.map(|(title, _)| *title).or_else(price)
    }
}

pub struct Layout {
    /// Where the contracts may start.
    pub first_row: usize,
    pub ignored: Vec<String>,
    titles: Vec<Option<Title>>,
    has_header: bool,
}

type Rows = Vec<Vec<String>>;

impl Layout {
    /// The first of the `readings` that has a header, or else the first that has a contract.
    pub fn find(readings: &[Rows]) -> Result<(&Rows, Self), Refusal> {
        let first = |layout_at: fn(usize, &[String]) -> Option<Self>| {
            readings.iter().find_map(|rows| {
                let layout = (0..)
                    .zip(rows)
                    .find_map(|(number, cells)| layout_at(number, cells));
                layout.map(|layout| (rows, layout))
            })
        };
        let found = first(Self::by_header).or_else(|| first(Self::by_position));
        let (rows, layout) = found.ok_or(Refusal::NoContracts)?;
        let is_unclear = |column: &Column| match layout.count(Title::Of(*column)) {
            0 => NEEDED.contains(column),
            count => count > 1,
        };
        let unclear = Column::ALL.into_iter().find(is_unclear);
        unclear.map_or(Ok((rows, layout)), |column| Err(Refusal::Unclear(column)))
    }

    fn by_header(number: usize, cells: &[String]) -> Option<Self> {
        let titles: Vec<_> = cells.iter().map(|cell| Title::read(cell)).collect();
        let unknown = cells
            .iter()
            .zip(&titles)
            .filter(|(cell, title)| title.is_none() && !cell.is_empty());
        let layout = Self {
            first_row: number + 1,
            ignored: unknown.map(|(cell, _)| cell.clone()).collect(),
            titles,
            has_header: true,
        };
        let named = NEEDED
            .into_iter()
            .filter(|&column| layout.count(Title::Of(column)) > 0);
        (named.count() >= 2).then_some(layout)
    }

    /// Two names and two numbers, and then the prices or the goods.
    fn by_position(number: usize, cells: &[String]) -> Option<Self> {
        let is_number: Vec<_> = cells
            .iter()
            .map(|cell| read_number(cell).is_some())
            .collect();
        let start = is_number
            .windows(4)
            .position(|four| four == [false, false, true, true])?;
        let has_prices = cells.len() - start > NEEDED.len() + 1;
        let columns = (Column::ALL.into_iter())
            .filter(|column| has_prices || !matches!(column, Column::Price(_)));
        let titles = std::iter::repeat_n(None, start).chain(columns.map(|it| Some(Title::Of(it))));
        Some(Self {
            first_row: number,
            ignored: Vec::new(),
            titles: titles.collect(),
            has_header: false,
        })
    }

    fn count(&self, title: Title) -> usize {
        self.titles
            .iter()
            .filter(|&&other| other == Some(title))
            .count()
    }

    /// A long table may repeat its header on every page.
    pub fn is_header(&self, cells: &[String]) -> bool {
        self.has_header
            && self
                .titled(cells)
                .all(|(title, cell)| Title::read(cell) == Some(title))
            && self.titled(cells).count() >= NEEDED.len()
    }

    /// The cells that mean something, each with its title.
    pub fn titled<'a>(&self, cells: &'a [String]) -> impl Iterator<Item = (Title, &'a str)> {
        let pairs = self.titles.iter().zip(cells);
        pairs.filter_map(|(title, cell)| Some(((*title)?, cell.as_str())))
    }
}

/// The header of an export: [`Column::ALL`], and then the goods in the other language.
pub fn written(tongue: Tongue) -> Vec<String> {
    let titles = match tongue {
        Tongue::Cs => "Odkud;Kam;Bedny;Přepravné;Cena 1;Cena 2;Cena 3;Cena 4;Cena 5;Zboží;Goods",
        Tongue::En => "From;To;Crates;Pay;Price 1;Price 2;Price 3;Price 4;Price 5;Goods;Zboží",
    };
    titles.split(';').map(str::to_owned).collect()
}
