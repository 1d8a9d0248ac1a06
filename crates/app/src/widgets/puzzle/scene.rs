//! A puzzle's map.

use kamionem::{Action, Colour, ContractId, Space};
use kamionem_pastimes::puzzle::{Pick, Puzzle, Question, Trip};
use kamionem_session::model::{Route, RouteStyle, Scene, errands};

use crate::services::words::Words;

/// A solid line and a dashed one, so that no eye needs the colours.
pub const RIGHT: RouteStyle = RouteStyle::Loaded(Colour::Green);
pub const WRONG: RouteStyle = RouteStyle::Empty(Colour::Red);
pub const TRIED: RouteStyle = RouteStyle::Loaded(Colour::Blue);

/// Signs and rivals show only where the answer depends on them.
pub fn position(puzzle: &Puzzle) -> Scene {
    let (view, colour) = (
        puzzle.view(),
        puzzle.game.players()[puzzle.seat.index()].colour,
    );
    let mut scene = Scene::of(view, puzzle.game.players());
    scene.marks = errands(view, puzzle.seat);
    let contracts = view.hand().iter().chain(view[puzzle.seat].carrying.iter());
    let ends = contracts.flat_map(|it| [view.edition()[it].from, view.edition()[it].to]);
    scene.focus = ends.chain(view[puzzle.seat].space).collect();
    for truck in &mut scene.trucks {
        truck.on_turn = truck.colour == colour;
    }
    if !matches!(puzzle.question, Question::Ending(_) | Question::Choice(_)) {
        scene.trucks.retain(|truck| truck.colour == colour);
        (scene.no_entry, scene.detour) = (None, None);
    }
    scene
}

pub fn cities(trip: &Trip) -> Vec<Space> {
    trip.stops.iter().map(|&(city, _)| city).collect()
}

/// Draws a trip. The last one that is drawn gets the numbers.
pub fn add_trip(scene: &mut Scene, puzzle: &Puzzle, trip: &Trip, style: RouteStyle) {
    let view = puzzle.view();
    scene.tour = cities(trip);
    if let Some(start) = view[puzzle.seat].space {
        scene.trace(view, start, &cities(trip), style);
    }
}

/// The contract that an action takes or bids for.
pub fn contract_of(puzzle: &Puzzle, action: Action) -> Option<ContractId> {
    match action {
        Action::Open { contract, .. } | Action::Load { contract } => Some(contract),
        Action::Bid { .. } => Some(puzzle.view().auction()?.contract),
        _ => None,
    }
}

/// Draws where a pick leads, if it leads anywhere.
pub fn add_pick(
    scene: &mut Scene,
    puzzle: &Puzzle,
    words: &Words,
    pick: Pick,
    style: RouteStyle,
) -> Option<()> {
    let view = puzzle.view();
    let start = view[puzzle.seat].space?;
    let contract = match pick {
        Pick::Card(contract) => contract,
        Pick::Play(Action::Move { to }) => {
            let stop = view
                .stops()
                .into_iter()
                .find(|stop| stop.space == to && !stop.way.is_empty())?;
            scene.routes.push(Route {
                way: [&[start], &stop.way[..]].concat(),
                style,
            });
            return Some(());
        }
        Pick::Play(Action::Roll { heading }) => {
            scene.routes.push(Route {
                way: vec![start, heading?],
                style,
            });
            scene.trace(view, heading?, &[words.city_ahead(view, heading?)?], style);
            return Some(());
        }
        Pick::Play(action) => contract_of(puzzle, action)?,
        Pick::Trailer(_) => return None,
    };
    let card = &view.edition()[contract];
    let mut line = Scene::default();
    line.trace(view, card.from, &[card.to], style);
    let mut route = line.routes.pop()?;
    if style == TRIED {
        scene.focus.splice(..0, [card.from, card.to]);
        route.style = RouteStyle::Contract {
            steps: Some(route.way.len() - 1),
        };
    }
    scene.routes.push(route);
    Some(())
}
