//! How long a game is likely to take.

use super::draft::Draft;
use crate::i18n::t;

/// Rules of thumb for the pace at a table.
const SECONDS_FOR_A_PERSON: usize = 20;
const SECONDS_FOR_A_COMPUTER: usize = 5;

fn turns(draft: &Draft) -> usize {
    let contracts = 3 * draft.players.len() + draft.for_sale(draft.rules.deck);
    contracts * 11 / 2
}

/// Such as "About 40 minutes".
pub fn estimate(draft: &Draft) -> String {
    let (seats, people) = (draft.players.len(), draft.people());
    let round = people * SECONDS_FOR_A_PERSON + (seats - people) * SECONDS_FOR_A_COMPUTER;
    in_words(turns(draft) * round / seats / 60)
}

fn in_words(minutes: usize) -> String {
    let half_hours = (minutes + 15) / 30;
    if minutes < 53 {
        t!("setup-minutes", minutes = ((minutes + 2) / 5 * 5).max(5))
    } else if half_hours.is_multiple_of(2) {
        t!("setup-hours", hours = half_hours / 2)
    } else {
        t!("setup-hours-and-a-half", hours = half_hours / 2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::i18n::{Language, set_language};

    #[test]
    fn lengths_are_rounded_as_people_say_them() {
        set_language(Language::Czech);
        assert_eq!(
            [1, 38, 55, 95, 125, 300].map(in_words),
            [
                "Asi 5 minut",
                "Asi 40 minut",
                "Asi hodina",
                "Asi 1,5 hodiny",
                "Asi 2 hodiny",
                "Asi 5 hodin"
            ]
        );
    }
}
