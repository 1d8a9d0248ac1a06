//! The services as free functions, for code that does not take them from the context yet.

#![allow(dead_code)]

use std::cell::RefCell;
use std::rc::Rc;

use kamionem::Game;
use yew::prelude::*;

use super::route::{Route, Router, use_router};
use super::saved_games::{SavedGames, use_saved_games};
use super::settings::{SettingsHandle, Tempo, use_settings, use_tempo};
use super::sound::{Sound, Sounds, use_sounds};
use super::storage::{GameId, Unreadable};
use super::workers::{Workers, use_workers};

type All = (Router, SettingsHandle, Tempo, Sounds, Workers, SavedGames);

thread_local! {
    static ALL: RefCell<Option<All>> = const { RefCell::new(None) };
}

#[hook]
pub fn use_ambient() {
    let all = (
        use_router(),
        use_settings(),
        use_tempo(),
        use_sounds(),
        use_workers(),
        use_saved_games(),
    );
    ALL.set(Some(all));
}

fn all() -> All {
    ALL.with_borrow(Clone::clone).expect("the shell is mounted")
}

impl Route {
    pub fn go(&self) {
        all().0.go(self.clone());
    }
    pub fn replace(&self) {
        all().0.replace(self.clone());
    }
    pub fn callback<E: 'static>(self) -> Callback<E> {
        Callback::from(move |_| self.go())
    }
}

pub fn open() {
    all().1.open();
}
pub fn duration(milliseconds: u32) -> u32 {
    all().2.scale(milliseconds)
}
pub fn play(sound: Sound) {
    all().3.play(sound);
}
pub fn workers() -> Workers {
    all().4
}
pub fn begin(game: Game) {
    all().5.begin(game);
}
pub fn rematch(game: &Game) {
    all().5.rematch(game);
}
pub fn load(id: GameId) -> Result<Rc<Game>, Unreadable> {
    all().5.load(id)
}
