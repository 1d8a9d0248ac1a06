//! Whole games of four people, with their taps counted.

use kamionem::{Action, Computer, Event, Hands, Level, Phase, Space, Why};
use kamionem_review::distinctions::Distinction;
use kamionem_session::model::Label;
use kamionem_session::{Help, Intent, Sheet, Stage, Wish};

use crate::is_full_run;
use crate::page::{Page, offered, standard};

/// The next press of people who decide as the normal level does, and remember their cards.
fn next_press(page: &mut Page, help: Help, chosen: &mut [Option<Space>; 4]) -> Option<Intent> {
    let is_decision = matches!(page.stage(), Stage::Deciding(_) | Stage::Auction(_));
    if !is_decision || page.question().is_some() || page.view().phase() == Phase::Place {
        return page.next_intent();
    }
    let advice = |seat| {
        Some((
            seat,
            Computer::new(Level::Normal, 1).advise(page.game.view(Some(seat)))?,
        ))
    };
    let mut wishes = page.game.to_act().iter().filter_map(advice);
    let keenest = wishes.clone().find(|wish| wish.1.action != Action::Pass);
    let (seat, hint) = keenest.or(wishes.next())?;
    let everyone_passes = page.button(|label| matches!(label, Label::NobodyBids(_)));
    let is_offered = offered(&page.model()).contains(&hint.action);
    let wish = match (hint.action, hint.why) {
        (Action::Pass, _) if everyone_passes.is_some() => return everyone_passes,
        (Action::Roll { .. }, _) if help == Help::CoDriver => Wish::Drive,
        (
            Action::Roll { .. },
            Why::ToLoad { city, .. } | Why::ToDeliver { city, .. } | Why::ToBuy { city, .. },
        ) => {
            let is_new = chosen[seat.index()].replace(city) != Some(city);
            let has_leg = !page.model().situation().scene.routes.is_empty();
            let is_there = page.view()[seat].space == Some(city);
            match (is_there, is_new || !has_leg) {
                (true, _) => Wish::Play(hint.action),
                (_, true) => Wish::GoTo(city),
                (_, false) => Wish::Drive,
            }
        }
        (Action::Roll { .. }, _) if page.view()[seat].is_idle() => Wish::Drive,
        (action, _) if is_offered => Wish::Play(action),
        (Action::Open { contract, .. }, _)
            if page.button(|it| *it == Label::OtherPrices).is_none() =>
        {
            Wish::Select(contract)
        }
        (Action::Open { .. } | Action::Bid { .. }, _) => {
            return Some(Intent::Open(Sheet::Prices(seat)));
        }
        (Action::BuyTrailer { .. }, _) => return Some(Intent::Open(Sheet::Trailers)),
        (Action::Move { to }, _) => Wish::LoadIn(to),
        _ => Wish::LoadIn(page.view()[seat].space?),
    };
    Some(page.wish(seat, wish))
}

/// Picking the next city is the game itself, and is counted apart.
#[test]
fn four_people_need_at_most_two_and_a_half_taps_a_turn_and_no_peek() {
    let games = if is_full_run() { 10 } else { 1 };
    let tables =
        [Hands::Flat, Hands::Passed].map(|it| [(it, Help::Counting), (it, Help::CoDriver)]);
    for (hands, help) in tables.into_iter().flatten() {
        let (mut taps, mut picks, mut turns) = (0, 0, 0);
        for seed in 0..games {
            let page = Page::new(standard(hands, 4, seed)).on_a_tablet();
            let (mut page, mut chosen) = (page.helped(help).first_turn(), [None; 4]);
            while let Some(press) = next_press(&mut page, help, &mut chosen) {
                page.send(press);
                page.wait();
                match press {
                    Intent::Say(_, Wish::GoTo(_)) => picks += 1,
                    _ => taps += 1,
                }
                assert!(taps + picks < 100_000 && page.lookers().is_empty());
            }
            turns += page.view().turns_played();
        }
        let [taps, picks] = [taps, picks].map(|all| all as f32 / turns as f32);
        println!(
            "{hands:?}, {help:?}: {taps:.2} taps and {picks:.2} picks a turn, over {turns} turns"
        );
        assert!(taps <= 2.5);
    }
}

#[test]
fn each_distinction_is_true_and_goes_to_one_player() {
    let mut page = Page::new(standard(Hands::Open, 4, 3));
    page.step_until(|page| page.stage() == Stage::Over);
    let standings = page.model().public.standings.unwrap();
    let (view, events) = (page.view(), page.game.events());
    let edition = view.edition();
    let length = |card: kamionem::ContractId| {
        edition
            .steps_to_city(edition[card].from, edition[card].to)
            .unwrap()
    };
    let longest = view
        .hauliers()
        .flat_map(|(_, haulier)| haulier.delivered.iter())
        .map(length)
        .max();
    let luck = |player| -> i64 {
        let amount = |event: &Event| match *event {
            Event::Paid {
                seat,
                amount,
                reason: kamionem::Reason::Chance { .. },
                ..
            } if seat == player => amount.hp(),
            _ => 0,
        };
        events.iter().map(amount).sum()
    };
    let mut kinds = Vec::new();
    for place in standings.places {
        match place.distinction {
            Distinction::LongestHaul(card, steps) => {
                assert!(view[place.seat].delivered.contains(card));
                assert_eq!([Some(steps), Some(length(card))], [longest; 2]);
            }
            Distinction::BestBargain(card, _) => assert!(view[place.seat].delivered.contains(card)),
            Distinction::WorstLuck(sum) => {
                assert_eq!(Some(sum.hp()), view.seats().iter().map(luck).min());
            }
            Distinction::BestLuck(sum) => {
                assert_eq!(Some(sum.hp()), view.seats().iter().map(luck).max());
            }
            Distinction::Drove(_) => continue,
            _ => {}
        }
        assert!(!kinds.contains(&std::mem::discriminant(&place.distinction)));
        kinds.push(std::mem::discriminant(&place.distinction));
    }
    assert!(kinds.len() >= 2);
}
