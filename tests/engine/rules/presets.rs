use kamionem::{Edition, Game, Hands, Problem, Refill, Rules, Setup, Variant, presets};

use crate::support::sketch;

#[test]
fn every_table_gets_four_presets_that_start_a_game() {
    for players in 2..=6 {
        let all = presets(players, &Edition::europe()).unwrap();
        let [standard, express, classic, children] = all[..] else {
            panic!("{all:?}");
        };
        let names = all.iter().map(|preset| preset.id.name());
        assert!(names.eq(["standard", "express", "classic", "children"]));

        let mut rules = Rules::default();
        assert_eq!(classic.rules, rules);
        (rules.refill, rules.deck) = (Refill::OnDelivery, standard.rules.deck);
        assert_eq!(standard.rules, rules);
        (rules.two_dice, rules.deck) = (true, express.rules.deck);
        assert_eq!(express.rules, rules);
        assert_eq!(
            (children.rules.variant, children.hands),
            (Variant::Simple, Hands::Open)
        );

        for preset in all {
            let mut setup = Setup::new(vec!["Driver"; players]);
            setup.rules = preset.rules;
            Game::new(setup).unwrap();
        }
    }
}

#[test]
fn a_table_that_cannot_play_gets_none() {
    let contracts: Vec<_> = (0..7).map(|number| format!("ab1_{number}")).collect();
    let small = Edition::from_json(&sketch::edition("A......B", &contracts, &[])).unwrap();
    for (players, problem) in [
        (1, Problem::TooFew { found: 1, least: 2 }),
        (7, Problem::TooMany { found: 7, limit: 6 }),
        (
            3,
            Problem::TooFewContracts {
                players: 3,
                least: 10,
                found: 7,
            },
        ),
    ] {
        assert_eq!(
            presets(players, &small).unwrap_err().faults()[0].problem,
            problem
        );
    }
}
