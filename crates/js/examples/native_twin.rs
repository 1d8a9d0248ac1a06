//! Plays natively the games that `tests/package/play.test.js` plays in WebAssembly.
//!
//! Reads a setup from each line of its input, and writes a line with that game's save and events.
//! Computers drive their own seats, and the others go round their legal actions.

use std::{error::Error, io};

use kamionem::{Bot, Computer, Game, Setup};
use serde_json::json;

fn main() -> Result<(), Box<dyn Error>> {
    for line in io::stdin().lines() {
        let mut game = Game::new(Setup::from_json(&serde_json::from_str(&line?)?)?)?;
        let mut events = Vec::new();
        let mut count = 0;
        while let Some(seat) = game.to_act().first() {
            let view = game.view(Some(seat));
            let actions = view.legal_actions();
            let computer = game.players()[seat.index()].computer;
            let choice = computer.and_then(|level| Computer::new(level, 1).choose(view));
            let action = choice.unwrap_or(actions[count % actions.len()]);
            events.extend_from_slice(game.apply(seat, action)?);
            count += 1;
        }
        let events = game.edition().named(&events);
        println!("{}", json!({ "save": game.save(), "events": events }));
    }
    Ok(())
}
