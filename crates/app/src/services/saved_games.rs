//! The games on this device, and the ways into one.

use std::cell::Cell;
use std::rc::Rc;

use kamionem::{Game, Setup};
use yew::html::ChildrenProps;
use yew::prelude::*;

use super::context::provide;
use super::route::{Route, Router, use_router};
use super::storage::{GameId, GameStore, Note, Unreadable};
use crate::browser::local_storage;

/// Keeps games and opens them. A handle never goes stale.
#[derive(Clone)]
pub struct SavedGames {
    store: Rc<GameStore>,
    router: Router,
    just_begun: Rc<Cell<Option<GameId>>>,
}

impl SavedGames {
    /// Keeps a game beside the others and opens it.
    pub fn begin(&self, game: Game) {
        self.open_new(self.store.add(game));
    }

    /// The same, with something to [note](Note) of it.
    pub fn begin_noted(&self, game: Game, change: impl FnOnce(&mut Note)) {
        let id = self.store.add(game);
        self.store.change_note(id, change);
        self.open_new(id);
    }

    fn open_new(&self, id: GameId) {
        self.just_begun.set(Some(id));
        // Going back from a game leads home, not to the setup or the lesson that it came from.
        match self.router.route() {
            Route::Setup | Route::Learn(_) => self.router.replace(Route::Game(id)),
            _ => self.router.go(Route::Game(id)),
        }
    }

    /// Whether [`begin`](Self::begin) has only now made this game. It answers yes once.
    pub fn take_just_begun(&self, id: GameId) -> bool {
        self.just_begun.take() == Some(id)
    }

    /// Keeps an imported game, unless the very same is here already, and opens it.
    pub fn adopt(&self, game: Game) {
        let copy = self.store.find_copy(&game);
        self.router
            .go(Route::Game(copy.unwrap_or_else(|| self.store.add(game))));
    }

    /// Begins a new game with the same players, rules and edition. The next player starts it.
    pub fn rematch(&self, game: &Game) {
        let view = game.view(None);
        let mut setup = Setup::new([""; 0]);
        setup.players = game.players().to_vec();
        setup.players.rotate_left(1);
        setup.edition = Some(game.edition().clone());
        (setup.rules, setup.dice, setup.hands) = (view.rules(), view.dice(), game.hands());
        if let Ok(game) = Game::new(setup) {
            self.begin(game);
        }
    }

    /// The game alone, for screens that change nothing.
    pub fn load(&self, id: GameId) -> Result<Rc<Game>, Unreadable> {
        self.store.read(id)
    }

    /// For listing, deleting and playing on.
    pub fn store(&self) -> &Rc<GameStore> {
        &self.store
    }
}

impl PartialEq for SavedGames {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.store, &other.store)
    }
}

/// The games on this device.
#[hook]
pub fn use_saved_games() -> SavedGames {
    use_context().expect("the shell provides every service")
}

#[component]
pub fn SavedGamesProvider(props: &ChildrenProps) -> Html {
    let router = use_router();
    let provided = use_memo((), |()| {
        let store = Rc::new(GameStore::new());
        let other_tabs = local_storage::on_change(Callback::from({
            let store = Rc::clone(&store);
            move |()| store.look_again()
        }));
        let just_begun = Rc::default();
        (
            SavedGames {
                store,
                router,
                just_begun,
            },
            other_tabs,
        )
    });
    provide(provided.0.clone(), props.children.clone())
}
