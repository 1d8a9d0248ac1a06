//! What every screen may need. The shell hands each service down as a context.

pub mod editions;
pub mod language;
pub mod route;
pub mod settings;
pub mod sound;
pub mod storage;
pub mod words;
pub mod workers;
