//! Games that the storage refused. They last as long as the page.

use std::cell::RefCell;
use std::rc::Rc;

use kamionem::Game;

use super::{GameId, Summary};
use crate::browser::local_storage::Fault;
use crate::browser::{Listener, boot, window};

#[derive(Clone)]
pub struct Unsaved {
    pub id: GameId,
    pub game: Rc<Game>,
    pub save: Rc<str>,
    pub summary: Summary,
    pub fault: Fault,
}

#[derive(Default)]
pub struct UnsavedGames {
    games: RefCell<Vec<Unsaved>>,
    closing_guard: RefCell<Option<Listener>>,
}

impl UnsavedGames {
    pub fn ids(&self) -> Vec<GameId> {
        self.games.borrow().iter().map(|held| held.id).collect()
    }

    pub fn get(&self, id: GameId) -> Option<Unsaved> {
        self.games
            .borrow()
            .iter()
            .find(|held| held.id == id)
            .cloned()
    }

    pub fn hold(&self, game: Unsaved) {
        self.change(|games| {
            games.retain(|held| held.id != game.id);
            games.push(game);
        });
    }

    pub fn release(&self, id: GameId) {
        if self.get(id).is_some() {
            self.change(|games| games.retain(|held| held.id != id));
        }
    }

    pub fn edit(&self, id: GameId, edit: impl Fn(&mut Unsaved)) {
        self.change(|games| games.iter_mut().filter(|held| held.id == id).for_each(edit));
    }

    fn change(&self, change: impl FnOnce(&mut Vec<Unsaved>)) {
        let mut games = self.games.borrow_mut();
        change(&mut games);
        let at_risk = games.iter().filter(|held| !held.summary.deleted);
        let saves: Vec<&str> = at_risk.map(|held| &*held.save).collect();
        boot::offer_for_rescue(&saves);
        self.closing_guard
            .replace((!saves.is_empty()).then(window::ask_before_closing));
    }
}
