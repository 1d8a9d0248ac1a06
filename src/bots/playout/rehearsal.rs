//! Whole playouts for the intuition to learn from.

use super::{Playout, auctions::Sale};
use crate::{
    ContractSet, Edition, Level, Phase, Rules, State, Trailer, Variant,
    bots::{
        figures::amount, intuition::Features, mileage::Mileage, outlook::Scale, temper::Temper,
        world::PerSeat,
    },
    random::Random,
};

/// One step in this many is a random purchase, so that bad ones are learnt about too.
const WHIMS: usize = 40;
/// The turns at the start of a game, which decide much and have all their positions kept.
const OPENING: u32 = 8;

pub struct Rehearsal {
    /// Some of the positions, in order.
    pub positions: Vec<Position>,
    /// In average pays.
    pub scores: PerSeat<f32>,
}

pub struct Position {
    pub seats: PerSeat<Features>,
    /// Whether a random purchase came next, so that what followed says nothing about it.
    pub is_left_by_whim: bool,
}

/// Plays one game from random places, unless the edition is too small for the table.
pub fn rehearse(
    edition: &Edition,
    mileage: &Mileage,
    players: usize,
    rules: Rules,
    random: &mut Random,
) -> Option<Rehearsal> {
    let mut state = State::new(edition, players, rules, random.next_u32()).ok()?;
    while state.view(None).phase() == Phase::Place {
        let seat = state.view(None).turn();
        let places = state.view(Some(seat)).legal_actions();
        state
            .apply(seat, places[random.below(places.len())], |_| {})
            .ok()?;
    }
    let view = state.view(None);
    let hand = |seat| *state.view(Some(seat)).hand();
    let hands: PerSeat<ContractSet> = view.seats().iter().map(hand).collect();
    let mut playout = Playout::new(view, mileage, Scale::of(view), &hands).dealt(random);
    playout.world.trucks[random.below(players)].temper = Temper::of(Level::Hard, rules.variant);
    Some(playout.record(random))
}

impl Playout<'_> {
    fn record(mut self, random: &mut Random) -> Rehearsal {
        // One move is much like the next, so few are kept, and fewer of the longer games.
        let sparseness = if self.world.rules.variant == Variant::Anytime {
            8
        } else {
            16
        };
        let mut positions: Vec<Position> = Vec::new();
        while !self.is_over {
            let cards = self.world.cards_left();
            let is_whim = random.below(WHIMS) == 0 && self.buy_on_a_whim(random);
            if !is_whim {
                self.step();
            } else if let Some(last) = positions.last_mut() {
                last.is_left_by_whim = true;
            }
            let is_news = is_whim || cards != self.world.cards_left() || self.turns < OPENING;
            if !self.is_over && (is_news || random.below(sparseness) == 0) {
                positions.push(Position {
                    seats: self.features(),
                    is_left_by_whim: false,
                });
            }
        }
        let pay = self.world.scale.pay;
        Rehearsal {
            positions,
            scores: self.scores().iter().map(|score| score / pay).collect(),
        }
    }

    /// Returns whether anything was bought.
    fn buy_on_a_whim(&mut self, random: &mut Random) -> bool {
        let (seat, variant) = (
            random.below(self.world.trucks.len()),
            self.world.rules.variant,
        );
        if random.below(4) == 0 {
            return variant != Variant::Simple && self.hitch(seat, Trailer::ALL[random.below(2)]);
        }
        let has_chance = variant == Variant::Anytime || random.below(6) == 0;
        let market = &self.world.market;
        if !has_chance || market.is_empty() || self.world.trucks[seat].pledged.is_some() {
            return false;
        }
        let steps = if variant == Variant::Simple { 1 } else { 4 };
        self.sell(Sale {
            contract: market[random.below(market.len())],
            step: 1 + random.below(steps) as u8,
            leader: seat,
            passed: [false; 6],
        });
        true
    }

    /// Buys `seat` a trailer, if it has the cash and no more than one small trailer.
    fn hitch(&mut self, seat: usize, size: Trailer) -> bool {
        let outlook = self.world.outlook(seat, self.world.cards_left());
        let (truck, price) = (&mut self.world.trucks[seat], amount(size.price()));
        if truck.balance < price || truck.capacity > 10 {
            return false;
        }
        truck.buy_trailer(size);
        truck.tour.room += size.capacity() as i8;
        truck.replan(self.world.mileage, &outlook);
        true
    }
}
