//! Which tab plays a game. Its token stands under the game's key for as long as it does.
//!
//! A tab that was killed leaves its token behind. So another tab *knocks*, by ending the token with
//! a question mark, and a living tab answers by writing its token again. Should all this fail,
//! [`Autosave`](super::Autosave) still writes over no other tab's save.

use super::GameId;
use crate::browser::local_storage;

/// One takes the place of the other, so that both can be written however full the storage is.
const PLAYING: char = '!';
const KNOCK: char = '?';

/// Who plays a game, as this tab sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holder {
    Nobody,
    ThisTab,
    AnotherTab,
    /// Another tab has been asked whether it is still there.
    Unanswered,
}

/// This tab, among those that show the page.
#[derive(Clone, Copy)]
pub struct Tab {
    token: GameId,
}

impl Tab {
    pub(super) fn new() -> Self {
        Self {
            token: GameId::random(),
        }
    }

    pub fn holder(self, id: GameId) -> Holder {
        match local_storage::get(&key(id)) {
            None => Holder::Nobody,
            Some(mark) if mark.starts_with(&self.token.to_string()) => Holder::ThisTab,
            Some(mark) if mark.ends_with(KNOCK) => Holder::Unanswered,
            Some(_) => Holder::AnotherTab,
        }
    }

    /// Makes this tab the one that plays, or answers a knock.
    pub fn claim(self, id: GameId) {
        let _ = local_storage::set(&key(id), &format!("{}{PLAYING}", self.token));
    }

    /// Asks the tab that plays, if it is another, whether it is still there.
    pub fn knock(self, id: GameId) {
        if self.holder(id) == Holder::AnotherTab
            && let Some(mut mark) = local_storage::get(&key(id))
        {
            mark.pop();
            let _ = local_storage::set(&key(id), &format!("{mark}{KNOCK}"));
        }
    }

    pub fn leave(self, id: GameId) {
        if self.holder(id) == Holder::ThisTab {
            forget(id);
        }
    }
}

pub(super) fn forget(id: GameId) {
    local_storage::remove(&key(id));
}

fn key(id: GameId) -> String {
    format!("tab.{id}")
}
