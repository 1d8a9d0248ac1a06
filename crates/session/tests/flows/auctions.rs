use kamionem::{Action, Hands, Step};
use kamionem_session::model::{Dialog, Label, Side};
use kamionem_session::{Intent, Sheet, Stage};

use crate::page::{Page, buttons, seat, setup};

/// The first seat has just opened an auction at its first price.
fn opened(hands: Hands, computers: &[usize]) -> Page {
    let mut page = Page::new(setup(hands, computers, 1));
    page.step_until(|page| page.stage() == Stage::Deciding(seat(0)) && page.view().deck_size() > 0);
    let contract = page.view().market()[0];
    page.play(
        seat(0),
        Action::Open {
            contract,
            step: Step::FIRST,
        },
    );
    page
}

fn prices(page: &Page) -> Vec<Label> {
    let labels = buttons(&page.model())
        .into_iter()
        .map(|button| button.label);
    labels
        .filter(|label| matches!(label, Label::Rung(_) | Label::Pass(_)))
        .collect()
}

#[test]
fn every_price_keeps_its_place_for_the_whole_auction() {
    for computers in [&[][..], &[1], &[1, 2]] {
        let mut page = opened(Hands::Open, computers);
        let ladder = prices(&page);
        assert_eq!(ladder.len(), 5 * (3 - computers.len()));
        while page
            .view()
            .auction()
            .is_some_and(|auction| !auction.passed.contains(seat(0)))
        {
            assert_eq!(prices(&page), ladder);
            page.step();
        }
    }
}

#[test]
fn a_bid_that_has_just_been_overtaken_plays_nothing() {
    let mut page = opened(Hands::Open, &[]);
    let bid = Action::Bid { step: Step::ALL[1] };
    page.play(seat(1), bid);
    let entries = page.game.history().len();
    page.play(seat(2), bid);
    assert_eq!(page.game.history().len(), entries);
}

#[test]
fn nobody_bids_more_waits_for_a_peeker() {
    let mut page = opened(Hands::Passed, &[]);
    page.send(Intent::Look(seat(2)));
    assert_eq!(page.viewer(), Some(seat(2)));
    page.send(Intent::NobodyBids(seat(1)));
    assert!(matches!(page.model().side, Side::Auction(_)));
    page.send(Intent::Hide);
    page.send(Intent::NobodyBids(seat(1)));
    assert_eq!(page.view()[seat(0)].hand_size, 4);
    assert_eq!(
        (page.stage(), page.viewer()),
        (Stage::Curtain(seat(0)), None)
    );
}

#[test]
fn a_peek_ends_with_the_peekers_answer() {
    let mut page = opened(Hands::Flat, &[]);
    page.send(Intent::Look(seat(1)));
    page.play(seat(1), Action::Bid { step: Step::ALL[1] });
    assert_eq!(page.viewer(), None);
}

#[test]
fn sitting_out_passes_until_ones_own_turn_and_outlives_a_visit_to_the_rules() {
    let mut page = opened(Hands::Open, &[]);
    page.send(Intent::SitOut(seat(1), true));
    assert!(page.view().auction().unwrap().passed.contains(seat(1)));
    page.play(seat(2), Action::Pass);

    let mut page = page.visit_the_rules();
    let open_first = |page: &mut Page| {
        let (turn, contract) = (page.view().turn(), page.view().market()[0]);
        page.play(
            turn,
            Action::Open {
                contract,
                step: Step::FIRST,
            },
        );
        page.view().auction().unwrap().passed.contains(seat(1))
    };
    assert!(open_first(&mut page));
    page.step_until(|page| page.stage() == Stage::Deciding(seat(1)));
    page.step_until(|page| page.stage() == Stage::Deciding(seat(2)));
    page.send(Intent::Open(Sheet::Player(seat(1))));
    let Some(Dialog::Player(details)) = page.model().dialog else {
        panic!("the player's sheet is open");
    };
    assert_eq!(details.sits_out, Some(false));
}

#[test]
fn a_limit_answers_for_its_owner_and_stays_their_secret() {
    let with_limit = |step: usize| {
        let mut page = opened(Hands::Passed, &[]);
        page.send(Intent::BidUpTo(seat(1), Step::ALL[step]));
        assert_eq!(
            page.view().auction().unwrap().leader,
            seat(0),
            "it needs a peek"
        );
        page.send(Intent::Look(seat(1)));
        page.send(Intent::BidUpTo(seat(1), Step::ALL[step]));
        page
    };
    let (low, mut high) = (with_limit(1), with_limit(3));
    assert_eq!((high.viewer(), high.model()), (None, low.model()));

    for (step, answer) in [(2, Some(3)), (4, None)] {
        high.play(
            seat(2),
            Action::Bid {
                step: Step::ALL[step],
            },
        );
        let auction = high.view().auction();
        assert_eq!(
            auction.map(|it| (it.leader, it.step)),
            answer.map(|step| (seat(1), Step::ALL[step]))
        );
    }
    assert_eq!(high.view()[seat(2)].hand_size, 4);
}

#[test]
fn a_limit_passes_once_it_is_topped_and_lapses_with_its_auction() {
    let mut page = opened(Hands::Open, &[]);
    page.send(Intent::BidUpTo(seat(1), Step::ALL[1]));
    page.play(seat(0), Action::Bid { step: Step::ALL[2] });
    assert!(page.view().auction().unwrap().passed.contains(seat(1)));
    page.play(seat(2), Action::Pass);
    page.play(
        seat(0),
        Action::Open {
            contract: page.view().market()[0],
            step: Step::FIRST,
        },
    );
    assert!(page.game.to_act().contains(seat(1)));
}

#[test]
fn at_an_edge_raise_rests_after_another_persons_bid() {
    let mut page = opened(Hands::Flat, &[]).on_a_tablet();
    let raise = |page: &Page| page.model().stations[2].dock.buttons[0].intent;
    assert_eq!(
        raise(&page),
        Some(Intent::Play(seat(2), Action::Bid { step: Step::ALL[1] }))
    );
    page.play(seat(1), Action::Bid { step: Step::ALL[1] });
    page.send(page.model().skip.unwrap());
    assert_eq!(raise(&page), None);
    page.step();
    assert_eq!(
        raise(&page),
        Some(Intent::Play(seat(2), Action::Bid { step: Step::ALL[2] }))
    );
}

#[test]
fn in_a_set_deal_a_quick_person_cannot_bid_before_the_computers() {
    for is_set_deal in [false, true] {
        let mut page = opened(Hands::Open, &[1, 2]);
        page.session = page.session.of_set_deal(is_set_deal);
        page.step_until(|page| page.view().auction().is_some_and(|it| it.leader != seat(0)));
        assert!(page.view().to_act().iter().count() > 1);
        let entries = page.game.history().len();
        page.play(seat(0), Action::Pass);
        assert_eq!(page.game.history().len() == entries, is_set_deal);
    }
}
