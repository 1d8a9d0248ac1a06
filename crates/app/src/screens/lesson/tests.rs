use kamionem::{Bot, Computer, Event, Game, Level, Seat, Variant};

use super::bookmark::Bookmark;
use super::view::sentence;
use super::*;
use crate::screens::setup::VARIANTS;
use crate::services::language::ambient::{Language, money, set_language};

const LEARNER: Seat = Seat::FIRST;

fn finished(variant: Variant) -> Lesson {
    Lesson::at(variant, usize::MAX)
}

/// The lesson at each of its steps.
fn every_step() -> impl Iterator<Item = Lesson> {
    VARIANTS.into_iter().flat_map(|(variant, _)| {
        (0..=finished(variant).progress().1).map(move |done| Lesson::at(variant, done))
    })
}

#[test]
fn every_lesson_is_legal_to_its_end() {
    for (variant, _) in VARIANTS {
        let lesson = finished(variant);
        assert!(lesson.is_at_end(), "{variant:?}: {:?}", lesson.step());
    }
}

#[test]
fn the_dice_and_the_cards_fall_as_the_coach_says() {
    for (variant, _) in VARIANTS {
        let lesson = finished(variant);
        let rolls = lesson
            .game()
            .events()
            .iter()
            .filter_map(|event| match event {
                Event::Rolled { pips, .. } => Some(pips.count()),
                _ => None,
            });
        assert_eq!(rolls.collect::<Vec<_>>(), [4, 1, 3, 5, 2, 2, 6]);

        let view = lesson.game().view(None);
        assert_eq!(
            view.no_entry(),
            view.edition().find_space("praha-munchen-2")
        );
        assert_eq!(view.detour(), view.edition().find_space("wien-budapest-1"));
        assert_eq!(view[LEARNER].delivered.len(), 2);
    }
}

#[test]
fn the_coach_names_the_sums_that_change_hands() {
    for language in Language::ALL {
        set_language(language);
        for (variant, _) in VARIANTS {
            let balance = |topic| Lesson::about(variant, topic).game().view(None)[LEARNER].balance;
            for (topic, sum) in [
                ("chance", balance("chance") - balance("go-round")),
                ("load-more", balance("open") - balance("load-more")),
                ("paid", balance("paid") - balance("deliver")),
            ] {
                let said = sentence(&Lesson::about(variant, topic)).unwrap();
                assert!(said.contains(&money(sum.hp())), "{variant:?}: {said}");
            }
        }
    }
}

#[test]
fn the_coach_has_a_sentence_or_two_for_every_step_of_the_learner() {
    for language in Language::ALL {
        set_language(language);
        for lesson in every_step() {
            let is_learners = lesson.due().is_none_or(|(seat, _)| seat == LEARNER);
            let said = sentence(&lesson);
            assert_eq!(said.is_some(), is_learners, "{:?}", lesson.step());
            if let Some(said) = said {
                assert!(
                    (1..=2).contains(&said.matches(['.', '!', '?']).count()),
                    "{said}"
                );
                assert!(said.chars().count() <= 150, "{said}");
            }
        }
    }
}

#[test]
fn a_lesson_left_at_any_step_is_a_game_that_can_be_saved_and_finished() {
    for lesson in every_step() {
        let mut game = Game::load(lesson.game().save()).unwrap();
        let mut driver = Computer::new(Level::Easy, 1);
        while let Some(seat) = game.to_act().first() {
            let action = driver.choose(game.view(Some(seat))).unwrap();
            game.apply(seat, action).unwrap();
        }
        assert_ne!(
            game.view(None).outcome().unwrap().ending,
            kamionem::Ending::Standstill
        );
    }
}

#[test]
fn a_bookmark_leads_back_to_its_step() {
    for lesson in every_step() {
        let reopened = Bookmark::parse(&Bookmark::of(&lesson).href())
            .unwrap()
            .open();
        assert_eq!(reopened.progress(), lesson.progress());
        assert_eq!(reopened.game(), lesson.game());
    }
    for hash in [
        "#/learn",
        "#/learn/simple",
        "#/learn/chess/3",
        "#/learn/simple/-1",
    ] {
        assert_eq!(Bookmark::parse(hash), None);
    }
}
