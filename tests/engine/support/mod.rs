//! What the tests share: games staged by hand, and games made up at random.

pub mod arbitrary;
pub mod playthrough;
pub mod sketch;
pub mod staged;

use kamionem::{Game, Seat};
use serde_json::Value;

/// Whether the long sweeps are to run whole.
pub fn is_full_run() -> bool {
    std::env::var_os("KAMIONEM_FULL").is_some_and(|flag| flag == "1")
}

pub fn seat(index: usize) -> Seat {
    Seat::new(index).unwrap()
}

/// All six, whether a game has them or not.
pub fn all_seats() -> impl Iterator<Item = Seat> {
    (0..6).map(seat)
}

/// What `seat` sees, as JavaScript gets it.
pub fn snapshot(game: &Game, seat: Option<Seat>) -> Value {
    serde_json::to_value(game.edition().named(&game.snapshot(seat))).unwrap()
}

/// Whether every seat, and an onlooker, sees the same in both games.
pub fn look_alike(one: &Game, other: &Game) -> bool {
    let mut viewers = all_seats().map(Some).chain([None]);
    viewers.all(|viewer| one.view(viewer) == other.view(viewer))
}
