//! How games lie in the browser's storage. `docs/keeping-games.md` describes the layout.

mod autosave;
pub mod book;
mod entry;
mod games;
mod id;
mod lzw;
mod notes;
mod pack;
mod room;
mod tabs;
mod unsaved;

pub use autosave::{Autosave, Refusal};
pub use entry::{Summary, Unreadable};
pub use games::{GameStore, Listing, Opened, Source};
pub use id::GameId;
pub use notes::Note;
pub use room::BINNED_EDITIONS;
pub use tabs::{Holder, Tab};
