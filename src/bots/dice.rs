//! Throwing a table die, and keeping one of two.

use super::numbers::best;
use crate::{Action, Pips, State, Stop, View, random::Random};

pub fn throw(random: &mut Random) -> Pips {
    Pips::ALL[random.below(Pips::ALL.len())]
}

/// The two dice to choose from. With table dice, a computer throws them itself.
pub fn faces(view: View, random: &mut Random) -> [Pips; 2] {
    view.faces()
        .unwrap_or_else(|| [throw(random), throw(random)])
}

/// Keeps the face that leads to the stop of most `worth`, and gives that stop too.
pub fn keep(
    view: View,
    random: &mut Random,
    worth: impl Fn(&Stop) -> f32,
) -> Option<(Action, Stop)> {
    let mut options = Vec::new();
    for pips in faces(view, random) {
        let (mut state, action) = (State::sample(view, 0), Action::Die { pips });
        state.apply(view.turn(), action, |_| {}).ok()?;
        let stops = state.view(view.seat()).stops();
        options.extend(stops.into_iter().map(|stop| (action, stop)));
    }
    best(options, |(_, stop)| worth(stop))
}
