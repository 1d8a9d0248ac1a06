//! What can be asked of a Worker, and what it answers.

use serde::{Deserialize, Serialize};

use crate::screens::game::{Answer, Question};
use crate::screens::review;

/// A computation with all of its input. The same job must always give the same replies.
#[derive(Serialize, Deserialize)]
pub enum Job {
    /// Chooses a computer's action, or a hint for a person.
    Advise(Question),
    /// The chances of winning over a finished game, given as its save.
    Odds(String),
}

/// A result, or a report of progress towards one.
#[derive(Serialize, Deserialize)]
pub enum Reply {
    Advised(Answer),
    /// The next estimate.
    Odds(review::Progress),
}

impl Job {
    /// Works lazily, a reply at a time. Without a Worker the page is blocked between two replies,
    /// so a long job should report its progress often.
    pub(super) fn replies(self) -> Box<dyn Iterator<Item = Reply>> {
        match self {
            Self::Advise(question) => Box::new(
                [question]
                    .into_iter()
                    .filter_map(Question::answer)
                    .map(Reply::Advised),
            ),
            Self::Odds(save) => {
                let estimator = kamionem::Game::load(save)
                    .ok()
                    .and_then(review::Estimator::new);
                Box::new(estimator.into_iter().flatten().map(Reply::Odds))
            }
        }
    }
}
