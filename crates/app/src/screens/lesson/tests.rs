use kamionem::Seat;
use kamionem_session::lesson::Lesson;

use super::*;
use crate::services::language::Language;
use crate::services::words::{VARIANTS, coach_sentence, lesson_names};

fn every_step() -> impl Iterator<Item = Bookmark> {
    VARIANTS.into_iter().flat_map(|variant| {
        let steps = Lesson::at(variant, Default::default(), 0).coach().steps;
        (0..=steps).map(move |done| Bookmark { variant, done })
    })
}

#[test]
fn the_coach_names_the_sums_that_change_hands() {
    for language in Language::ALL {
        for variant in VARIANTS {
            let about = |topic| Lesson::about(variant, lesson_names(language), topic);
            let balance = |topic| about(topic).game().view(None)[Seat::FIRST].balance;
            for (topic, sum) in [
                ("chance", balance("chance") - balance("go-round")),
                ("load-more", balance("open") - balance("load-more")),
                ("paid", balance("paid") - balance("deliver")),
            ] {
                let said = coach_sentence(language, about(topic).coach()).unwrap();
                assert!(
                    said.contains(&language.money(sum.hp())),
                    "{variant:?}: {said}"
                );
            }
        }
    }
}

#[test]
fn the_coach_has_a_sentence_or_two_for_every_topic() {
    for language in Language::ALL {
        let coaches = every_step().map(|bookmark| bookmark.lesson(language).coach());
        for said in coaches.filter_map(|coach| coach_sentence(language, coach)) {
            assert!(
                (1..=2).contains(&said.matches(['.', '!', '?']).count()),
                "{said}"
            );
            assert!(said.chars().count() <= 150, "{said}");
        }
    }
}

#[test]
fn a_bookmark_leads_back_to_its_step() {
    for bookmark in every_step() {
        assert_eq!(Bookmark::of(&bookmark.route()), Some(bookmark));
        assert_eq!(
            Bookmark::from(bookmark.lesson(Language::Czech).coach()),
            bookmark
        );
    }
    for place in ["simple", "chess/3", "simple/-1"] {
        assert_eq!(Bookmark::of(&Route::Learn(Some(place.into()))), None);
    }
}
