//! The main button, the hint and the tour point the same way.

use kamionem::{Hands, Phase, Why};
use kamionem_session::model::{Corner, Emphasis, Label, Note, Opening, Prompt, Side, Task};
use kamionem_session::{Edge, Intent, Stage};

use crate::page::{Page, seat, standard};

fn is_about_to_roll(page: &Page) -> bool {
    matches!(page.stage(), Stage::Deciding(_)) && page.view().phase() == Phase::BeforeRoll
}

#[test]
fn with_nothing_to_haul_the_main_button_shows_each_card_for_sale_in_turn() {
    let mut page = Page::new(standard(Hands::Open, 2, 1));
    while page.model().dock.prompt != Prompt::Task(Task::FindWork) {
        let intent = page.next_intent().unwrap();
        page.send(page.without_buying(intent));
    }
    assert_eq!(page.view()[page.view().turn()].unfinished(), 0);
    let buttons = page.model().dock.buttons;
    let main = buttons.iter().filter(|it| it.emphasis == Emphasis::Main);
    assert!(main.map(|it| &it.label).eq([&Label::ChooseContract]));

    let mut unseen = page.view().market().to_vec();
    while !unseen.is_empty() {
        page.send(page.model().dock.buttons[0].intent.unwrap());
        let Side::Panels(panels) = page.model().side else {
            panic!("the panels show")
        };
        assert!(matches!(
            panels.market.opening,
            Some(Opening::Prices { .. })
        ));
        let shown = panels.market.cards.iter().find(|card| card.is_selected);
        let place = unseen.iter().position(|&it| it == shown.unwrap().contract);
        unseen.remove(place.unwrap());
    }
}

#[test]
fn a_hint_puts_the_city_that_it_heads_for_first_in_the_tour() {
    let (mut page, mut compared) = (Page::new(standard(Hands::Open, 2, 2)), 0);
    while compared < 25 {
        page.step_until(is_about_to_roll);
        page.send(Intent::Hint);
        page.step_until(|page| page.pending.is_empty());
        let model = page.model();
        if let (Note::Hint(hint, _), Side::Panels(panels)) = (model.dock.note, model.side)
            && let Why::ToLoad { city, .. } | Why::ToDeliver { city, .. } = hint.why
            && let Corner::Hand { itinerary, .. } = panels.corner
        {
            assert_eq!(itinerary.unwrap().stops[0].0.city, city);
            compared += 1;
        }
        page.step();
    }
}

#[test]
fn trucks_that_the_page_places_do_not_touch() {
    let mut page = Page::new(standard(Hands::Open, 4, 1));
    while page.view().phase() == Phase::Place {
        let buttons = page.model().dock.buttons;
        match buttons.iter().find(|it| it.label == Label::PickForMe) {
            Some(pick) => page.send(pick.intent.unwrap()),
            None => assert!(page.step()),
        }
    }
    let view = page.view();
    let space = |index| view[seat(index)].space.unwrap();
    for (one, other) in (0..4).flat_map(|one| (0..one).map(move |other| (one, other))) {
        assert!(view.open_way(space(one), space(other)).unwrap().len() > 2);
    }
}

#[test]
fn the_panels_turn_for_the_person_opposite_and_for_nobody_else() {
    let mut page = Page::new(standard(Hands::Flat, 4, 1)).on_a_tablet();
    for turn in (0..4).map(seat) {
        page.step_until(|page| is_about_to_roll(page) && page.view().turn() == turn);
        let model = page.model();
        let is_opposite = model.stations[turn.index()].edge == Edge::Top;
        assert_eq!(model.are_panels_turned, is_opposite);
    }
}
