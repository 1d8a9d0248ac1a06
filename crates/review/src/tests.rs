use kamionem::{
    Action, Bot, Computer, Dice, Event, Game, Haulier, Level, Money, Refill, Setup, Variant,
};

use crate::accounts::{Accounts, Source};
use crate::estimator::Estimator;
use crate::odds::{self, CERTAIN, Odds};
use crate::swings::{is_notable, turning_points};

/// A game of random actions, ended by agreement if it lasts more than `most_actions`.
fn random_game(seed: u32, most_actions: usize) -> Game {
    let names = ["A", "B", "C", "D", "E", "F"];
    let mut setup = Setup::new(names[..2 + seed as usize % 5].to_vec());
    setup.seed = Some(seed);
    setup.rules.variant = [Variant::Anytime, Variant::Arrival, Variant::Simple][seed as usize % 3];
    setup.rules.fine = Money::new(500 * i64::from(seed % 4));
    setup.rules.two_dice = seed % 11 > 7;
    setup.rules.refill = [Refill::AtOnce, Refill::OnDelivery][seed as usize / 4 % 2];
    let mut game = Game::new(setup).unwrap();
    let mut random = fastrand::Rng::with_seed(seed.into());
    while let Some(seat) = game.to_act().first() {
        if game.history().len() == most_actions {
            game.finish().unwrap();
            break;
        }
        let action = random
            .choice(game.view(Some(seat)).legal_actions())
            .unwrap();
        game.apply(seat, action).unwrap();
    }
    game
}

fn random_games() -> impl Iterator<Item = (Game, Accounts)> {
    let count = if std::env::var_os("KAMIONEM_FULL").is_some_and(|flag| flag == "1") {
        1500
    } else {
        150
    };
    (0..count).map(|seed| {
        let game = random_game(seed, [0, 1, 7, 300, 3000, 3000, 3000][seed as usize % 7]);
        let accounts = Accounts::of(&game).unwrap();
        (game, accounts)
    })
}

#[test]
fn every_sum_is_the_final_score_to_the_last_hp() {
    let mut sources_met = [false; Source::ALL.len()];
    for (game, accounts) in random_games() {
        let scores = game.view(None).outcome().unwrap().scores;
        for (account, score) in accounts.players.iter().zip(scores) {
            let by_source: Money = Source::ALL
                .map(|source| account.total(source))
                .into_iter()
                .sum();
            let by_contract = account.profit();
            let the_rest = account.total(Source::Trailers) + account.total(Source::Chance);
            assert_eq!(Haulier::CAPITAL + by_source, score);
            assert_eq!(Haulier::CAPITAL + by_contract + the_rest, score);
            assert_eq!(
                account.balance_after(accounts.round_ends(60).last().unwrap()),
                score
            );
            for payment in &account.payments {
                sources_met[payment.source as usize] = true;
            }
        }
    }
    assert_eq!(sources_met, [true; Source::ALL.len()]);
}

#[test]
fn a_purchase_is_lucky_if_the_card_turned_up_where_the_truck_stood() {
    let mut lucky = 0;
    for (game, accounts) in random_games() {
        let replay = kamionem::Replay::new(game.clone());
        for (index, moment) in game.history().enumerate() {
            for event in moment.events {
                let &Event::CardShown { contract, .. } = event else {
                    continue;
                };
                let origin = Some(game.edition()[contract].from);
                for (seat, haulier) in replay.state(index + 1).view(None).hauliers() {
                    let account = &accounts.players[seat.index()];
                    let has = |lucky| account.purchases(lucky).any(|it| it.contract == contract);
                    assert!(!has(haulier.space != origin));
                    lucky += usize::from(has(true));
                }
            }
        }
    }
    assert!(lucky > 0);
}

#[test]
fn the_money_after_each_round_is_what_the_replay_shows_there() {
    for (game, accounts) in random_games() {
        let replay = kamionem::Replay::new(game);
        for when in accounts.round_ends(60).map(|turns| accounts.after(turns)) {
            if when == accounts.end {
                continue;
            }
            let state = replay.state(when.entries);
            assert_eq!(state.view(None).turns_played(), when.turn);
            for (seat, haulier) in state.view(None).hauliers() {
                assert_eq!(
                    accounts.players[seat.index()].balance_after(when.turn),
                    haulier.balance
                );
            }
        }
    }
}

#[test]
fn every_contract_and_every_pip_is_accounted_for() {
    for (game, accounts) in random_games() {
        for (seat, haulier) in game.view(None).hauliers() {
            let account = &accounts.players[seat.index()];
            assert_eq!(
                account.hauls.len(),
                haulier.delivered.len() + haulier.unfinished()
            );
            let prices: Money = account.hauls.iter().map(|haul| haul.price).sum();
            assert_eq!(prices, -account.total(Source::Auctions));

            // What a card drove is no pip, and the last roll may never have been driven.
            let (mut by_card, mut undriven) = (0, 0);
            for event in game.events() {
                match *event {
                    Event::Rolled {
                        seat: roller, pips, ..
                    } if roller == seat => undriven = pips.count(),
                    Event::Moved {
                        seat: mover,
                        way,
                        by_roll,
                        ..
                    } if mover == seat => {
                        undriven = 0;
                        by_card += if by_roll { 0 } else { way.len() };
                    }
                    _ => {}
                }
            }
            let driven = (account.steps(true) + account.steps(false) - by_card) as u32;
            let luck = &account.luck;
            assert_eq!(
                driven + luck.pips_blocked + luck.pips_given_up + u32::from(undriven),
                luck.pips
            );
        }
    }
}

#[test]
fn a_contracts_profit_is_the_sum_of_its_items() {
    for (game, accounts) in random_games().take(30) {
        for haul in accounts.players.iter().flat_map(|account| &account.hauls) {
            let pay = haul
                .delivered
                .map_or(Money::ZERO, |_| game.edition()[haul.contract].pays);
            assert_eq!(haul.profit + haul.price + haul.credit + haul.fine, pay);
        }
    }
}

#[test]
fn keeping_the_higher_of_two_dice_is_no_luck() {
    let mut setup = Setup::new(["A", "B"]);
    (setup.seed, setup.rules.two_dice) = (Some(1), true);
    let mut game = Game::new(setup).unwrap();
    let mut thrown = [0; 2];
    while let Some(seat) = game.to_act().first() {
        let view = game.view(Some(seat));
        let mut action = *view.legal_actions().last().unwrap();
        if let Some([one, other]) = view.faces() {
            thrown[seat.index()] += i64::from(one.count() + other.count());
            action = Action::Die {
                pips: one.max(other),
            };
        }
        game.apply(seat, action).unwrap();
    }
    for (account, thrown) in Accounts::of(&game).unwrap().players.iter().zip(thrown) {
        let luck = &account.luck;
        assert!(luck.pips > 4 * luck.rolls);
        assert_eq!(
            luck.half_pips_over_average(),
            2 * (thrown - 7 * i64::from(luck.rolls))
        );
    }
}

#[test]
fn a_leg_is_loaded_if_cargo_was_aboard_when_it_began() {
    let mut loaded_legs = 0;
    for (game, accounts) in random_games().take(30) {
        let replay = kamionem::Replay::new(game.clone());
        let mut legs: Vec<_> = accounts
            .players
            .iter()
            .map(|account| account.legs.iter())
            .collect();
        for (before, moment) in game.history().enumerate() {
            if let Some(&Event::Moved { seat, .. }) = moment.events.first() {
                let loaded = replay.state(before).view(None)[seat].crates > 0;
                assert_eq!(legs[seat.index()].next().unwrap().loaded, loaded);
                loaded_legs += usize::from(loaded);
            }
        }
    }
    assert!(loaded_legs > 0);
}

#[test]
fn an_unfinished_game_has_no_books_and_no_odds() {
    let game = random_game(1, 300).at(200);
    assert_eq!(Accounts::of(&game), None);
    assert!(Estimator::new(game).is_none());
}

#[test]
fn the_odds_cover_every_round_and_end_in_the_result() {
    for most_actions in [0, 3, 30] {
        let game = random_game(1, most_actions);
        let accounts = Accounts::of(&game).unwrap();
        let (mut all, mut left) = (Vec::new(), usize::MAX);
        for progress in Estimator::new(game.clone()).unwrap() {
            assert!(progress.left < left, "the progress bar never goes back");
            left = progress.left;
            odds::insert(&mut all, progress.odds);
        }
        assert_eq!(left, 0);
        for turns in accounts.round_ends(60) {
            assert!(all.iter().any(|odds| odds.when == accounts.after(turns)));
        }
        let winners = game.view(None).leaders();
        for (seat, _) in game.view(None).hauliers() {
            assert_eq!(
                all.last().unwrap().chances[seat.index()] > 0,
                winners.contains(seat)
            );
        }
    }
}

/// A game between three normal computers.
fn computers_game(seed: u32) -> Game {
    let mut setup = Setup::new(["A", "B", "C"]);
    setup.seed = Some(seed);
    let (mut game, mut computer) = (
        Game::new(setup).unwrap(),
        Computer::new(Level::Normal, seed),
    );
    while let Some(seat) = game.to_act().first() {
        let action = computer.choose(game.view(Some(seat))).unwrap();
        game.apply(seat, action).unwrap();
    }
    game
}

#[test]
fn a_turning_point_has_an_event_to_name_and_shows_under_any_seed() {
    let game = computers_game(21);
    let (accounts, mut all) = (Accounts::of(&game).unwrap(), Vec::new());
    for progress in Estimator::new(game.clone()).unwrap() {
        odds::insert(&mut all, progress.odds);
    }
    let found = turning_points(&all, &game, &accounts);
    assert!(!found.is_empty());
    for swing in found {
        assert!(swing.events(&game).any(is_notable));
        let [gainer, _] = swing.gainer_and_loser();
        let chance = |odds: &Odds| game.at(odds.when.entries).state().win_chances(99)[gainer];
        assert!(
            chance(swing.after) - chance(swing.before) > 0.04,
            "{swing:?}"
        );
    }
}

#[test]
fn a_swing_is_no_turning_point_if_nothing_happened_or_a_second_opinion_differs() {
    let game = computers_game(1);
    let accounts = Accounts::of(&game).unwrap();
    let count = |turn: usize, second_opinion: i64| {
        let shares = |first| vec![first, CERTAIN - first, 0];
        let odds = |turn: usize, first, second| Odds {
            when: accounts.turns[turn],
            chances: shares(first),
            second_opinion: Some(shares(second)),
        };
        let all = [odds(turn, 300, 300), odds(turn + 1, 700, second_opinion)];
        turning_points(&all, &game, &accounts).len()
    };
    let is_eventful = |&turn: &usize| {
        let [start, end] = [turn, turn + 1].map(|turn| accounts.turns[turn].entries);
        let mut events = game
            .history()
            .take(end)
            .skip(start)
            .flat_map(|it| it.events);
        events.any(is_notable)
    };
    let (eventful, quiet): (Vec<_>, Vec<_>) = (0..30).partition(is_eventful);
    assert_eq!(
        [
            count(eventful[0], 650),
            count(eventful[0], 400),
            count(quiet[0], 700)
        ],
        [1, 0, 0]
    );
}

#[test]
fn of_two_real_dice_the_luck_is_not_guessed() {
    for (dice, two_dice, is_known) in [
        (Dice::Table, true, false),
        (Dice::Table, false, true),
        (Dice::App, true, true),
    ] {
        let mut setup = Setup::new(["A", "B"]);
        (setup.dice, setup.rules.two_dice) = (dice, two_dice);
        let mut game = Game::new(setup).unwrap();
        game.finish().unwrap();
        assert_eq!(Accounts::of(&game).unwrap().knows_every_die, is_known);
    }
}
