//! How long a game is likely to take.

use kamionem::{Edition, Hands, Refill, Variant};

use super::form::Form;
use crate::services::language::{Language, t};

const SECONDS_FOR_A_COMPUTER: usize = 5;
const SECONDS_FOR_A_HAND_OVER: usize = 8;

struct Pace {
    /// Fitted to the table of `arena lengths`.
    turns_in_any_game: usize,
    turns_for_each_rival: usize,
    turns_for_each_card: usize,
    percent_with_two_dice: usize,
    /// A rule of thumb, not a measurement. Auctions make turns longer.
    seconds_for_a_person: usize,
}

fn pace(variant: Variant) -> Pace {
    match variant {
        Variant::Anytime => Pace {
            turns_in_any_game: 24,
            turns_for_each_rival: 13,
            turns_for_each_card: 4,
            percent_with_two_dice: 81,
            seconds_for_a_person: 20,
        },
        _ => Pace {
            turns_in_any_game: 0,
            turns_for_each_rival: 22,
            turns_for_each_card: 10,
            percent_with_two_dice: 72,
            seconds_for_a_person: 15,
        },
    }
}

/// The turns on Europe, scaled by how long this edition's hauls are.
fn turns(form: &Form) -> usize {
    let (rules, pace) = (form.rules, pace(form.rules.variant));
    let waits_for_each_card = usize::from(rules.refill == Refill::OnDelivery);
    let mut on_europe = pace.turns_in_any_game
        + pace.turns_for_each_rival * (form.players.len() - 1)
        + (pace.turns_for_each_card + waits_for_each_card) * form.for_sale(rules.deck);
    if rules.two_dice {
        on_europe = on_europe * pace.percent_with_two_dice / 100;
    }
    on_europe * mean_haul(&form.edition) / mean_haul(&Edition::europe())
}

/// In tenths of a step.
fn mean_haul(edition: &Edition) -> usize {
    let contracts = edition.contracts().map(|contract| &edition[contract]);
    let hauls = contracts.filter_map(|contract| edition.steps_to_city(contract.from, contract.to));
    10 * hauls.map(usize::from).sum::<usize>() / edition.contracts().len().max(1)
}

/// Such as "About 40 minutes".
pub fn estimate(language: Language, form: &Form) -> String {
    let (seats, people) = (form.players.len(), form.people());
    let is_handed_over = form.hands == Hands::Passed && people > 1;
    let hand_overs = if is_handed_over { people } else { 0 };
    let round = people * pace(form.rules.variant).seconds_for_a_person
        + hand_overs * SECONDS_FOR_A_HAND_OVER
        + (seats - people) * SECONDS_FOR_A_COMPUTER;
    in_words(language, turns(form) * round / seats / 60)
}

fn in_words(language: Language, minutes: usize) -> String {
    let half_hours = (minutes + 15) / 30;
    if minutes < 53 {
        t!(
            language,
            "setup-minutes",
            minutes = ((minutes + 2) / 5 * 5).max(5)
        )
    } else if half_hours.is_multiple_of(2) {
        t!(language, "setup-hours", hours = half_hours / 2)
    } else {
        t!(language, "setup-hours-and-a-half", hours = half_hours / 2)
    }
}

#[cfg(test)]
mod tests {
    use kamionem::{Bot, Computer, Deck, Game, Level, PresetId};

    use super::super::form::Edit;
    use super::super::tests::{edited, preset};
    use super::*;

    fn turns_played(form: &Form, seed: u32) -> usize {
        let mut setup = form.setup(Language::English);
        setup.seed = Some(seed);
        let mut game = Game::new(setup).unwrap();
        let mut computer = Computer::new(Level::Normal, seed);
        while let Some(seat) = game.to_act().first() {
            let action = computer.choose(game.view(Some(seat))).unwrap();
            game.apply(seat, action).unwrap();
        }
        game.view(None).turns_played() as usize
    }

    #[test]
    fn the_turns_are_within_a_quarter_of_what_computers_take() {
        const GAMES: u32 = 16;
        for (id, edit, players) in [
            (PresetId::Standard, None, 4),
            (PresetId::Express, None, 2),
            (PresetId::Children, None, 2),
            (PresetId::Classic, None, 4),
            (PresetId::Classic, Some(Edit::Deck(Deck::Full)), 6),
            (PresetId::Classic, Some(Edit::Variant(Variant::Arrival)), 3),
        ] {
            let mut form = edited([preset(id)].into_iter().chain(edit));
            (2..players).for_each(|_| form.edit(Edit::Add(None)));
            let played: usize = (0..GAMES).map(|seed| turns_played(&form, seed)).sum();
            let (mean, estimate) = (played / GAMES as usize, turns(&form));
            assert!(mean.abs_diff(estimate) <= mean / 4, "{mean} for {estimate}");
        }
    }

    #[test]
    fn a_flat_tablet_saves_four_people_the_hand_overs() {
        let promised = [Hands::Flat, Hands::Passed].map(|hands| {
            let form = edited([Edit::Add(None), Edit::Add(None), Edit::Hands(hands)]);
            estimate(Language::English, &form)
        });
        assert_eq!(promised, ["About 45 minutes", "About 1 hour"]);
    }

    #[test]
    fn lengths_are_rounded_as_people_say_them() {
        assert_eq!(
            [1, 38, 55, 95, 125, 300].map(|minutes| in_words(Language::Czech, minutes)),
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
