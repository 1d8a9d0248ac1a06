//! The engine's moves beside section 3 of the rules, spelt out with no thought for speed.

use std::collections::BTreeMap;

use kamionem::{Action, Drive, Event, Game, Phase, Space, State, StopKind, View};
use proptest::prelude::*;

use crate::support::arbitrary::{any_game, dense_game, seeded};

/// For each space and kind of stop, every way that ends so. A way includes its start.
type Endings = BTreeMap<Space, BTreeMap<StopKind, Vec<Vec<Space>>>>;

fn endings_by_the_book(view: View, drive: Drive) -> Endings {
    let (edition, me) = (view.edition(), &view[view.turn()]);
    let onward = |way: &[Space]| -> Vec<Space> {
        let mut next = edition.neighbours(way[way.len() - 1]).to_vec();
        next.retain(|space| !way.contains(space));
        next.retain(|&space| view.no_entry() != Some(space) && view.detour() != Some(space));
        next.retain(|&space| way.len() > 1 || drive.heading.is_none_or(|first| first == space));
        next
    };
    let has_errand = |city| {
        let fits = |cargo| me.crates + cargo <= me.capacity();
        let mut hand = view.hand().iter().map(|card| &edition[card]);
        me.carrying.iter().any(|card| edition[card].to == city)
            || hand.any(|card| card.from == city && fits(card.cargo))
    };
    let is_taken = |space| {
        let mut others = view.hauliers().filter(|&(seat, _)| seat != view.turn());
        let is_shared = view.rules().shared_cities && edition.is_city(space);
        !is_shared && others.any(|(_, other)| other.space == Some(space))
    };

    let mut endings = Endings::new();
    let mut stop = |mut way: Vec<Space>, mut kind| {
        while way.len() > 1 && is_taken(way[way.len() - 1]) {
            way.pop();
            kind = StopKind::Forced;
        }
        let on_the_space = endings.entry(way[way.len() - 1]).or_default();
        on_the_space.entry(kind).or_default().push(way);
    };
    let mut ways = vec![vec![me.space.unwrap()]];
    for _ in 0..drive.spaces {
        for way in std::mem::take(&mut ways) {
            if way.len() > 1 && has_errand(way[way.len() - 1]) {
                stop(way.clone(), StopKind::Early);
            }
            let next = onward(&way);
            ways.extend(next.iter().map(|&space| [&way[..], &[space]].concat()));
            if next.is_empty() {
                stop(way, StopKind::Forced);
            }
        }
    }
    for way in ways {
        stop(way, StopKind::Exact);
    }
    endings
}

fn assert_moves_by_the_book(game: &Game) {
    let view = game.view(Some(game.view(None).turn()));
    let Phase::Move(drive) = view.phase() else {
        return assert_eq!(view.stops(), []);
    };
    let (endings, stops) = (endings_by_the_book(view, drive), view.stops());
    let moves: Vec<_> = stops
        .iter()
        .map(|stop| Action::Move { to: stop.space })
        .collect();
    assert_eq!(view.legal_actions(), moves);
    assert_eq!(stops.len(), endings.len());
    for to in view.edition().spaces() {
        assert_eq!(
            view.check(Action::Move { to }).is_ok(),
            endings.contains_key(&to)
        );
    }
    for stop in stops {
        let preferred = [StopKind::Exact, StopKind::Forced, StopKind::Early]
            .into_iter()
            .find_map(|kind| endings[&stop.space].get_key_value(&kind));
        let (&kind, ways) = preferred.unwrap();
        assert_eq!(stop.kind, kind);
        assert!(ways.iter().any(|way| way[1..] == *stop.way));
        assert_eq!(move_to(game.state(), stop.space), (stop.way.to_vec(), kind));
    }
}

fn move_to(mut state: State, to: Space) -> (Vec<Space>, StopKind) {
    let (mover, mut made) = (state.view(None).turn(), None);
    let note = |event| {
        if let Event::Moved { way, stop, .. } = event {
            made = Some((way.to_vec(), stop));
        }
    };
    state.apply(mover, Action::Move { to }, note).unwrap();
    made.unwrap()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn moves_are_those_of_the_book(case in any_game()) {
        case.play().each_position(|game, _| assert_moves_by_the_book(game));
    }
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn moves_are_those_of_the_book_on_dense_maps(case in dense_game()) {
        case.play().each_position(|game, _| assert_moves_by_the_book(game));
    }
}
