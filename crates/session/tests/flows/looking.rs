//! Whose hand shows on a device that is held.

use kamionem::{Action, Event, Hands, Level, Phase, Variant};
use kamionem_session::Reply;
use kamionem_session::model::{Footnote, Label, Prompt};
use kamionem_session::{Intent, Sheet, Stage, Wish};

use crate::page::{Page, offered, seat, setup};

#[test]
fn everyone_sees_their_hand_before_a_computer_can_open_an_auction() {
    for hands in [Hands::Passed, Hands::Open] {
        let (mut page, mut seen) = (Page::new(setup(hands, &[0], 1)), Vec::new());
        while page.game.history().len() <= 3 {
            if matches!(page.stage(), Stage::FirstLook(_)) {
                seen.extend(page.lookers());
            }
            page.step();
        }
        assert_eq!(seen, [seat(1), seat(2)]);
    }
}

#[test]
fn whoever_starts_looks_last_and_keeps_the_device() {
    let (mut page, mut seen) = (Page::new(setup(Hands::Passed, &[], 1)), Vec::new());
    while !page.is_about_to_roll() {
        seen.extend(page.lookers());
        page.step();
    }
    assert_eq!(seen, [1, 2, 0].map(seat));
    assert_eq!(page.lookers(), [seat(0)]);
}

#[test]
fn a_request_names_its_owner_and_takes_two_different_presses() {
    let mut page = Page::new(setup(Hands::Passed, &[2], 1)).first_turn();
    page.send(Intent::Look(seat(0)));
    let request = page.button(|it| *it == Label::ShowCards(seat(0))).unwrap();
    for press in [request, request, Intent::Look(seat(1))] {
        page.send(press);
        assert_eq!(page.lookers(), []);
    }
    page.send(page.question().unwrap().yes);
    assert_eq!(page.lookers(), [seat(0)]);
    for nobody in [2, 5] {
        page.look(seat(nobody));
        assert_eq!(page.lookers(), [seat(0)]);
    }
}

#[test]
fn a_hand_hides_when_anything_is_put_to_the_table() {
    let sheets = [
        Sheet::ConfirmFinish,
        Sheet::Menu,
        Sheet::Log,
        Sheet::Ledger(seat(0)),
    ];
    for (hands, sheet) in [Hands::Passed, Hands::Flat]
        .into_iter()
        .flat_map(|it| sheets.map(|sheet| (it, sheet)))
    {
        let mut page = Page::new(setup(hands, &[], 1)).on_a_tablet().first_turn();
        page.look(seat(0));
        assert_eq!(page.lookers(), [seat(0)]);
        page.send(Intent::Open(sheet));
        assert_eq!(page.lookers(), []);
    }
}

#[test]
fn one_person_among_computers_is_never_asked_who_they_are() {
    let mut page = Page::new(setup(Hands::Passed, &[0, 2], 3));
    page.step_until(|page| page.view().phase() != Phase::Place);
    while page.stage() != Stage::Over {
        assert!(!matches!(page.stage(), Stage::FirstLook(_) | Stage::Dealt));
        assert_eq!(page.lookers(), [seat(1)]);
        page.step();
    }
}

#[test]
fn giving_one_of_two_seats_to_a_computer_does_not_show_the_other_hand() {
    for hands in [Hands::Passed, Hands::Flat] {
        let mut page = Page::new(setup(hands, &[2], 1)).first_turn();
        page.send(Intent::SetComputer(seat(0), Some(Level::Easy)));
        for mut page in [page.reload(), page] {
            assert_eq!(page.lookers(), []);
            page.send(page.button(|it| *it == Label::ResumeAs(seat(1))).unwrap());
            assert_eq!(page.lookers(), [seat(1)]);
        }
    }
}

#[test]
fn lying_flat_the_page_moves_on_only_where_no_hand_could_matter() {
    let mut setup = setup(Hands::Flat, &[], 2);
    setup.rules.variant = Variant::Arrival;
    let (mut page, mut moved_on) = (Page::new(setup).on_a_tablet(), 0);
    while let Some(intent) = page.next_intent() {
        let known = page.game.history().len();
        page.send(intent);
        let is_played = matches!(intent, Intent::Say(..) | Intent::Confirm);
        for entries in known + usize::from(is_played)..page.game.history().len() {
            let past = page.game.at(entries);
            let is_forced = |seat| past.view(None).forced_action(seat).is_some();
            let is_load = |it: &Event| matches!(it, Event::Loaded { .. });
            let is_declared = matches!(intent, Intent::Say(_, Wish::LoadIn(_)))
                && page
                    .game
                    .history()
                    .nth(entries)
                    .unwrap()
                    .events
                    .iter()
                    .any(is_load);
            assert!(is_declared || past.to_act().iter().any(is_forced));
            moved_on += 1;
        }
    }
    assert!(moved_on > 10);
}

#[test]
fn a_contract_bought_in_the_open_is_loaded_without_a_look() {
    let mut page = Page::new(setup(Hands::Passed, &[], 1));
    let known_load = |page: &Page| {
        let actions = page
            .view()
            .with_known_hand_as(page.view().turn())
            .legal_actions();
        actions
            .into_iter()
            .find(|it| matches!(it, Action::Load { .. }))
    };
    page.step_until(|page| known_load(page).is_some() && page.dialog().is_none());
    page.send(Intent::Hide(page.view().turn()));
    assert!(offered(&page.model()).contains(&known_load(&page).unwrap()));
}

#[test]
fn saying_i_load_here_shows_the_card_or_says_that_there_is_none() {
    let (mut page, mut outcomes) = (Page::new(setup(Hands::Passed, &[], 1)), Vec::new());
    while page.step() {
        let (mut trial, turn) = (page.clone(), page.view().turn());
        trial.send(Intent::Hide(turn));
        let said = trial.button(|it| matches!(it, Label::LoadIn(_)));
        let Some(said @ Intent::Say(_, Wish::LoadIn(city))) =
            said.filter(|_| trial.dialog().is_none())
        else {
            continue;
        };
        trial.send(said);
        let mut loads = trial.view()[turn].carrying.iter();
        let is_loaded = loads.any(|it| !page.view()[turn].carrying.contains(it));
        if is_loaded {
            assert_eq!(trial.view()[turn].space, Some(city));
        } else {
            assert_eq!(trial.game, page.game);
            assert_eq!(
                trial.dock().footnote,
                Some(Footnote::Reply(Reply::NothingToLoad(city)))
            );
        }
        assert_eq!(trial.lookers(), []);
        outcomes.push((is_loaded, matches!(page.view().phase(), Phase::Move(_))));
    }
    outcomes.sort_unstable();
    outcomes.dedup();
    assert_eq!(outcomes.len(), 4, "both answers, standing and on the way");
}

#[test]
fn the_code_for_a_phone_shows_only_beside_its_owners_hand_and_hides_with_it() {
    let codes = |page: &Page| page.hands().iter().filter(|it| it.code.is_some()).count();
    for hands in [Hands::Passed, Hands::Flat] {
        let mut page = Page::new(setup(hands, &[], 1)).on_a_tablet().first_turn();
        page.send(Intent::Hide(seat(0)));
        page.say(seat(0), Wish::ShowCode(true));
        assert!(page.hands().iter().all(|hand| hand.to_phone.is_none()));
        page.look(seat(0));
        assert_eq!(codes(&page), 0);
        page.say(seat(0), Wish::ShowCode(true));
        assert_eq!(codes(&page), 1);
        page.send(Intent::Hide(seat(0)));
        assert_eq!(codes(&page), 0);
        page.look(seat(0));
        assert_eq!(codes(&page), 0);
    }
}

#[test]
fn the_first_look_does_not_ask_for_a_tap_on_cards_that_the_code_covers() {
    let mut page = Page::new(setup(Hands::Passed, &[], 1)).on_a_tablet();
    page.step_until(|page| page.stage() == Stage::FirstLook(seat(0)));
    page.send(Intent::Look(seat(0)));
    assert_eq!(page.dock().prompt, Prompt::FirstLook);
    page.say(seat(0), Wish::ShowCode(true));
    assert_eq!(page.dock().prompt, Prompt::Scan);
}

#[test]
fn a_code_on_a_flat_tablet_never_shows_beside_a_neighbours_cards_or_code() {
    let mut page = Page::new(setup(Hands::Flat, &[], 1))
        .on_a_tablet()
        .first_turn();
    page.look(seat(0));
    page.say(seat(0), Wish::ShowCode(true));
    page.look(seat(2));
    page.look(seat(1));
    page.say(seat(1), Wish::ShowCode(true));
    assert_eq!(page.lookers(), [seat(1)]);
    assert!(page.hands().iter().any(|hand| hand.code.is_some()));
    page.look(seat(0));
    assert_eq!(page.lookers(), [seat(0)]);
    assert!(page.hands().iter().all(|hand| hand.code.is_none()));
}
