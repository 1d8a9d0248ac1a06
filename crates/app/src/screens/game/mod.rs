//! The game screen. The keeper holds the stored game, and hands it to a session to be played.

mod keeper;
mod play;

pub use keeper::Keeper;
