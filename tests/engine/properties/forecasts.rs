//! What a view foretells is what happens.

use kamionem::{Action, Ending, Event, Game, Phase, State, Stop, Variant, View};
use proptest::prelude::*;

use crate::support::{
    all_seats,
    arbitrary::{any_game, seeded},
};

fn assert_stop_comes_true(game: &Game, stop: Stop) {
    let (mut state, mover) = (game.state(), game.view(None).turn());
    let mut events = Vec::new();
    let action = Action::Move { to: stop.space };
    state
        .apply(mover, action, |event| events.push(event))
        .unwrap();
    let drew = events
        .iter()
        .any(|event| matches!(event, Event::ChanceDrawn { .. }));
    assert_eq!(stop.draws, drew);
    if drew {
        // What the card brings is nobody's to foretell.
        return assert!(!(stop.delivers || stop.loads || stop.opens || stop.ends_game));
    }
    let view = state.view(Some(mover));
    let legal = view.legal_actions();
    let delivered = events
        .iter()
        .any(|event| matches!(event, Event::Delivered { .. }));
    let can_load = legal
        .iter()
        .any(|action| matches!(action, Action::Load { .. }));
    // Nor is a card that the delivery turns up.
    let market = game.view(None).market();
    let can_open = legal
        .iter()
        .any(|action| matches!(action, Action::Open { contract, .. } if market.contains(contract)));
    assert_eq!(view[mover].space, Some(stop.space));
    assert_eq!(stop.delivers, delivered);
    assert_eq!(stop.loads, can_load);
    assert_eq!(
        stop.opens,
        can_open && view.rules().variant != Variant::Anytime
    );
    assert_eq!(stop.ends_game, view.outcome().is_some());
}

/// The clocks of sections 8 and 9, kept from the events alone.
#[derive(Default)]
struct Clocks {
    turns_begun: u32,
    last_progress: u32,
    last_card_since: Option<u32>,
    detour_since: Option<u32>,
}

impl Clocks {
    fn follow(&mut self, events: &[Event], after: View) {
        for event in events {
            match event {
                Event::TurnBegan { .. } | Event::TurnMissed { .. } => self.turns_begun += 1,
                Event::Sold { .. }
                | Event::Loaded { .. }
                | Event::Delivered { .. }
                | Event::LoadLost { .. } => {
                    self.last_progress = self.turns_begun;
                }
                Event::DetourMoved { space: Some(_), .. } => {
                    self.detour_since = Some(self.turns_begun);
                }
                _ => {}
            }
        }
        self.last_card_since =
            (is_running_out(after, 1)).then(|| self.last_card_since.unwrap_or(self.turns_begun));
    }

    /// The ending that is due, and the turn at whose end it falls, counted from 1.
    fn deadline(&self, view: View) -> (Ending, u32) {
        let players = view.seats().len() as u32;
        let patience = u32::from(view.edition().standstill_rounds()) * players;
        let standstill = (Ending::Standstill, self.last_progress.max(1) + patience);
        let unsold = self
            .last_card_since
            .map(|turn| (Ending::LastCardUnsold, turn + 3 * players));
        unsold
            .into_iter()
            .chain([standstill])
            .min_by_key(|(_, turn)| *turn)
            .unwrap()
    }

    fn detour_turns_left(&self, view: View) -> Option<u32> {
        let last_turn = self.detour_since? + view.seats().len() as u32;
        Some(last_turn.checked_sub(self.turns_begun)? + 1)
    }
}

/// Whether someone is idle, the deck is empty and the market holds that many `cards`.
fn is_running_out(view: View, cards: usize) -> bool {
    let mut hauliers = view.hauliers();
    hauliers.any(|(_, haulier)| haulier.hand_size == 0 && haulier.carrying.is_empty())
        && (view.deck_size(), view.market().len()) == (0, cards)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_stop_does_what_it_says(case in any_game()) {
        case.play().each_position(|game, _| {
            for stop in game.view(Some(game.view(None).turn())).stops() {
                assert_stop_comes_true(game, stop);
            }
        });
    }

    #[test]
    fn a_face_offers_the_stops_that_were_foretold(case in any_game()) {
        case.play().each_action(|played| {
            if let Action::Die { pips } = played.action {
                assert_eq!(played.before.stops_with(pips), played.after.stops());
                assert_eq!(played.before.public().stops_with(pips), played.after.public().stops());
                assert_eq!(played.after.stops_with(pips), []);
            }
        });
    }

    #[test]
    fn the_clocks_run_out_when_they_say(case in any_game()) {
        let mut clocks = Clocks::default();
        case.play().each_action(|played| {
            let view = played.after;
            clocks.follow(played.events, view);
            let (ending, last_turn) = clocks.deadline(view);
            match view.phase() {
                Phase::Place => assert_eq!(view.countdown(), None),
                Phase::Over(Ending::MarketEmpty) => assert!(is_running_out(view, 0)),
                Phase::Over(actual) => {
                    assert_eq!(played.action, Action::EndTurn);
                    assert_eq!((actual, clocks.turns_begun), (ending, last_turn));
                }
                _ => {
                    let countdown = view.countdown().unwrap();
                    assert!(!is_running_out(view, 0));
                    assert!(clocks.turns_begun <= last_turn);
                    assert_eq!(countdown.ending, ending);
                    assert_eq!(countdown.turns_left, last_turn - clocks.turns_begun + 1);
                    assert_eq!(view.detour_turns_left(), clocks.detour_turns_left(view));
                }
            }
        });
    }

    #[test]
    fn a_purchase_comes_to_what_was_foretold(case in any_game()) {
        case.play().each_action(|played| {
            for event in played.events {
                if let Event::Sold { seat, contract, step, price, .. } = *event {
                    let (before, after) = (played.before, played.after);
                    let purchase = before[seat].purchase(price);
                    assert_eq!(price, before.edition()[contract].price(step));
                    assert_eq!(purchase.balance, after[seat].balance);
                    assert_eq!(purchase.is_on_credit(), after[seat].pledged == Some(contract));
                    assert_eq!(before.ends_if_bought_by(seat), after.outcome().is_some());
                }
            }
        });
    }

    #[test]
    fn a_forced_action_is_the_only_one_and_any_such_that_all_can_see_is_forced(case in any_game()) {
        case.play().each_position(|game, _| {
            let onlooker = game.view(None);
            let can_be_forced = !onlooker.hand_could_matter()
                && matches!(onlooker.phase(), Phase::Die { .. } | Phase::Move(_) | Phase::AfterMove { .. } | Phase::Auction(_));
            for seat in all_seats() {
                let view = game.view(Some(seat));
                let only = match view.legal_actions()[..] {
                    [only] if can_be_forced => Some(only),
                    _ => None,
                };
                assert_eq!([onlooker.forced_action(seat), view.forced_action(seat)], [only; 2]);
            }
        });
    }

    #[test]
    fn a_hand_that_cannot_matter_does_not(case in any_game()) {
        case.play().each_position(|game, whim| {
            let onlooker = game.view(None);
            if !onlooker.hand_could_matter() {
                let other_deal = State::sample(onlooker, whim.seed());
                for seat in game.to_act().iter() {
                    let without_hand = onlooker.without_hand_as(seat).legal_actions();
                    for view in [game.view(Some(seat)), other_deal.view(Some(seat))] {
                        let legal = view.legal_actions();
                        assert_eq!(legal.len(), without_hand.len());
                        assert!(legal.iter().all(|action| without_hand.contains(action)));
                    }
                }
            }
        });
    }
}
