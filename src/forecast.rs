//! Each seat's chance of winning, found by playing on.

use crate::{
    bots::win_shares,
    rules::{Action, State, View},
};

/// Enough to bring the estimate's own noise down to about two points.
const PLAYOUTS: usize = 400;
const PLAYOUTS_FOR_A_GUESS: usize = 10;

impl State<'_> {
    /// Each seat's chance of winning from here, from 0 to 1. They sum to 1: a shared win is split.
    ///
    /// Quick drivers who judge about as the normal level does finish the game many times, with the hands as
    /// they really are, and with dice and face-down cards drawn from `seed`. The answer therefore
    /// tells of the hands: for what one seat can know, ask a [sample](Self::sample) of its view.
    /// Before the deal, the chances are even.
    ///
    /// ```
    /// use kamionem::{Edition, Rules, State};
    ///
    /// let europe = Edition::europe();
    /// assert_eq!(State::new(&europe, 2, Rules::default(), 7)?.win_chances(1), [0.5, 0.5]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn win_chances(&self, seed: u64) -> Vec<f32> {
        self.win_chances_over(PLAYOUTS, seed)
    }

    fn win_chances_over(&self, playouts: usize, seed: u64) -> Vec<f32> {
        let view = self.view(None);
        let seats = view.seats().iter();
        if view.to_act().is_empty() {
            let winners = view.leaders();
            let share = 1.0 / winners.len() as f32;
            return seats
                .map(|seat| if winners.contains(seat) { share } else { 0.0 })
                .collect();
        }
        win_shares(self, playouts, seed)
    }
}

impl View<'_> {
    /// One rough guess at this seat's chance of winning after `action`, or `None` if it cannot play that.
    ///
    /// It knows only what the seat does: `seed` deals the hidden cards, and a few games are played on
    /// from there. Average many seeds, and compare two actions on the same ones.
    pub fn guess_win_chance(self, action: Action, seed: u64) -> Option<f32> {
        let (seat, mut state) = (self.seat()?, State::sample(self, seed));
        state.apply(seat, action, drop).ok()?;
        Some(state.win_chances_over(PLAYOUTS_FOR_A_GUESS, seed)[seat.index()])
    }
}

#[cfg(test)]
mod tests {
    use crate::{Bot, Computer, Dice, Game, Level, Setup, Variant};

    #[test]
    fn the_chances_sum_to_one_in_any_phase_and_end_in_the_result() {
        for (seed, variant) in (1..).zip([Variant::Anytime, Variant::Arrival, Variant::Simple]) {
            let mut setup = Setup::new(["Jana", "Petr", "Eva"]);
            (setup.seed, setup.rules.variant, setup.dice) = (Some(seed), variant, Dice::Table);
            let mut game = Game::new(setup).unwrap();
            let mut phases = Vec::new();
            while let Some(seat) = game.to_act().first() {
                let phase = game.view(None).phase().name();
                if !phases.contains(&phase) {
                    phases.push(phase);
                    let chances = game.state().win_chances(1);
                    assert!(chances.iter().all(|&chance| chance >= 0.0));
                    assert!((chances.iter().sum::<f32>() - 1.0).abs() < 1e-3, "{phase}");
                }
                let action = Computer::new(Level::Easy, seed).choose(game.view(Some(seat)));
                game.apply(seat, action.unwrap()).unwrap();
            }
            let winners = game.view(None).leaders();
            let chances = game.state().win_chances(1);
            assert_eq!(
                winners
                    .iter()
                    .map(|seat| chances[seat.index()])
                    .sum::<f32>(),
                1.0
            );
        }
    }
}
