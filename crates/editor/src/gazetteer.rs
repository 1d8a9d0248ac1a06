//! The cities of Europe, to complete a name from.

use kamionem::Text;
use kamionem::draft::Draft;

use crate::names::{fold, is_called, starts_with};
use crate::suggest::distance;

/// A line is `Czech;English;longitude;latitude`. An English name that is left out is the Czech one.
const CITIES: &str = include_str!("gazetteer.txt");

/// A real city.
#[derive(Clone, Debug, PartialEq)]
pub struct Town {
    /// In both languages.
    pub name: Text,
    /// Longitude and latitude.
    pub at: [f64; 2],
}

/// All of them, the larger ones first.
pub fn towns() -> impl Iterator<Item = Town> {
    CITIES.lines().filter_map(|line| {
        let [cs, en, east, north] = line.split(';').collect::<Vec<_>>().try_into().ok()?;
        Some(Town {
            name: Text::new(cs, if en.is_empty() { cs } else { en }),
            at: [east.parse().ok()?, north.parse().ok()?],
        })
    })
}

/// The one that is called so in either language, with or without accents.
pub fn called(typed: &str) -> Option<Town> {
    let folded = fold(typed);
    towns().find(|town| is_called(&town.name, &folded))
}

/// Those whose name starts so, and that the draft does not have yet.
pub fn starting(draft: &Draft, typed: &str) -> impl Iterator<Item = Town> {
    let folded = fold(typed);
    unused(draft).filter(move |town| starts_with(&town.name, &folded))
}

/// Those within two degrees that the draft does not have yet, the nearest first.
pub fn near(draft: &Draft, at: [f64; 2]) -> impl Iterator<Item = Town> {
    let mut near: Vec<_> = unused(draft)
        .filter(|town| distance(town.at, at) < 2.0)
        .collect();
    near.sort_by(|one, other| distance(one.at, at).total_cmp(&distance(other.at, at)));
    near.into_iter()
}

fn unused(draft: &Draft) -> impl Iterator<Item = Town> {
    towns().filter(|town| draft.cities().all(|city| city.name != town.name))
}

#[cfg(test)]
mod tests {
    use kamionem::Edition;

    use super::*;

    #[test]
    fn every_line_is_a_town_of_its_own_name() {
        assert_eq!(towns().count(), CITIES.lines().count());
        for town in towns() {
            assert_eq!(called(&town.name.cs).as_ref(), Some(&town));
            assert_eq!(called(&town.name.en).as_ref(), Some(&town));
        }
    }

    #[test]
    fn it_knows_europes_cities_and_where_they_are() {
        for city in Edition::europe().cities() {
            let town = called(&city.name.en).unwrap_or_else(|| panic!("{}", city.id));
            assert!(distance(town.at, city.at) < 0.2, "{}", city.id);
        }
    }

    #[test]
    fn a_name_completes_in_either_language_without_accents() {
        let first = |typed| starting(&Draft::new("x"), typed).next().unwrap().name;
        assert_eq!(first("mnich"), Text::new("Mnichov", "Munich"));
        assert_eq!(first("VIEN"), first("vid"));
    }
}
