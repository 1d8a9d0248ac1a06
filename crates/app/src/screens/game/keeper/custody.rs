//! One game as this tab holds it: whether it plays or watches, and where the game is kept.
//!
//! A tab plays until another proves to be alive, since a token in the storage may have been left
//! by an app that was killed. Methods that return `bool` say whether the screen must change.

use std::mem;
use std::rc::Rc;

use kamionem::Game;

use crate::services::storage::{GameId, GameStore, Holder, Opened, Refusal, Source, Unreadable};

pub struct Held {
    /// The game as it is at this moment.
    pub opened: Opened,
    /// The game as it was read from the storage.
    pub start: Rc<Game>,
}

pub struct Custody {
    store: Rc<GameStore>,
    id: GameId,
    held: Result<Held, Unreadable>,
    is_watching: bool,
    /// Whether the tab that plays has been silent since the last roll call.
    awaits_answer: bool,
    restarts: u32,
}

impl Custody {
    pub fn new(store: Rc<GameStore>, id: GameId) -> Self {
        let held = open(&store, id);
        let mut custody = Self {
            store,
            id,
            held,
            is_watching: false,
            awaits_answer: false,
            restarts: 0,
        };
        if custody.held.is_ok() {
            custody.store.tab.knock(id);
            custody.look_again();
            custody.retry_saving();
        }
        custody
    }

    pub fn held(&self) -> Result<&Held, Unreadable> {
        self.held.as_ref().map_err(|why| *why)
    }

    pub fn is_watching(&self) -> bool {
        self.is_watching
    }

    /// How often the game screen has had to start over from the storage.
    pub fn restarts(&self) -> u32 {
        self.restarts
    }

    pub fn save(&mut self, game: Rc<Game>) -> bool {
        let Ok(Held { opened, .. }) = &mut self.held else {
            return false;
        };
        let source = match opened.autosave.save(&game) {
            Ok(()) => Source::Latest,
            Err(Refusal::Storage(fault)) => Source::Memory(fault),
            Err(Refusal::Overtaken) => return self.look_again(),
        };
        self.store.tab.claim(self.id);
        opened.game = game;
        mem::replace(&mut opened.source, source) != source
    }

    /// The storage may have room again for a game that it refused.
    pub fn retry_saving(&mut self) -> bool {
        match &self.held {
            Ok(Held { opened, .. }) if matches!(opened.source, Source::Memory(_)) => {
                self.save(Rc::clone(&opened.game))
            }
            _ => false,
        }
    }

    /// Follows what other tabs have done, and answers a knock.
    pub fn look_again(&mut self) -> bool {
        let Ok(held) = &self.held else {
            return false;
        };
        let is_overtaken = held.opened.autosave.is_overtaken();
        let holder = self.store.tab.holder(self.id);
        self.awaits_answer &= holder == Holder::Unanswered;
        match (self.is_watching, holder) {
            (true, _) if is_overtaken => self.held = open(&self.store, self.id),
            (true, _) => return false,
            (false, Holder::AnotherTab) => self.restart(true),
            (false, _) => {
                if holder != Holder::Unanswered {
                    self.store.tab.claim(self.id);
                }
                if !is_overtaken {
                    return false;
                }
                self.restart(false);
            }
        }
        true
    }

    /// Takes the game from a tab that has left it or did not answer the last knock, or knocks again.
    pub fn call_the_roll(&mut self) -> bool {
        match self.store.tab.holder(self.id) {
            _ if self.held.is_err() => {}
            Holder::AnotherTab => {
                self.store.tab.knock(self.id);
                self.awaits_answer = true;
            }
            // A third tab may have knocked only a moment ago.
            Holder::Unanswered if self.is_watching && !self.awaits_answer => {
                self.awaits_answer = true;
            }
            _ if self.is_watching => {
                self.take_over();
                return true;
            }
            _ => self.store.tab.claim(self.id),
        }
        false
    }

    pub fn take_over(&mut self) {
        self.store.tab.claim(self.id);
        self.restart(false);
    }

    pub fn accept_backup(&mut self) {
        if let Ok(held) = &mut self.held {
            held.opened.source = Source::Latest;
        }
    }

    pub fn leave(&self) {
        self.store.tab.leave(self.id);
    }

    fn restart(&mut self, is_watching: bool) {
        self.store.set_aside_unsaved(self.id);
        self.held = open(&self.store, self.id);
        self.is_watching = is_watching;
        self.restarts += 1;
    }
}

fn open(store: &Rc<GameStore>, id: GameId) -> Result<Held, Unreadable> {
    let opened = store.open(id)?;
    Ok(Held {
        start: Rc::clone(&opened.game),
        opened,
    })
}
