//! Every choice is legal, and every game ends.

use std::collections::HashSet;

use kamionem::{Action, Bot, Computer, Ending, Game, Level, Phase, Seat, Setup, Why};
use proptest::prelude::*;
use serde_json::json;

use super::{on_europe, step};
use crate::support::{
    all_seats,
    arbitrary::{Case, any_game, dense_game, seeded},
};

/// Plays `case` out with `level` in the first seat, asking the bidders in a changing order.
fn play_out(case: &Case, level: Level) {
    let mut game = Game::new(Setup::from_json(&case.setup).unwrap()).unwrap();
    for round in 0.. {
        let seats = game.to_act();
        let Some(seat) = seats.iter().nth(round % seats.len().max(1)) else {
            return;
        };
        let rival = Level::ALL[seat.index() % 2];
        let driver = Computer::new(
            if seat == Seat::FIRST { level } else { rival },
            case.choices as u32,
        );
        let view = game.view(Some(seat));
        let hint = driver.advise(view).unwrap();
        let had_choice =
            view.legal_actions().len() > 1 && !matches!(view.phase(), Phase::Die { .. });
        assert!(
            hint.why != Why::NoChoice || !had_choice,
            "{hint:?} in {view:?}"
        );
        game.apply(seat, hint.action).unwrap();
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn easy_and_normal_finish_any_game(case in prop_oneof![4 => any_game(), 1 => dense_game()]) {
        play_out(&case, Level::Normal);
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn hard_finishes_any_game(case in prop_oneof![4 => any_game(), 1 => dense_game()]) {
        play_out(&case, Level::Hard);
    }
}

#[test]
fn no_level_stalls_on_europe() {
    for variant in ["anytime", "arrival", "simple"] {
        for (seed, &level) in (0..).zip(Level::ALL) {
            let deck = if level == Level::Hard { 6 } else { 12 };
            for (refill, two_dice) in [("at_once", false), ("on_delivery", true)] {
                let rules = json!({ "variant": variant, "deck": deck, "pointFirst": seed != 1, "refill": refill, "twoDice": two_dice });
                let mut game = on_europe(2, rules, seed);
                while step(&mut game, |_| level) {}
                let ending = game.view(None).outcome().unwrap().ending;
                assert_ne!(
                    ending,
                    Ending::Standstill,
                    "{level:?} in {variant}, {refill}"
                );
            }
        }
    }
}

#[test]
fn a_driver_works_through_a_hand_larger_than_a_tour() {
    let mut edition = serde_json::to_value(&*kamionem::Edition::europe()).unwrap();
    for card in edition["contracts"].as_array_mut().unwrap() {
        card["ladder"] = json!([0, 100, 200, 300, 400]);
    }
    let players = json!([{ "name": "Hoarder" }, { "name": "Onlooker" }]);
    let setup =
        json!({ "players": players, "rules": { "deck": "full" }, "seed": 3, "edition": edition });
    let mut game = Game::new(Setup::from_json(&setup).unwrap()).unwrap();
    while game.view(None).phase() == Phase::Place {
        step(&mut game, |_| Level::Normal);
    }
    // Two cards stay in the market, so that the game goes on.
    while game.view(None).market().len() > 2 {
        let legal = game.view(Some(Seat::FIRST)).legal_actions();
        let open = legal
            .into_iter()
            .find(|action| matches!(action, Action::Open { .. }));
        game.apply(Seat::FIRST, open.unwrap()).unwrap();
        game.apply(game.to_act().first().unwrap(), Action::Pass)
            .unwrap();
    }
    assert_eq!(game.view(None)[Seat::FIRST].hand_size, 47);
    while game.view(None).round() < 32 && step(&mut game, |_| Level::Normal) {}
    assert!(game.view(None)[Seat::FIRST].delivered.len() >= 5);
}

#[test]
fn a_seat_that_is_not_to_act_gets_no_choice() {
    let game = on_europe(2, json!({}), 1);
    for viewer in all_seats().skip(1).map(Some).chain([None]) {
        assert_eq!(
            Computer::new(Level::Hard, 1).choose(game.view(viewer)),
            None
        );
    }
}

#[test]
fn one_seed_rolls_every_face_of_a_table_die() {
    let setup =
        json!({ "players": [{ "name": "A" }, { "name": "B" }], "seed": 1, "dice": "table" });
    let mut game = Game::new(Setup::from_json(&setup).unwrap()).unwrap();
    let mut faces = HashSet::new();
    while step(&mut game, |_| Level::Easy) {
        faces.extend(game.view(None).pips());
    }
    assert_eq!(faces.len(), 6);
}
