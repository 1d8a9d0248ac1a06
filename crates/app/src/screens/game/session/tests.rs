use kamionem::{Bot, Computer, Setup, Variant};

use super::*;

fn session(hands: Hands, variant: Variant, computers: &[usize], seed: u32) -> Session {
    let mut setup = Setup::new(["Jana", "Petr", "Eva"]);
    (setup.hands, setup.rules.variant, setup.seed) = (hands, variant, Some(seed));
    setup.rules.deck = kamionem::Deck::Cards(5);
    for &seat in computers {
        setup.players[seat].computer = Some(Level::Easy);
    }
    Session::new(Rc::new(Game::new(setup).unwrap()), false, false)
}

fn play_well(session: &mut Session, seat: Seat) {
    let action = Computer::new(Level::Easy, 1).choose(session.game().view(Some(seat)));
    session.play(seat, action.unwrap()).unwrap();
}

/// Does the next thing that the page or a person would. Returns `false` once the game is over.
fn step(session: &mut Session) -> bool {
    match (session.chore(), session.stage()) {
        (Some(Chore::Show(_)), _) => session.end_beat(),
        (Some(Chore::Play(seat, action)), _) => session.play(seat, action).unwrap(),
        (Some(Chore::Think(seat, _)), _) => play_well(session, seat),
        (None, Stage::Curtain(seat)) => session.look(Some(seat)),
        (None, Stage::FirstLook(_) | Stage::Dealt) => session.done_looking(),
        (None, Stage::Over) => return false,
        (None, _) => play_well(session, session.game().to_act().first().unwrap()),
    }
    true
}

fn step_until(session: &mut Session, is_there: impl Fn(&Session) -> bool) {
    while !is_there(session) {
        assert!(step(session), "the game ended first");
    }
}

fn viewer(session: &Session) -> Option<Seat> {
    session.sight().view.seat()
}

#[test]
fn passed_round_a_hand_shows_only_to_whoever_lifted_the_curtain() {
    for seed in 0..4 {
        let mut session = session(Hands::Passed, Variant::Anytime, &[1], seed);
        let mut holder = None;
        loop {
            match session.stage() {
                Stage::Curtain(seat) => {
                    assert_eq!(viewer(&session), None);
                    holder = Some(seat);
                }
                Stage::Auction(_) | Stage::Thinking(_) => assert_eq!(viewer(&session), None),
                _ => assert!(viewer(&session).is_none_or(|seat| Some(seat) == holder)),
            }
            if !step(&mut session) {
                break;
            }
        }
    }
}

#[test]
fn everyone_sees_their_hand_before_a_computer_can_open_an_auction() {
    let mut session = session(Hands::Passed, Variant::Anytime, &[0], 1);
    let mut seen = Vec::new();
    while session.game().history().len() <= 3 {
        if let Stage::FirstLook(seat) = session.stage() {
            seen.push(seat.index());
        }
        step(&mut session);
    }
    assert_eq!(seen, [1, 2]);
}

#[test]
fn lying_flat_the_page_moves_on_only_where_no_hand_could_matter() {
    let mut session = session(Hands::Flat, Variant::Arrival, &[], 2);
    let mut moved_on = 0;
    while step(&mut session) {
        assert_eq!(viewer(&session), None);
        if let Some(Chore::Play(seat, action)) = session.chore() {
            assert!(!session.game().view(None).hand_could_matter());
            assert_eq!(session.game().view(Some(seat)).legal_actions(), [action]);
            moved_on += 1;
        }
    }
    assert!(moved_on > 10);
}

#[test]
fn one_person_among_computers_has_no_curtain_and_sees_no_other_hand() {
    let mut session = session(Hands::Passed, Variant::Anytime, &[0, 2], 3);
    while step(&mut session) {
        assert!(!matches!(session.stage(), Stage::Curtain(_) | Stage::Dealt));
        assert_eq!(viewer(&session), Seat::new(1));
    }
}

#[test]
fn only_the_childrens_game_loads_by_itself() {
    let loads_by_itself = |hands, variant| {
        let mut session = session(hands, variant, &[], 4);
        let mut found = false;
        while step(&mut session) {
            found |= matches!(session.chore(), Some(Chore::Play(_, Action::Load { .. })));
        }
        found
    };
    assert!(loads_by_itself(Hands::Open, Variant::Simple));
    assert!(!loads_by_itself(Hands::Passed, Variant::Simple));
    assert!(!loads_by_itself(Hands::Open, Variant::Anytime));
}

#[test]
fn sitting_out_passes_until_ones_own_turn() {
    let mut session = session(Hands::Open, Variant::Anytime, &[0, 2], 1);
    let person = Seat::new(1).unwrap();
    step_until(&mut session, |session| {
        session
            .game()
            .view(None)
            .auction()
            .is_some_and(|auction| auction.opener != person)
    });
    session.set_sitting_out(person, true);
    session.skip_beats();
    assert_eq!(session.chore(), Some(Chore::Play(person, Action::Pass)));
    step_until(&mut session, |session| {
        session.game().view(None).turn() == person
    });
    assert!(!session.is_sitting_out(person));
}

#[test]
fn an_undone_action_is_not_played_again_by_itself() {
    let mut session = session(Hands::Open, Variant::Simple, &[], 4);
    step_until(&mut session, |session| {
        matches!(session.chore(), Some(Chore::Play(_, Action::Load { .. })))
    });
    step(&mut session);
    session.undo();
    assert!(session.game().can_redo().is_some());
    assert_eq!(session.chore(), None);
}

#[test]
fn reopening_does_not_let_undo_reach_the_previous_players_choice() {
    let reopened = |session: &Session| Session::new(Rc::clone(session.game()), true, false);
    let mut session = session(Hands::Open, Variant::Anytime, &[], 1);
    step_until(&mut session, |session| {
        let (game, turn) = (session.game(), session.game().view(None).turn());
        game.view(None).phase() == Phase::BeforeRoll
            && game.can_undo().is_some_and(|seat| seat != turn)
    });
    let seat = session.game().view(None).turn();
    let mut actions = session.game().view(Some(seat)).legal_actions().into_iter();
    let purchase = actions.find(|action| matches!(action, Action::BuyTrailer { .. }));
    session.play(seat, purchase.unwrap()).unwrap();
    assert!(reopened(&session).can_undo());
    session.undo();
    assert!(!session.can_undo());
    assert!(!reopened(&session).can_undo());
}

#[test]
fn the_panels_do_not_tell_a_chance_card_before_it_is_read() {
    let mut session = session(Hands::Open, Variant::Anytime, &[], 1);
    step_until(&mut session, |session| {
        matches!(session.beat(), Some(Beat::Card(..)))
    });
    session.skip_beats();
    assert_eq!(session.shown().view(None).chance_draws(), 0);
    session.end_card();
    assert_eq!(session.shown().view(None).chance_draws(), 1);
}
