//! The levels play well. The arena measures how well.

use std::collections::HashSet;

use kamionem::{Action, Bot, Computer, Game, Level, Phase, Seat, Why};
use serde_json::{Value, json};

use super::{on_europe, step};
use crate::support::seat;

/// In how many of these `games` one seat of `level` beats one `rival`, taking turns to start.
fn wins(level: Level, rival: impl Fn(&Game, Seat) -> Action, rules: &Value, games: u32) -> usize {
    let wins = (0..games).filter(|&seed| {
        let (own, mut game) = (seat(seed as usize % 2), on_europe(2, rules.clone(), seed));
        while let Some(seat) = game.to_act().first() {
            let action = if seat == own {
                choice(level, &game, seat)
            } else {
                rival(&game, seat)
            };
            game.apply(seat, action).unwrap();
        }
        game.view(None).leaders().contains(own)
    });
    wins.count()
}

fn choice(level: Level, game: &Game, seat: Seat) -> Action {
    Computer::new(level, 1)
        .choose(game.view(Some(seat)))
        .unwrap()
}

/// Drives as the easy level does, and never buys.
fn abstain(game: &Game, seat: Seat) -> Action {
    let view = game.view(Some(seat));
    match choice(Level::Easy, game, seat) {
        Action::Bid { .. } => Action::Pass,
        Action::Open { .. } if view.phase() != Phase::BeforeRoll => Action::EndTurn,
        Action::Open { .. } => {
            let other_seeds =
                (2..40).filter_map(|seed| Computer::new(Level::Easy, seed).choose(view));
            let mut actions = other_seeds.chain(view.legal_actions());
            actions
                .find(|action| matches!(action, Action::Roll { .. }))
                .unwrap()
        }
        action => action,
    }
}

fn both_refills() -> [Value; 2] {
    ["at_once", "on_delivery"].map(|refill| json!({ "refill": refill, "deck": 8 }))
}

#[test]
fn normal_leads_easy() {
    for rules in both_refills() {
        let wins = wins(
            Level::Normal,
            |game, seat| choice(Level::Easy, game, seat),
            &rules,
            20,
        );
        assert!(wins >= 14, "{wins} of 20 under {rules}");
    }
}

#[test]
fn hard_leads_normal() {
    let won = |rules| {
        wins(
            Level::Hard,
            |game, seat| choice(Level::Normal, game, seat),
            &rules,
            20,
        )
    };
    let wins: usize = both_refills().map(won).iter().sum();
    assert!(wins >= 24, "{wins} of 40");
}

#[test]
fn a_seat_that_never_bids_does_not_catch_normal_or_hard_in_debt() {
    for level in [Level::Normal, Level::Hard] {
        for rules in [json!({}), json!({ "refill": "on_delivery" })] {
            let wins = wins(level, abstain, &rules, 4);
            assert_eq!(wins, 4, "{level:?} under {rules}");
        }
    }
}

#[test]
fn a_seat_that_tops_every_bid_does_not_starve_hard_through_a_long_deck() {
    let always_raise = |game: &Game, seat| {
        let mut actions = game.view(Some(seat)).legal_actions().into_iter();
        let raise = actions.find(|action| matches!(action, Action::Bid { .. }));
        raise.unwrap_or_else(|| choice(Level::Normal, game, seat))
    };
    let rules = json!({ "refill": "on_delivery", "deck": "full" });
    let wins = wins(Level::Hard, always_raise, &rules, 4);
    assert!(wins >= 3, "{wins} of 4");
}

#[test]
fn of_two_dice_each_level_mostly_keeps_the_higher_but_not_blindly() {
    for &level in Level::ALL {
        let (mut game, mut kept) = (
            on_europe(2, json!({ "twoDice": true, "deck": 6 }), 3),
            [0; 2],
        );
        loop {
            let faces = game.view(None).faces().filter(|[one, other]| one != other);
            if !step(&mut game, |_| level) {
                break;
            }
            if let Some([one, other]) = faces {
                kept[usize::from(game.view(None).pips() == Some(one.max(other)))] += 1;
            }
        }
        let [lower, higher] = kept;
        assert!(lower > 0 && higher > 2 * lower, "{level:?} kept {kept:?}");
    }
}

#[test]
fn a_start_is_central_and_varies_with_the_seed() {
    let game = on_europe(2, json!({}), 1);
    for &level in Level::ALL {
        let hints = (0..30)
            .filter_map(|seed| Computer::new(level, seed).advise(game.view(Some(Seat::FIRST))));
        let starts: HashSet<_> = hints
            .inspect(|hint| {
                assert!(
                    matches!(hint.why, Why::Central { steps: ..=16, .. }),
                    "{hint:?}"
                );
            })
            .map(|hint| hint.action)
            .collect();
        assert!(starts.len() >= 5, "{level:?} has {} starts", starts.len());
    }
}

#[test]
fn a_reason_is_true_to_the_table() {
    let mut game = on_europe(3, json!({}), 2);
    let edition = game.edition().clone();
    let mut checked = [0; 3];
    while let Some(seat) = game.to_act().first() {
        let view = game.view(Some(seat));
        let hint = Computer::new(Level::Normal, 1).advise(view).unwrap();
        let space = match hint.action {
            Action::Move { to } => Some(to),
            _ => view[seat].space,
        };
        let steps_to = |city| edition.steps_to_city(space.unwrap(), city).unwrap();
        match hint.why {
            Why::ToDeliver { city, steps, .. } => {
                assert!(
                    view[seat]
                        .carrying
                        .iter()
                        .any(|card| edition[card].to == city)
                );
                assert_eq!(steps, steps_to(city));
                checked[0] += 1;
            }
            Why::ToLoad { city, steps, .. } => {
                assert!(view.hand().iter().any(|card| edition[card].from == city));
                assert_eq!(steps, steps_to(city));
                checked[1] += 1;
            }
            Why::Profit { contract, gain, .. } => {
                assert!(view.market().contains(&contract));
                assert!(gain.hp() > 0 && gain < edition[contract].pays);
                checked[2] += 1;
            }
            _ => {}
        }
        game.apply(seat, hint.action).unwrap();
    }
    assert!(checked.iter().all(|&count| count >= 10), "{checked:?}");
}
