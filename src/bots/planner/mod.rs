//! The tour planner: in which order one truck should load and deliver.
//!
//! It knows nothing of rivals or levels. What time is worth comes to it as an [`Outlook`].

mod outlook;
mod timetable;
mod tour;
mod travel;

pub use self::{
    outlook::Outlook,
    timetable::Timetable,
    tour::{Errand, Job, MAX_ERRANDS, Tour},
    travel::Travel,
};
