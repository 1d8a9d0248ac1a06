//! All that the editor decides, with no browser in it.
//!
//! A [`History`] holds a [`Draft`](kamionem::draft::Draft) and takes [`Edit`]s. Whether the draft is
//! an edition yet is for the engine to say.

mod edit;
pub mod gazetteer;
mod history;
mod names;
mod numbers;
pub mod perspective;
pub mod spreadsheet;
pub mod suggest;
mod table;

pub use edit::Edit;
pub use history::History;
pub use names::Tongue;
pub use numbers::read_number;
pub use table::{Column, known_goods};
