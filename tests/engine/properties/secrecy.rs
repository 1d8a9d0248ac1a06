use kamionem::{Entry, Event, Game, RuleError, Seat, Setup, State};
use proptest::{prelude::*, sample::Index};
use serde_json::Value;

use crate::support::{
    arbitrary::{any_game, seeded},
    playthrough::Whim,
    snapshot,
};

/// The game's setup with all the cards shuffled that `viewer` has not seen.
fn redealt(game: &Game, viewer: Option<Seat>, whim: &mut Whim) -> Setup {
    let edition = game.edition();
    let hand = game.view(viewer).hand();
    let seen = serde_json::to_string(&edition.named(&(game.events(), hand))).unwrap();
    let mut setup = serde_json::from_str::<Value>(&game.save()).unwrap()["setup"].take();
    for deck in ["contracts", "chance"] {
        let cards = setup["order"][deck].as_array_mut().unwrap();
        let is_unseen = |&place: &usize| !seen.contains(&cards[place].to_string());
        let unseen: Vec<_> = (0..cards.len()).filter(is_unseen).collect();
        for (count, &place) in (1..).zip(&unseen) {
            cards.swap(place, unseen[whim.below(count)]);
        }
    }
    if setup["dice"] == "table" {
        setup["seed"] = whim.below(1000).into();
    }
    Setup::from_json(&setup).unwrap()
}

/// The same actions on another deal, unless a stop showed something of a hand.
fn replayed(game: &Game, setup: Setup) -> Option<Game> {
    let mut twin = Game::new(setup).unwrap();
    for moment in game.history() {
        let Entry::Action { seat, action, .. } = moment.entry else {
            unreachable!("a playthrough only acts");
        };
        match twin.apply(seat, action) {
            Ok(events) if events == moment.events => {}
            Ok([Event::Moved { .. }, ..]) | Err(RuleError::NotAStop) => return None,
            other => panic!("the hidden cards changed the outcome of {action:?}: {other:?}"),
        }
    }
    Some(twin)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_sampled_state_gives_the_same_view_and_is_a_fair_deal(case in any_game()) {
        case.play().each_position(|game, whim| {
            let viewer = whim.pick(game.view(None).seats().iter().map(Some).chain([None])).unwrap();
            let view = game.view(viewer);
            let sample = State::sample(view, whim.seed());
            assert_eq!(sample.view(viewer), view);
            assert_eq!(sample.view(viewer).legal_actions(), view.legal_actions());

            let handless = State::sample(view.without_hand_as(view.turn()), whim.seed());
            for state in [sample, handless] {
                let mut cards = view.market().to_vec();
                for (seat, haulier) in view.hauliers() {
                    let own = state.view(Some(seat));
                    assert_eq!(own.hand().len(), usize::from(haulier.hand_size));
                    assert!(haulier.known_hand.iter().all(|card| own.hand().contains(card)));
                    assert_eq!(own.legal_actions().is_empty(), !view.to_act().contains(seat));
                    cards.extend(own.hand().iter().chain(haulier.carrying.iter()).chain(haulier.delivered.iter()));
                }
                cards.sort();
                assert!(cards.windows(2).all(|pair| pair[0] != pair[1]));
            }
        });
    }

    #[test]
    fn a_game_on_another_deal_looks_the_same(case in any_game(), actions in 0..150_usize, viewer: Index) {
        let mut playthrough = case.play().skip(actions);
        let game = &playthrough.game;
        let viewers: Vec<_> = game.view(None).seats().iter().map(Some).chain([None]).collect();
        let viewer = *viewer.get(&viewers);
        let twin = replayed(game, redealt(game, viewer, &mut playthrough.whim));
        prop_assume!(twin.is_some());
        let twin = twin.unwrap();

        let (view, twin_view) = (game.view(viewer), twin.view(viewer));
        prop_assert_eq!(snapshot(game, viewer), snapshot(&twin, viewer));
        prop_assert_eq!(view.legal_actions(), twin_view.legal_actions());
        prop_assert_eq!(view.stops(), twin_view.stops());
        prop_assert_eq!(game.can_undo(), twin.can_undo());
        prop_assert_eq!(format!("{game:?}"), format!("{twin:?}"));
        prop_assert_eq!(State::sample(view, 7), State::sample(twin_view, 7));
    }
}
