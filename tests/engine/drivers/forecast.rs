//! The chances of winning move with what happens, and not with the planner's whims.

use kamionem::{Event, Level, Phase};
use serde_json::json;

use super::{on_europe, step};

#[test]
fn the_chances_hold_steady_over_turns_of_mere_driving() {
    let mut game = on_europe(3, json!({}), 21);
    let (mut earlier, mut quiet_turns) = (None::<(usize, Vec<f32>)>, 0);
    while step(&mut game, |_| Level::Normal) {
        let (view, events) = (game.view(None), game.events());
        let has_begun = view.phase() == Phase::BeforeRoll
            && matches!(events.last(), Some(Event::TurnBegan { .. }));
        if !has_begun || !(8..20).contains(&view.round()) {
            continue;
        }
        let chances = game.state().win_chances(view.turns_played().into());
        let is_driving = |event: &Event| {
            matches!(
                event,
                Event::Rolled { .. } | Event::Moved { .. } | Event::TurnBegan { .. }
            )
        };
        if let Some((seen, before)) = earlier.replace((events.len(), chances.clone()))
            && events[seen..].iter().all(is_driving)
        {
            quiet_turns += 1;
            let is_steady = before
                .iter()
                .zip(&chances)
                .all(|(a, b)| (a - b).abs() < 0.18);
            assert!(is_steady, "{before:?} became {chances:?}");
        }
    }
    assert!(quiet_turns >= 8, "only {quiet_turns} turns were quiet");
}
