//! Where in the page the player is. Routes live in the hash, which also works from `file://`.

use gloo::utils::window;
use yew::prelude::*;

use crate::browser::use_redraw_on;
use crate::services::storage::GameId;

/// A screen, and what it shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    Setup,
    Game(GameId),
    Replay(GameId),
    /// The replay, opened after this many entries of the record.
    ReplayAt(GameId, usize),
    Review(GameId),
    Learn,
    /// The rules, opened at a section if one is named.
    Rules(Option<String>),
    About,
}

impl Route {
    pub fn current() -> Self {
        Self::parse(&window().location().hash().unwrap_or_default())
    }

    /// The route of a hash. One that means nothing leads home.
    fn parse(hash: &str) -> Self {
        let path = hash.trim_start_matches(['#', '/']);
        let (screen, rest) = path.split_once('/').unwrap_or((path, ""));
        match (screen, GameId::parse(rest)) {
            ("new", _) => Self::Setup,
            ("game", Some(id)) => Self::Game(id),
            ("replay", Some(id)) => Self::Replay(id),
            ("replay", None) => Self::parse_moment(rest).unwrap_or(Self::Home),
            ("review", Some(id)) => Self::Review(id),
            ("learn", _) => Self::Learn,
            ("rules", _) => Self::Rules((!rest.is_empty()).then(|| rest.to_owned())),
            ("about", _) => Self::About,
            _ => Self::Home,
        }
    }

    fn parse_moment(path: &str) -> Option<Self> {
        let (id, entries) = path.split_once('/')?;
        Some(Self::ReplayAt(GameId::parse(id)?, entries.parse().ok()?))
    }

    /// The same for all routes that one mounted screen serves.
    pub fn screen_key(&self) -> String {
        match *self {
            Self::ReplayAt(id, _) => Self::Replay(id).href(),
            _ => self.href(),
        }
    }

    /// The address for a link.
    pub fn href(&self) -> String {
        match self {
            Self::Home => "#/".into(),
            Self::Setup => "#/new".into(),
            Self::Game(id) => format!("#/game/{id}"),
            Self::Replay(id) => format!("#/replay/{id}"),
            Self::ReplayAt(id, entries) => format!("#/replay/{id}/{entries}"),
            Self::Review(id) => format!("#/review/{id}"),
            Self::Learn => "#/learn".into(),
            Self::Rules(None) => "#/rules".into(),
            Self::Rules(Some(section)) => format!("#/rules/{section}"),
            Self::About => "#/about".into(),
        }
    }

    /// Goes there, as a link would.
    pub fn go(&self) {
        let _ = window().location().set_hash(&self.href());
        // The browser's own event comes a task later, and a quick second tap would beat it.
        crate::browser::announce(CHANGED);
    }

    /// Goes there, so that Back skips the present screen.
    pub fn replace(&self) {
        let _ = window().location().replace(&self.href());
        crate::browser::announce(CHANGED);
    }

    /// A callback that goes there.
    pub fn callback<E: 'static>(self) -> Callback<E> {
        Callback::from(move |_| self.go())
    }
}

/// The rescue view, which is plain JavaScript and no screen of this crate.
pub const RESCUE: &str = "#/rescue";

const CHANGED: &str = "hashchange";

/// The present route. The component is drawn again when it changes.
#[hook]
pub fn use_route() -> Route {
    use_redraw_on(CHANGED);
    Route::current()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_route_is_read_back_from_its_address() {
        let id = GameId::parse("0a1b2c3d").unwrap();
        for route in [
            Route::Home,
            Route::Setup,
            Route::Game(id),
            Route::Replay(id),
            Route::ReplayAt(id, 42),
            Route::Review(id),
            Route::Learn,
            Route::Rules(None),
            Route::Rules(Some("credit".into())),
            Route::About,
        ] {
            assert_eq!(Route::parse(&route.href()), route);
        }
    }

    #[test]
    fn nonsense_leads_home() {
        for hash in [
            "",
            "#",
            "#/game",
            "#/game/<b>",
            "#/replay/0a1b2c3d/-1",
            "#/nowhere",
        ] {
            assert_eq!(Route::parse(hash), Route::Home);
        }
    }
}
