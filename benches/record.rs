//! What a record costs to load, save and undo, as it grows and on the worst of maps.

use std::{hint::black_box, sync::Arc, time::Duration};

use criterion::{BatchSize, BenchmarkId, Criterion, criterion_group, criterion_main};
use kamionem::{Action, Dice, Edition, Game, Phase, Pips, Setup, StopKind, View};
use serde_json::{Value, json};

/// About the entries in a game for four.
const USUAL_LENGTH: usize = 1000;
/// The most that an edition may set, so that no game here ends before its record is long enough.
const STANDSTILL_ROUNDS: u16 = 10_000;

fn play(setup: Setup, entries: usize, choose: impl Fn(View) -> Option<Action>) -> Game {
    let mut game = Game::new(setup).unwrap();
    for _ in 0..entries {
        let seat = game.to_act().first().unwrap();
        let action = choose(game.view(Some(seat))).unwrap();
        game.apply(seat, action).unwrap();
    }
    game
}

fn setup(players: usize, mut edition: Value) -> Setup {
    edition["standstillRounds"] = STANDSTILL_ROUNDS.into();
    let mut setup = Setup::new(vec!["Driver"; players]);
    setup.edition = Some(Arc::new(Edition::from_json(&edition).unwrap()));
    setup.seed = Some(1);
    setup
}

/// Any legal action that neither buys nor sells, so that the market never empties.
fn wander(view: View) -> Option<Action> {
    let mut actions = view.legal_actions();
    actions.retain(|action| !matches!(action, Action::Open { .. }));
    let pick = view.turns_played() as usize / 7 % actions.len();
    actions.get(pick).copied()
}

/// Always rolls a six, and then takes a stop that no exact way reaches, the dearest to check.
fn fall_short(view: View) -> Option<Action> {
    match view.phase() {
        Phase::Die { .. } => Pips::new(6).map(|pips| Action::Die { pips }),
        Phase::Move(_) => {
            let stops = view.stops().into_iter();
            let stop = stops.max_by_key(|stop| (stop.kind == StopKind::Forced, stop.way.len()))?;
            Some(Action::Move { to: stop.space })
        }
        _ => wander(view),
    }
}

/// A ring of places with eight roads at each: one to every place that is a stride away.
fn tangle(places: usize, strides: [usize; 4]) -> Value {
    let id = |place: usize| format!("p{}", place % places);
    let city = |place| json!({ "id": id(place), "name": "City", "at": [0, 0] });
    let junction = |place| json!({ "id": id(place), "at": [0, 0] });
    let roads_from = |place| {
        strides.map(|stride| json!({ "from": id(place), "to": id(place + stride), "spaces": 0 }))
    };
    let contract = |number| {
        let ladder = [100, 200, 300, 400, 500];
        json!({ "id": format!("c{number}"), "from": "p0", "to": "p1", "cargo": 1, "pays": 900, "ladder": ladder })
    };
    json!({
        "format": 1,
        "id": "tangle",
        "cities": [city(0), city(1)],
        "junctions": Value::from_iter((2..places).map(junction)),
        "roads": Value::from_iter((0..places).flat_map(roads_from)),
        "contracts": Value::from_iter((0..30).map(contract)),
    })
}

fn long_records(criterion: &mut Criterion) {
    let europe = serde_json::to_value(&*Edition::europe()).unwrap();
    let mut group = criterion.benchmark_group("europe");
    for entries in [1, 10, 100].map(|times| times * USUAL_LENGTH) {
        let mut game = play(setup(4, europe.clone()), entries, wander);
        let save = game.save();
        group.bench_function(BenchmarkId::new("load", entries), |bencher| {
            bencher.iter(|| Game::load(black_box(&save)).unwrap());
        });
        group.bench_function(BenchmarkId::new("save", entries), |bencher| {
            bencher.iter(|| black_box(&game).save());
        });
        while game.can_undo().is_none() {
            let seat = game.to_act().first().unwrap();
            game.apply(seat, wander(game.view(Some(seat))).unwrap())
                .unwrap();
        }
        group.bench_function(BenchmarkId::new("undo", entries), |bencher| {
            bencher.iter_batched_ref(|| game.clone(), Game::undo, BatchSize::LargeInput);
        });
    }
}

fn dense_maps(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("tangle");
    for (places, strides) in [(16, [1, 3, 5, 7]), (1024, [1, 7, 49, 343])] {
        let mut setup = setup(6, tangle(places, strides));
        setup.dice = Dice::Table;
        setup.rules.point_first = false;
        let game = play(setup, 2 * USUAL_LENGTH, fall_short);
        let save = game.save();
        group.bench_function(BenchmarkId::new("load", places), |bencher| {
            bencher.iter(|| Game::load(black_box(&save)).unwrap());
        });
        let mut positions = (0..USUAL_LENGTH).map(|entries| game.at(entries));
        let rolled = positions.find(|game| matches!(game.view(None).phase(), Phase::Move(_)));
        let rolled = rolled.unwrap();
        group.bench_function(BenchmarkId::new("list_stops", places), |bencher| {
            bencher.iter(|| black_box(&rolled).view(None).stops());
        });
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1));
    targets = long_records, dense_maps
}
criterion_main!(benches);
