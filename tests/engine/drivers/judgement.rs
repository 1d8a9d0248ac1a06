//! The levels play well. The arena measures how well.

use kamionem::{Action, Computer, Level, Why};
use serde_json::json;

use super::{on_europe, step};

#[test]
fn normal_beats_easy_in_most_games() {
    let wins = (0..20).filter(|&seed| {
        let normal = crate::support::seat(seed as usize % 2);
        let mut game = on_europe(2, json!({}), seed);
        while step(&mut game, |seat| {
            if seat == normal {
                Level::Normal
            } else {
                Level::Easy
            }
        }) {}
        game.view(None).leaders().contains(normal)
    });
    assert!(wins.count() >= 15);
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
