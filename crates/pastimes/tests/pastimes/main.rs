//! Deals, puzzles and the book, through their public surface.

mod book;
mod deals;
mod puzzles;

use kamionem::{Bot, Computer, Game, Level};

/// The game with every seat driven to the end at this level.
fn finished(mut game: Game, level: Level) -> Game {
    while let Some(seat) = game.to_act().first() {
        let action = Computer::new(level, 1).choose(game.view(Some(seat)));
        game.apply(seat, action.unwrap()).unwrap();
    }
    game
}
