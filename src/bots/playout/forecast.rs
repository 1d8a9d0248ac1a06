//! Each seat's share of the wins over many playouts.

use super::Playout;
use crate::{Phase, State, bots::survey::Survey, random::Random};

/// The doubt that each round adds by a quick driver not being a real one, in average pays.
const BLUR: f32 = 0.03;

/// Each seat's chance of winning from `state`, over this many `playouts`.
pub fn win_shares(state: &State, playouts: u32, seed: u64) -> Vec<f32> {
    let view = state.view(None);
    let players = view.seats().len();
    if view.phase() == Phase::Place {
        return vec![1.0 / players as f32; players];
    }
    let (survey, mut random) = (Survey::new(view.edition(), view.rules()), Random::new(seed));
    let present = Playout::new(state.clone(), &survey);
    let mut shares = vec![0.0; players];
    for _ in 0..playouts {
        let mut playout = present.dealt(&mut random);
        playout.play_on(u32::MAX);
        let rounds = (playout.view().round() - view.round()) as f32;
        for (share, chance) in shares
            .iter_mut()
            .zip(playout.shares_by_score(0.002 + BLUR * rounds.sqrt()))
        {
            *share += chance / playouts as f32;
        }
    }
    shares
}
