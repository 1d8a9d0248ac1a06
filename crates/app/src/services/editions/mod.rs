//! Other editions: drafting and importing them, keeping them on this device, and choosing one for a game.

pub mod drafts;
pub mod export;
pub mod kept;
pub mod pictures;
pub mod trial;

pub use kept::chosen;
