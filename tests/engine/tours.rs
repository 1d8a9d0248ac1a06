//! The planner as people and programs get it, and the estimate of the rounds left.

use kamionem::{
    Bot, Computer, ContractId, Edition, Event, Game, Level, Phase, Planner, Rules, Setup, Space,
    State, Style, Tour, Trailer, Variant, View, presets,
};

use crate::support::is_full_run;

fn standard(players: usize) -> Rules {
    presets(players, &Edition::europe()).unwrap()[0].rules
}

/// Has these `drivers` play a game, and shows `visit` the start of each turn.
fn play(rules: Rules, drivers: &[Computer], seed: u32, mut visit: impl FnMut(&Game)) -> Game {
    let mut setup = Setup::new(vec![""; drivers.len()]);
    (setup.rules, setup.seed) = (rules, Some(seed));
    let mut game = Game::new(setup).unwrap();
    while let Some(seat) = game.to_act().first() {
        let action = drivers[seat.index()].clone().choose(game.view(Some(seat)));
        let events = game.apply(seat, action.unwrap()).unwrap();
        if events
            .iter()
            .any(|event| matches!(event, Event::TurnBegan { .. }))
        {
            visit(&game);
        }
    }
    game
}

fn each_turn(mut check: impl FnMut(View)) {
    for (seed, rules) in (0..).zip([standard(3), Rules::default()]) {
        play(
            rules,
            &[Computer::new(Level::Normal, seed); 3],
            seed,
            |game| {
                check(game.view(Some(game.view(None).turn())));
            },
        );
    }
}

/// Drives `tour` on paper, and checks all that it says of itself.
fn assert_sound(view: View, tour: &Tour, capacity: u8, extra: Option<ContractId>) {
    let (edition, haulier) = (view.edition(), &view[view.seat().unwrap()]);
    let mut aboard: Vec<_> = haulier.carrying.iter().collect();
    let mut in_hand: Vec<_> = view.hand().iter().chain(extra).collect();
    let crates = |aboard: &[ContractId]| aboard.iter().map(|&id| edition[id].cargo).sum::<u8>();
    let (mut here, mut steps) = (haulier.space.unwrap(), 0);
    for stop in &tour.stops {
        steps += u32::from(edition.steps_to_city(here, stop.city).unwrap());
        here = stop.city;
        assert_eq!(stop.crates, crates(&aboard));
        let delivered: Vec<_> = aboard
            .extract_if(.., |id| edition[*id].to == here)
            .collect();
        assert_eq!(stop.deliver, delivered);
        assert!(!stop.deliver.is_empty() || !stop.load.is_empty());
        for contract in &stop.load {
            assert_eq!(edition[*contract].from, here);
            aboard.push(in_hand.remove(in_hand.iter().position(|id| id == contract).unwrap()));
        }
        assert!(crates(&aboard) <= capacity);
    }
    assert_eq!((aboard.len(), in_hand.len(), tour.steps), (0, 0, steps));
}

/// The fewest steps of any order, by trying all.
fn fewest_steps(edition: &Edition, here: Space, room: u8, jobs: &[(ContractId, bool)]) -> u32 {
    let after = |index: usize| {
        let (mut rest, (id, is_aboard)) = (jobs.to_vec(), jobs[index]);
        let card = &edition[id];
        let (city, room) = if is_aboard {
            rest.remove(index);
            (card.to, room + card.cargo)
        } else {
            rest[index].1 = true;
            (card.from, room.checked_sub(card.cargo)?)
        };
        Some(
            u32::from(edition.steps_to_city(here, city)?)
                + fewest_steps(edition, city, room, &rest),
        )
    };
    (0..jobs.len()).filter_map(after).min().unwrap_or(0)
}

#[test]
fn every_tour_runs_each_errand_once_within_the_capacity() {
    each_turn(|view| {
        let (planner, capacity) = (Planner::new(view).unwrap(), view[view.turn()].capacity());
        assert_sound(view, &view.tour(), capacity, None);
        assert_sound(
            view,
            &planner.with_trailer(Trailer::Small).shortest(),
            capacity + 4,
            None,
        );
        if let Some(&card) = view.market().first() {
            let with_card = planner.with_contract(card);
            assert_sound(view, &with_card.shortest(), capacity, Some(card));
            assert_sound(
                view,
                &with_card.keeping(&view.tour()).unwrap(),
                capacity,
                Some(card),
            );
        }
    });
}

#[test]
fn tours_are_within_a_hundredth_of_the_shortest_possible() {
    let (mut planned, mut shortest) = (0, 0);
    each_turn(|view| {
        let haulier = &view[view.turn()];
        let aboard = haulier.carrying.iter().map(|id| (id, true));
        let jobs: Vec<_> = aboard
            .chain(view.hand().iter().map(|id| (id, false)))
            .collect();
        if jobs.len() <= 4 {
            planned += view.tour().steps;
            shortest += fewest_steps(
                view.edition(),
                haulier.space.unwrap(),
                haulier.free_room(),
                &jobs,
            );
        }
    });
    assert!(
        shortest > 1000 && planned * 100 <= shortest * 101,
        "{planned} for {shortest}"
    );
}

#[test]
fn a_stop_comes_forward_only_where_the_cargo_allows_and_the_order_is_then_kept() {
    let (mut moved, mut refused) = (0, 0);
    each_turn(|view| {
        let (planner, tour) = (Planner::new(view).unwrap(), view.tour());
        assert_eq!(planner.advancing(&tour, 0), None);
        assert_eq!(planner.advancing(&tour, tour.stops.len()), None);
        for index in 1..tour.stops.len() {
            let Some(other) = planner.advancing(&tour, index) else {
                refused += 1;
                continue;
            };
            assert_sound(view, &other, view[view.turn()].capacity(), None);
            assert_eq!(planner.keeping(&other), Some(other));
            moved += 1;
        }
    });
    assert!(moved > 50 && refused > 50);
}

#[test]
fn a_tour_can_start_wherever_the_truck_could_load_or_deliver_now() {
    let mut started = 0;
    each_turn(|view| {
        let (edition, haulier) = (view.edition(), &view[view.turn()]);
        let fits = |&card: &kamionem::ContractId| edition[card].cargo <= haulier.free_room();
        let loads = view
            .hand()
            .iter()
            .filter(fits)
            .map(|card| edition[card].from);
        let deliveries = haulier.carrying.iter().map(|card| edition[card].to);
        let ready: Vec<_> = loads.chain(deliveries).collect();
        for stop in view.tour().stops {
            let tour = Planner::new(view).unwrap().starting_in(stop.city);
            assert_eq!(tour.is_some(), ready.contains(&stop.city));
            if let Some(tour) = tour {
                assert_sound(view, &tour, haulier.capacity(), None);
                assert_eq!(tour.stops[0].city, stop.city);
                started += 1;
            }
        }
    });
    assert!(started > 100);
}

#[test]
fn a_hand_larger_than_the_planner_holds_at_once_is_toured_whole() {
    let mut rules = Rules::default();
    rules.deck = kamionem::Deck::Full;
    let mut edition: serde_json::Value =
        serde_json::from_str(include_str!("../../editions/europe.json")).unwrap();
    for contract in edition["contracts"].as_array_mut().unwrap() {
        contract["ladder"] = serde_json::json!([100, 200, 300, 400, 500]);
    }
    let edition = Edition::parse(edition.to_string()).unwrap();
    let mut state = State::new(&edition, 2, rules, 1).unwrap();
    while state.view(None)[kamionem::Seat::FIRST].hand_size < 30 {
        let seat = state.view(None).to_act().first().unwrap();
        let actions = state.view(Some(seat)).legal_actions();
        let opening = actions
            .iter()
            .find(|action| matches!(action, kamionem::Action::Open { .. }));
        state
            .apply(seat, *opening.unwrap_or(&actions[0]), drop)
            .unwrap();
    }
    let view = state.view(Some(kamionem::Seat::FIRST));
    assert_sound(view, &view.tour(), 6, None);
}

#[test]
fn tours_and_the_rounds_left_tell_nothing_of_hidden_cards() {
    each_turn(|view| {
        let other = State::sample(view, 9);
        assert_eq!(other.view(view.seat()).tour(), view.tour());
        assert_eq!(view.public().tour(), Tour::default());
        assert_eq!(
            State::sample(view.public(), 9)
                .view(view.seat())
                .time_left(),
            view.time_left()
        );
    });
}

#[test]
fn the_rounds_left_are_a_fair_guess() {
    let games = if is_full_run() { 20 } else { 6 };
    let mut arrival = Rules::default();
    arrival.variant = Variant::Arrival;
    let mut faults = Vec::new();
    for (players, rules) in [
        (2, standard(2)),
        (4, standard(4)),
        (6, standard(6)),
        (4, Rules::default()),
        (3, arrival),
    ] {
        let (mut guessed, mut left, mut missed) = (0, 0, 0);
        for seed in 0..games {
            let mut guesses = Vec::new();
            let game = play(
                rules,
                &vec![Computer::new(Level::Normal, seed); players],
                seed,
                |game| {
                    let view = game.view(None);
                    guesses.extend(
                        (view.phase() == Phase::BeforeRoll)
                            .then(|| (view.round(), view.rounds_left())),
                    );
                },
            );
            for (round, guess) in guesses {
                let truth = game.view(None).round() + 1 - round;
                (guessed, left, missed) = (
                    guessed + guess,
                    left + truth,
                    missed + guess.abs_diff(truth),
                );
            }
        }
        let [bias, error] = [guessed, missed].map(|sum| f64::from(sum) / f64::from(left));
        println!(
            "{players} players, {:?}, {:?}: {bias:.2} of the truth, off by {error:.2}",
            rules.variant, rules.refill
        );
        faults.extend((!(0.8..1.2).contains(&bias) || error > 0.3).then_some((players, rules)));
    }
    assert_eq!(faults, []);
}

#[test]
fn a_bold_driver_bids_more_than_a_thrifty_one() {
    for level in [Level::Easy, Level::Normal] {
        let mut bids = [0, 0];
        for seed in 0..8 {
            let mut styles = [Style::Bold, Style::Thrifty];
            styles.rotate_left(seed as usize % 2);
            let drivers = styles.map(|style| Computer::new(level, seed).with_style(style));
            for event in play(standard(2), &drivers, seed, |_| {}).events() {
                if let Event::Sold { seat, step, .. } = event {
                    bids[usize::from(styles[seat.index()] == Style::Thrifty)] +=
                        u32::from(step.number());
                }
            }
        }
        assert!(bids[0] * 4 > bids[1] * 5, "{level:?}: {bids:?}");
    }
}
