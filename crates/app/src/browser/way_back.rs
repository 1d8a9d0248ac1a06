//! Going back to the screen before this one, without ever leaving the page.

use std::cell::Cell;

use gloo::utils::history;

thread_local! {
    static HAS_SHOWN_A_SCREEN: Cell<bool> = const { Cell::new(false) };
}

/// Notes in a new entry of the browser's history whether the one before it is this page's too.
/// The note outlives a reload.
pub fn note_visit() {
    let follows_own_screen = HAS_SHOWN_A_SCREEN.replace(true);
    if history().state().is_ok_and(|note| note.is_null()) {
        let _ = history().replace_state(&follows_own_screen.into(), "");
    }
}

/// Goes back, and says whether there was a screen to go back to.
pub fn go_back() -> bool {
    history().state().is_ok_and(|note| note.is_truthy()) && history().back().is_ok()
}
