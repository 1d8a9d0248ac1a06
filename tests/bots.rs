//! The computer drivers.

use kamionem::{Bot, Computer, Edition, Ending, Level, Rules, State, Variant};

#[test]
fn every_level_finishes_every_variant() {
    let europe = Edition::europe();
    for variant in [Variant::Anytime, Variant::Arrival, Variant::Simple] {
        for (seed, &level) in (0..).zip(Level::ALL) {
            let mut rules = Rules::default();
            rules.variant = variant;
            let mut state = State::new(&europe, 4, rules, seed).unwrap();
            while let Some(seat) = state.view(None).to_act().first() {
                let action = Computer::new(level, seed).choose(state.view(Some(seat)));
                state.apply(seat, action.unwrap(), |_| {}).unwrap();
            }
            let outcome = state.view(None).outcome().unwrap();
            println!(
                "{variant:?} {level:?} {} {:?}",
                state.view(None).turns_played(),
                outcome.scores
            );
            assert_ne!(outcome.ending, Ending::Standstill);
        }
    }
}
