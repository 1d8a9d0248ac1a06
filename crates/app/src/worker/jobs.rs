//! What can be asked of a Worker, and what it answers.

use serde::{Deserialize, Serialize};

/// A computation with all of its input. The same job must always give the same replies.
#[derive(Serialize, Deserialize)]
pub enum Job {
    /// Counts from zero.
    Count(u32),
}

/// A result, or a report of progress towards one.
#[derive(Serialize, Deserialize)]
pub enum Reply {
    /// The next number of a count.
    Counted(u32),
}

impl Job {
    /// Works lazily, a reply at a time. Without a Worker the page is blocked between two replies,
    /// so a long job should report its progress often.
    pub(super) fn replies(self) -> Box<dyn Iterator<Item = Reply>> {
        match self {
            Self::Count(end) => Box::new((0..end).map(Reply::Counted)),
        }
    }
}
