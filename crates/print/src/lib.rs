//! The box on paper: what is printed, how large, and where on which sheet.
//!
//! A [`PrintOrder`] says what is wanted, and [`pages`] lays it out. Lengths are in millimetres from
//! a page's top left corner, unless they are said to be on the map. The page only draws the result.
#![allow(
    missing_docs,
    reason = "only the page uses this crate, and most fields name themselves"
)]

mod cutouts;
mod grid;
mod names;
mod order;
mod pages;
mod paper;
mod poster;
mod tile;
pub mod type_size;

pub use cutouts::{CARD, CardPlace, Cutout, PaperCard};
pub use names::PosterNames;
pub use order::{BoxPart, PrintOrder};
pub use pages::{PrintedPage, pages, sheet_count};
pub use paper::Paper;
pub use poster::Poster;
pub use tile::Tile;
