use kamionem::{Action, Hands, Level, Phase, Variant};
use kamionem_session::model::Label;
use kamionem_session::{Intent, Stage};

use crate::page::{Page, seat, setup};

#[test]
fn passed_round_a_hand_shows_only_to_whoever_lifted_the_curtain() {
    for seed in 0..3 {
        let mut page = Page::new(setup(Hands::Passed, &[1], seed));
        let mut holder = None;
        while page.step() {
            match page.stage() {
                Stage::Curtain(seat) => {
                    assert_eq!(page.viewer(), None);
                    holder = Some(seat);
                }
                Stage::Auction(_) | Stage::Thinking(_) => assert_eq!(page.viewer(), None),
                _ => assert!(page.viewer().is_none_or(|seat| Some(seat) == holder)),
            }
        }
    }
}

#[test]
fn everyone_sees_their_hand_before_a_computer_can_open_an_auction() {
    let mut page = Page::new(setup(Hands::Passed, &[0], 1));
    let mut seen = Vec::new();
    while page.game.history().len() <= 3 {
        if let Stage::FirstLook(seat) = page.stage() {
            seen.push(seat.index());
        }
        page.step();
    }
    assert_eq!(seen, [1, 2]);
}

#[test]
fn only_its_owner_lifts_a_curtain_and_nobody_a_computers() {
    let mut page = Page::new(setup(Hands::Passed, &[2], 1));
    page.step_until(|page| page.stage() == Stage::Curtain(seat(1)));
    for other in [0, 2, 5] {
        page.send(Intent::Look(seat(other)));
        assert_eq!(page.viewer(), None);
    }
}

#[test]
fn one_person_among_computers_has_no_curtain_and_sees_no_other_hand() {
    let mut page = Page::new(setup(Hands::Passed, &[0, 2], 3));
    page.step_until(|page| page.view().phase() != Phase::Place);
    while page.stage() != Stage::Over {
        assert!(!matches!(page.stage(), Stage::Curtain(_) | Stage::Dealt));
        assert_eq!(page.viewer(), Some(seat(1)));
        page.step();
    }
}

#[test]
fn giving_one_of_two_seats_to_a_computer_does_not_show_the_other_hand() {
    for hands in [Hands::Passed, Hands::Flat] {
        let mut page = Page::new(setup(hands, &[2], 1));
        page.step_until(|page| {
            page.view().round() == 2 && page.stage() == Stage::Deciding(seat(0))
        });
        page.send(Intent::SetComputer(seat(0), Some(Level::Easy)));
        assert_eq!(
            (page.stage(), page.viewer()),
            (Stage::Curtain(seat(1)), None)
        );

        let mut page = page.reload();
        assert_eq!(page.viewer(), None);
        assert_eq!(page.model().dock.buttons[0].label, Label::ResumeAs(seat(1)));
        page.step();
        assert_eq!(page.viewer(), Some(seat(1)));
    }
}

#[test]
fn lying_flat_the_page_moves_on_only_where_no_hand_could_matter() {
    let mut setup = setup(Hands::Flat, &[], 2);
    setup.rules.variant = Variant::Arrival;
    let (mut page, mut moved_on) = (Page::new(setup), 0);
    while let Some(intent) = page.next_intent() {
        let (known, is_peeking) = (page.game.history().len(), page.viewer().is_some());
        page.send(intent);
        let unasked = known + usize::from(matches!(intent, Intent::Play(..) | Intent::Confirm));
        let is_peeking = is_peeking || matches!(intent, Intent::Look(_));
        for entries in (unasked..page.game.history().len()).filter(|_| !is_peeking) {
            let past = page.game.at(entries);
            let actor = past.to_act().iter();
            assert!(
                actor
                    .into_iter()
                    .any(|seat| past.view(None).forced_action(seat).is_some())
            );
            moved_on += 1;
        }
    }
    assert!(moved_on > 10);
}

#[test]
fn lying_flat_a_contract_bought_in_the_open_is_loaded_without_a_peek() {
    let mut page = Page::new(setup(Hands::Flat, &[], 1));
    let known_load = |page: &Page| {
        let actions = page
            .view()
            .with_known_hand_as(page.view().turn())
            .legal_actions();
        actions
            .into_iter()
            .find(|action| matches!(action, Action::Load { .. }))
    };
    page.step_until(|page| known_load(page).is_some() && page.model().dialog.is_none());
    page.send(Intent::Hide);
    assert_eq!(page.viewer(), None);
    assert!(crate::page::offered(&page.model()).contains(&known_load(&page).unwrap()));
}
