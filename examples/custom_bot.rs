//! A bot of one's own, played against the easy and the normal computer.

use std::error::Error;

use kamionem::{Action, Bot, Computer, Edition, Level, Rules, Seat, Space, State, Step, View};

const GAMES: u32 = 20;

/// Heads for its nearest errand, and buys at the lowest price when it runs short of work.
struct Courier;

impl Bot for Courier {
    fn choose(&mut self, view: View<'_>) -> Option<Action> {
        let me = view.haulier(view.seat()?)?;
        let edition = view.edition();
        let deliveries = me.carrying.iter().map(|card| edition[card].to);
        let hand = view.hand().iter().map(|card| &edition[card]);
        let pick_ups = hand.filter(|card| card.cargo <= me.free_room());
        let errands: Vec<Space> = deliveries.chain(pick_ups.map(|card| card.from)).collect();
        let steps_to_an_errand = |space| {
            let ways = errands
                .iter()
                .filter_map(|&city| view.open_way(space, city));
            ways.map(|way| way.len()).min().unwrap_or(usize::MAX)
        };

        // The lowest rank goes first, and then the fewest steps.
        let preference = |action: &Action| match *action {
            Action::Load { .. } => (0, 0),
            Action::Open { step, .. } if step == Step::FIRST && me.unfinished() < 3 => (1, 0),
            Action::Roll { heading: Some(to) } | Action::Move { to } => (2, steps_to_an_errand(to)),
            Action::Open { .. } | Action::Bid { .. } | Action::BuyTrailer { .. } => (4, 0),
            Action::Accept => (4, 0),
            _ => (3, 0),
        };
        view.legal_actions().into_iter().min_by_key(preference)
    }
}

/// Plays one game, and says whether the first seat won.
fn first_wins(bots: [&mut dyn Bot; 2], seed: u32) -> Result<bool, Box<dyn Error>> {
    let europe = Edition::europe();
    let mut state = State::new(&europe, bots.len(), Rules::default(), seed)?;
    while let Some(seat) = state.view(None).to_act().first() {
        let action = bots[seat.index()].choose(state.view(Some(seat)));
        state.apply(seat, action.ok_or("a bot did not act")?, |_event| {})?;
    }
    Ok(state.view(None).leaders().contains(Seat::FIRST))
}

fn main() -> Result<(), Box<dyn Error>> {
    for level in [Level::Easy, Level::Normal] {
        let mut wins = 0;
        for seed in 0..GAMES {
            let mut rival = Computer::new(level, seed);
            wins += u32::from(first_wins([&mut Courier, &mut rival], seed)?);
        }
        println!(
            "The courier wins {wins} of {GAMES} games against {}",
            level.name()
        );
    }
    Ok(())
}
