//! What is told of an edition in a list.

use kamionem::Edition;

use crate::map::shortened;
use crate::services::editions::kept;
use crate::services::language::{Language, t};

/// Each player is dealt this many contracts, and one more must be left for sale.
const HAND: usize = 3;

pub fn name(language: Language, edition: &Edition) -> String {
    shortened(
        edition
            .name()
            .map_or(edition.id(), |name| language.text(name)),
    )
}

/// Its origin and size. The id, which no two kept editions share, tells apart two of one name.
pub fn facts(language: Language, edition: &Edition) -> String {
    let contracts = edition.contracts().len();
    let counts = t!(
        language,
        "edition-facts",
        cities = edition.cities().len(),
        spaces = edition.spaces().len(),
        contracts = contracts
    );
    let origin = if kept::is_built_in(edition) {
        t!(language, "edition-built-in")
    } else {
        t!(language, "edition-imported", id = edition.id())
    };
    match (contracts - 1) / HAND {
        players @ ..6 => format!(
            "{origin} {counts} {}",
            t!(language, "edition-players", players = players)
        ),
        _ => format!("{origin} {counts}"),
    }
}
