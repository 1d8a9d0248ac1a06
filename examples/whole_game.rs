//! Three computers play a game, and its deliveries and scores are printed.

use std::error::Error;

use kamionem::{Bot, Computer, Event, Game, Level, Setup};

fn main() -> Result<(), Box<dyn Error>> {
    let names = ["Jana", "Petr", "Eva"];
    let mut setup = Setup::new(names);
    setup.seed = Some(1989);
    let mut game = Game::new(setup)?;
    let edition = game.edition().clone();
    let city_name = |space| edition.city(space).map_or("", |city| &city.name.en);

    let mut driver = Computer::new(Level::Normal, 1);
    while let Some(seat) = game.to_act().first() {
        let view = game.view(Some(seat));
        let action = driver.choose(view).ok_or("the driver did not act")?;
        for event in game.apply(seat, action)? {
            if let Event::Delivered { seat, contract, .. } = *event {
                let (name, freight) = (names[seat.index()], &edition[contract]);
                let (from, to) = (city_name(freight.from), city_name(freight.to));
                println!("{name} delivers {from} to {to} for {}", freight.pays);
            }
        }
    }

    let outcome = game.view(None).outcome().ok_or("the game is not over")?;
    println!();
    for (name, score) in names.iter().zip(outcome.scores) {
        println!("{name} ends with {score}");
    }
    Ok(())
}
