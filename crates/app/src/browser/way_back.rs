//! Going back to the screen before this one, without ever leaving the page.

use gloo::utils::history;

/// Notes in a new entry of the browser's history whether the one before it is this page's too.
/// The note outlives a reload.
pub fn note_visit(follows_own_screen: bool) {
    if history().state().is_ok_and(|note| note.is_null()) {
        let _ = history().replace_state(&follows_own_screen.into(), "");
    }
}

/// Goes back, and says whether there was a screen to go back to.
pub fn go_back() -> bool {
    history().state().is_ok_and(|note| note.is_truthy()) && history().back().is_ok()
}
