//! What the page keeps on the device.

mod id;
pub mod local;

pub use id::GameId;
