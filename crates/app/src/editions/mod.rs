//! Other editions: importing them, keeping them on this device, and choosing one for a game.

mod export;
mod picker;
mod shelf;

pub use picker::EditionPicker;
pub use shelf::chosen;
