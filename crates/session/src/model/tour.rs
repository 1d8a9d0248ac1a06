//! A person's own tour, and what a card for sale would do to it.

use kamionem::{ContractId, Planner, Seat, Tour, TourStop, Trailer, Variant};

use crate::Intent;
use crate::visible::Visible;

/// The viewer's tour, if they want the planner's help.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Itinerary {
    /// Each with the way to bring it forward, where the cargo allows that.
    pub stops: Vec<(TourStop, Option<Intent>)>,
    pub steps: u32,
    pub turns: u32,
    pub capacity: u8,
    /// Whether the person has chosen a longer order than the planner's.
    pub is_roundabout: bool,
    /// The card for sale that it includes.
    pub trial: Option<Appraisal>,
    /// The cheapest trailer that would shorten it most, with the steps saved.
    pub trailer: Option<(Trailer, u32)>,
}

/// What a card for sale would cost its buyer in time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Appraisal {
    pub contract: ContractId,
    pub extra_turns: u32,
    /// Until the tour with it is done.
    pub turns: u32,
    pub rounds_left: u32,
    pub time: Time,
}

/// Whether the game is likely to last until the tour is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Time {
    Enough,
    Tight,
    TooLittle,
}

/// The order that a person has chosen, or else the shortest.
pub(crate) fn plan(planner: &Planner, own_order: Option<&Tour>) -> Tour {
    own_order
        .and_then(|order| planner.keeping(order))
        .unwrap_or_else(|| planner.shortest())
}

/// The `tour` with the stop at `index` one place earlier, or else first, where the cargo allows either.
pub(crate) fn sooner(planner: &Planner, tour: &Tour, index: usize) -> Option<Tour> {
    let city = tour.stops.get(index)?.city;
    let first = || (city != tour.stops[0].city).then(|| planner.starting_in(city))?;
    let advanced = planner.advancing(tour, index);
    advanced.filter(|other| other != tour).or_else(first)
}

/// What the planner has to say to the viewer.
pub(super) struct Advice {
    pub seat: Seat,
    /// Of their own contracts.
    pub tour: Tour,
    pub itinerary: Itinerary,
}

impl Advice {
    pub fn of(visible: &Visible, rounds_left: u32) -> Option<Self> {
        let view = visible.view;
        let seat = view
            .seat()
            .filter(|&seat| visible.is_helped(seat) && rounds_left > 0)?;
        let planner = Planner::new(view)?;
        let tour = plan(&planner, visible.own_order);
        let for_sale = view.auction().map(|auction| auction.contract);
        let for_sale = for_sale.or(visible.selected.filter(|card| view.market().contains(card)));

        let tried = for_sale.map(|contract| planner.with_contract(contract));
        let shown = tried
            .as_ref()
            .map_or_else(|| tour.clone(), |tried| plan(tried, visible.own_order));
        let trial = for_sale.map(|contract| Appraisal {
            contract,
            extra_turns: shown.turns.saturating_sub(tour.turns),
            turns: shown.turns,
            rounds_left,
            time: Time::for_tour(shown.turns, rounds_left),
        });
        let advance = |index| {
            let may_advance = trial.is_none() && sooner(&planner, &tour, index).is_some();
            may_advance.then_some(Intent::AdvanceStop(index))
        };
        let itinerary = Itinerary {
            stops: shown
                .stops
                .iter()
                .cloned()
                .zip((0..).map(advance))
                .collect(),
            steps: shown.steps,
            turns: shown.turns,
            capacity: view[seat].capacity(),
            is_roundabout: visible.own_order.is_some() && tour.steps > planner.shortest().steps,
            trial,
            trailer: trailer_advice(visible, seat, tried.as_ref().unwrap_or(&planner), &shown),
        };
        Some(Self {
            seat,
            tour,
            itinerary,
        })
    }
}

impl Time {
    /// The estimate of the rounds is often a fifth off.
    fn for_tour(turns: u32, rounds_left: u32) -> Self {
        if 5 * turns <= 4 * rounds_left {
            Self::Enough
        } else if 5 * turns <= 6 * rounds_left {
            Self::Tight
        } else {
            Self::TooLittle
        }
    }
}

fn trailer_advice(
    visible: &Visible,
    seat: Seat,
    planner: &Planner,
    tour: &Tour,
) -> Option<(Trailer, u32)> {
    let view = visible.view;
    let loads = tour.stops.iter().flat_map(|stop| &stop.load);
    let crates: u32 = loads
        .map(|&contract| u32::from(view.edition()[contract].cargo))
        .sum();
    let is_cramped = crates > view[seat].free_room().into();
    if !is_cramped || view.rules().variant == Variant::Simple || visible.own_order.is_some() {
        return None;
    }
    let saving = |size| {
        (
            size,
            tour.steps
                .saturating_sub(planner.with_trailer(size).shortest().steps),
        )
    };
    let in_bank = Trailer::ALL
        .into_iter()
        .rev()
        .filter(|&size| view.trailers_in_bank(size) > 0);
    in_bank
        .map(saving)
        .filter(|it| it.1 > 0)
        .max_by_key(|it| it.1)
}
