//! The figures of a finished game. They are worked out in a Worker, and drawn by the review.

pub mod accounts;
pub mod hindsight;
pub mod last_review;
pub mod odds;
pub mod swings;
#[cfg(test)]
mod tests;
