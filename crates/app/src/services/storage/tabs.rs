//! Which tab plays a game. Its token stands under the game's key for as long as it does.
//!
//! A tab that crashed leaves its token behind. So a newcomer *knocks*, by adding a question mark.
//! A living tab answers by writing its token again; if none does, the newcomer takes over.
//! Should all this fail, [`Autosave`](super::Autosave) still writes over no other tab's save.

use super::{GameId, local};

const KNOCK: char = '?';

thread_local! {
    static TOKEN: String = GameId::random().to_string();
}

/// Who plays a game, as this tab sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holder {
    Nobody,
    ThisTab,
    AnotherTab,
    /// Another tab has been asked whether it is still there.
    Unanswered,
}

impl Holder {
    pub fn is_elsewhere(self) -> bool {
        matches!(self, Self::AnotherTab | Self::Unanswered)
    }
}

fn key(id: GameId) -> String {
    format!("tab.{id}")
}

pub fn holder(id: GameId) -> Holder {
    match local::get(&key(id)) {
        None => Holder::Nobody,
        Some(mark) if TOKEN.with(|token| mark.starts_with(token)) => Holder::ThisTab,
        Some(mark) if mark.ends_with(KNOCK) => Holder::Unanswered,
        Some(_) => Holder::AnotherTab,
    }
}

/// Makes this tab the one that plays, or answers a knock.
pub fn claim(id: GameId) {
    let _ = TOKEN.with(|token| local::set(&key(id), token));
}

pub fn knock(id: GameId) {
    if let Some(mark) = local::get(&key(id)).filter(|mark| !mark.ends_with(KNOCK)) {
        let _ = local::set(&key(id), &format!("{mark}{KNOCK}"));
    }
}

pub fn leave(id: GameId) {
    if holder(id) == Holder::ThisTab {
        forget(id);
    }
}

pub(super) fn forget(id: GameId) {
    local::remove(&key(id));
}
