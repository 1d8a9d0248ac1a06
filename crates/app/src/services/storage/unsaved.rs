//! Games that the storage refused. They last as long as the page, which warns before it closes.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use js_sys::Reflect;
use kamionem::Game;
use wasm_bindgen::JsValue;

use super::local::Fault;
use super::{GameId, Summary};

#[derive(Clone)]
pub struct Unsaved {
    pub id: GameId,
    pub game: Rc<Game>,
    pub summary: Summary,
    pub fault: Fault,
}

thread_local! {
    static GAMES: RefCell<Vec<Unsaved>> = const { RefCell::new(Vec::new()) };
    static LEAVING: RefCell<Option<EventListener>> = const { RefCell::new(None) };
}

pub fn all() -> Vec<Unsaved> {
    GAMES.with_borrow(Vec::clone)
}

pub fn get(id: GameId) -> Option<Unsaved> {
    GAMES.with_borrow(|games| games.iter().find(|held| held.id == id).cloned())
}

pub fn hold(id: GameId, game: &Rc<Game>, fault: Fault) {
    let held = Unsaved {
        id,
        game: game.clone(),
        summary: Summary::of(game),
        fault,
    };
    change(|games| {
        games.retain(|held| held.id != id);
        games.push(held);
    });
}

pub fn release(id: GameId) {
    if get(id).is_some() {
        change(|games| games.retain(|held| held.id != id));
    }
}

pub fn edit(id: GameId, edit: &dyn Fn(&mut Unsaved)) {
    change(|games| games.iter_mut().filter(|held| held.id == id).for_each(edit));
}

fn change(change: impl FnOnce(&mut Vec<Unsaved>)) {
    GAMES.with_borrow_mut(|games| {
        change(games);
        let at_risk = games.iter().rfind(|held| !held.summary.deleted);
        // After a panic the rescue view can reach nothing in this module.
        let save = at_risk.map_or(JsValue::UNDEFINED, |held| held.game.save().into());
        let _ = Reflect::set(&window(), &"kamionemUnsaved".into(), &save);
        LEAVING.set(at_risk.map(|_| warn_before_leaving()));
    });
}

fn warn_before_leaving() -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&window(), "beforeunload", options, |event| {
        event.prevent_default();
    })
}
