//! Other editions: importing them, keeping them on this device, and choosing one for a game.

pub mod export;
pub mod kept;

pub use kept::chosen;
