//! A search can play on a state without touching the heap. This file has its own allocator.

use kamionem::{Edition, Rules, State, Variant};

#[test]
fn a_playout_allocates_nothing() {
    let europe = Edition::europe();
    let mut legal = Vec::with_capacity(europe.spaces().len());
    for variant in [Variant::Anytime, Variant::Arrival, Variant::Simple] {
        let mut rules = Rules::default();
        rules.variant = variant;
        let start = State::new(&europe, 4, rules, 1).unwrap();
        let mut actions = 0;
        let allocations = allocation_counter::measure(|| {
            for seed in 0..20 {
                let mut state = State::sample(start.view(None), seed).clone();
                while let Some(seat) = state.view(None).to_act().first() {
                    state.view(Some(seat)).write_legal_actions(&mut legal);
                    let choice = actions * 7919 % 1009 % legal.len();
                    state.apply(seat, legal[choice], |_| actions += 1).unwrap();
                    actions += 1;
                }
            }
        });
        assert!(actions > 5000);
        assert_eq!(allocations.count_total, 0);
    }
}
