//! The map: an edition's board, with what a game puts on it.
//!
//! ```ignore
//! html! { <Map atlas={Atlas::of(&edition)} scene={Rc::new(scene)} {on_action} /> }
//! ```
//!
//! An [`Atlas`] lays the edition out once. A [`Scene`] says what stands on it and what may be
//! tapped. [`Map`] draws the two in separate layers, so that a new scene never repaints the board.

mod animation;
mod atlas;
mod backdrop;
mod board;
mod camera;
mod frame;
mod geometry;
mod gesture;
mod labels;
mod layout;
mod markup;
mod names;
mod overlay;
mod projection;
mod resize;
mod scene;
mod targets;
#[cfg(test)]
mod tests;
mod truck;
mod viewport;

pub use atlas::Atlas;
pub use frame::Map;
pub use labels::shortened;
pub use markup::emblem;
pub use scene::{Choice, Detour, Mark, Route, RouteStyle, Scene, Target, Truck};
pub use truck::drive_time;
