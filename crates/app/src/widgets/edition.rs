//! What is told and shown of an edition in a list.

use std::sync::Arc;

use kamionem::Edition;
use kamionem_map::labels::shortened;
use kamionem_session::setup::player_limit;
use kamionem_store::{MADE_HERE, is_built_in};
use yew::prelude::*;

use crate::map::Thumbnail;
use crate::services::language::{Language, t};

pub fn name(language: Language, edition: &Edition) -> String {
    shortened(
        edition
            .name()
            .map_or(edition.id(), |name| language.text(name)),
    )
}

/// Its size.
pub fn facts(language: Language, edition: &Edition) -> String {
    let contracts = edition.contracts().len();
    let counts = t!(
        language,
        "edition-facts",
        cities = edition.cities().len(),
        spaces = edition.spaces().len(),
        contracts = contracts
    );
    match player_limit(edition) {
        Some(players) => format!(
            "{counts} {}",
            t!(language, "edition-players", players = players)
        ),
        None => counts,
    }
}

/// Its map, very small.
pub fn thumbnail(edition: &Arc<Edition>) -> Html {
    html! { <Thumbnail {edition} /> }
}

/// A few words to go under its thumbnail. The id, which no two kept editions share, tells apart two of one name.
pub fn blurb(language: Language, edition: &Edition) -> String {
    if is_built_in(edition) {
        t!(language, &format!("edition-about-{}", edition.id()))
    } else if edition.id().starts_with(MADE_HERE) {
        t!(language, "edition-own", facts = facts(language, edition))
    } else {
        t!(language, "edition-imported", id = edition.id())
    }
}
