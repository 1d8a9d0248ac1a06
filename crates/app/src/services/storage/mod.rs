//! What the page keeps on the device. `docs/keeping-games.md` describes the layout.

mod autosave;
mod entry;
mod id;
pub mod local;
mod pack;
pub mod shelf;
pub mod tabs;
mod unsaved;

use std::cell::Cell;
use std::rc::Rc;

use gloo::utils::window;
use js_sys::Reflect;
use kamionem::{Game, Setup};

pub use autosave::{Autosave, Refusal};
pub use entry::{Summary, Unreadable};
pub use id::GameId;

use crate::services::route::Route;

thread_local! {
    static JUST_BEGUN: Cell<Option<GameId>> = const { Cell::new(None) };
}

/// Keeps a game beside the others and opens it.
pub fn begin(game: Game) {
    let id = keep(game);
    JUST_BEGUN.set(Some(id));
    // Going back from a game leads home, not to the setup or the lesson that it came from.
    match Route::current() {
        Route::Setup | Route::Learn => Route::Game(id).replace(),
        _ => Route::Game(id).go(),
    }
}

/// Whether [`begin`] has only now made this game. It answers yes once.
pub fn take_just_begun(id: GameId) -> bool {
    JUST_BEGUN.take() == Some(id)
}

/// Keeps an imported game, unless the very same is here already, and opens it.
pub fn adopt(game: Game) {
    let id = shelf::find_copy(&game).unwrap_or_else(|| keep(game));
    Route::Game(id).go();
}

/// Begins a new game with the same players, rules and edition.
pub fn rematch(game: &Game) {
    let view = game.view(None);
    let mut setup = Setup::new([""; 0]);
    setup.players = game.players().to_vec();
    setup.edition = Some(game.edition().clone());
    (setup.rules, setup.dice, setup.hands) = (view.rules(), view.dice(), game.hands());
    if let Ok(game) = Game::new(setup) {
        begin(game);
    }
}

fn keep(game: Game) -> GameId {
    let id = shelf::unused_id();
    // On a fault the game stays in memory, and its screen says so.
    let _ = Autosave::new(id).save(&Rc::new(game));
    ask_to_persist();
    id
}

/// Asks the browser not to clear the storage when the device runs short of space.
fn ask_to_persist() {
    let navigator = window().navigator();
    // Pages served over plain HTTP have no `navigator.storage`.
    if Reflect::has(&navigator, &"storage".into()) == Ok(true)
        && let Ok(answer) = navigator.storage().persist()
    {
        // Awaited, so that a refusal is no unhandled rejection.
        let answer = wasm_bindgen_futures::JsFuture::from(answer);
        wasm_bindgen_futures::spawn_local(async { drop(answer.await) });
    }
}
