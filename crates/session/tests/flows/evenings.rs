//! Whole games of four people, with their taps counted.

use kamionem::{Action, Bot, Computer, Entry, Event, Hands, Level, Phase, Seat};
use kamionem_session::model::{Distinction, Label, Side};
use kamionem_session::{Edge, Intent, Sheet, Stage};

use crate::page::{Page, buttons, seat, standard};

#[derive(Default)]
struct Count {
    taps: usize,
    hand_overs: usize,
    turns: u32,
}

fn wish(page: &Page, seat: Seat) -> Action {
    Computer::new(Level::Normal, 1)
        .choose(page.game.view(Some(seat)))
        .unwrap()
}

fn offered(page: &Page, is_wanted: impl Fn(Intent) -> bool) -> Option<Intent> {
    let model = page.model();
    let on_map = model
        .scene
        .choice
        .targets()
        .iter()
        .map(|target| Intent::Play(model.dock.seat, target.action));
    let mut intents = buttons(&model)
        .into_iter()
        .filter_map(|button| button.intent)
        .chain(on_map);
    intents.find(|&intent| is_wanted(intent))
}

/// Whether driving on would begin with `action`. A person knows that from their tour.
fn driving_on_begins_with(page: &Page, seat: Seat, action: Action) -> bool {
    let mut trial = page.reload();
    while trial.stage() != Stage::Deciding(seat) {
        trial.step();
    }
    trial.send(Intent::DriveOn(seat));
    let next = trial.game.history().nth(page.game.history().len());
    matches!(next.map(|moment| moment.entry), Some(Entry::Action { action: first, .. }) if first == action)
}

/// The next press of people who decide as the normal level does. `informed` have looked at their
/// hand about the card for sale, as anyone must who wants to bid on it.
fn next_press(page: &mut Page, informed: &mut Vec<Seat>) -> Option<Intent> {
    let model = page.model();
    let is_decision =
        matches!(model.stage, Stage::Deciding(_) | Stage::Auction(_)) && model.dialog.is_none();
    if !is_decision || model.phase == Phase::Place {
        return page.next_intent();
    }
    let mut wishes = page
        .game
        .to_act()
        .iter()
        .map(|seat| (seat, wish(page, seat)));
    let keenest = wishes.clone().find(|wish| wish.1 != Action::Pass);
    let (seat, action) = keenest.or(wishes.next())?;
    if !matches!(action, Action::Open { .. }) && page.view().auction().is_none() {
        informed.clear();
    }
    if matches!(action, Action::Open { .. } | Action::Bid { .. }) && !informed.contains(&seat) {
        informed.push(seat);
        if page.viewer() != Some(seat) {
            return offered(page, |intent| intent == Intent::Look(seat)).or(Some(Intent::Hide));
        }
    }
    let everyone_passes = offered(page, |intent| matches!(intent, Intent::NobodyBids(_)));
    let drive_on = offered(page, |intent| intent == Intent::DriveOn(seat));
    let press = (everyone_passes.filter(|_| keenest.is_none()))
        .or(drive_on.filter(|_| driving_on_begins_with(page, seat, action)))
        .or(offered(page, |intent| intent == Intent::Play(seat, action)));
    Some(press.unwrap_or(match action {
        Action::Open { contract, .. } => Intent::Select(contract),
        Action::BuyTrailer { .. } => Intent::Open(Sheet::Trailers),
        _ => Intent::Look(seat),
    }))
}

fn play(hands: Hands, seed: u32, count: &mut Count) -> Page {
    let (mut page, mut informed) = (
        Page::new(standard(hands, 4, seed)).on_a_tablet(),
        Vec::new(),
    );
    let mut holder = None;
    loop {
        while let Some(answer) = page.pending.pop_front() {
            page.send(answer);
        }
        let Some(press) = next_press(&mut page, &mut informed) else {
            break;
        };
        page.send(press);
        count.taps += 1;
        if let Intent::Look(seat) = press {
            count.hand_overs +=
                usize::from(hands == Hands::Passed && holder.replace(seat) != Some(seat));
        }
        if press == Intent::Open(Sheet::Trailers) {
            let turn = page.view().turn();
            page.send(Intent::Play(turn, wish(&page, turn)));
            count.taps += 1;
        }
        assert!(count.taps < 100_000);
    }
    count.turns += page.view().turns_played();
    page
}

#[test]
fn four_people_round_a_flat_tablet_need_at_most_two_and_a_half_taps_a_turn() {
    let games = if std::env::var_os("KAMIONEM_FULL").is_some() {
        10
    } else {
        1
    };
    let [flat, _] = [Hands::Flat, Hands::Passed].map(|hands| {
        let mut count = Count::default();
        for seed in 0..games {
            assert_eq!(play(hands, seed, &mut count).stage(), Stage::Over);
        }
        let [taps, hand_overs] =
            [count.taps, count.hand_overs].map(|all| all as f32 / count.turns as f32);
        println!(
            "{hands:?}: {taps:.2} taps and {hand_overs:.2} hand-overs a turn, over {} turns",
            count.turns
        );
        taps
    });
    assert!(flat <= 2.5);
}

#[test]
fn each_distinction_is_true_and_goes_to_one_player() {
    let mut page = Page::new(standard(Hands::Open, 4, 3));
    page.step_until(|page| page.stage() == Stage::Over);
    let Side::Standings(standings) = page.model().side else {
        panic!("the standings show")
    };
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

#[test]
fn each_person_has_an_edge_with_only_their_own_controls_and_hand() {
    let mut page = Page::new(standard(Hands::Flat, 6, 1)).on_a_tablet();
    let edges = |page: &Page| {
        page.model()
            .stations
            .iter()
            .map(|station| station.edge)
            .collect::<Vec<_>>()
    };
    page.send(Intent::SitAt(seat(2), Edge::Top));
    assert_eq!(
        edges(&page),
        [
            Edge::Bottom,
            Edge::Bottom,
            Edge::Top,
            Edge::Top,
            Edge::Left,
            Edge::Right
        ]
    );

    while page.view().round() < 3 {
        page.send(Intent::Look(seat(4)));
        for station in page.model().stations {
            assert_eq!(station.tray.is_some(), station.seat == seat(4));
            let own = station
                .dock
                .buttons
                .iter()
                .filter(|button| !matches!(button.label, Label::NobodyBids(..)));
            assert!(
                own.filter_map(|button| button.intent?.action())
                    .all(|action| action.0 == station.seat)
            );
        }
        let entries = page.game.history().len();
        page.step_until(|page| page.game.history().len() > entries);
    }
}
