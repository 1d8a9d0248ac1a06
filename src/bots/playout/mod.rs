//! Playing a [`World`] to its end in microseconds, with every seat judging as the normal level does.
//!
//! Trucks follow their tours by real dice. Signs, traffic and chance cards are left out, and the
//! doubt that they would add is put back when the scores are turned into chances of winning.

mod auctions;
mod driving;

use self::auctions::Sale;
use super::{
    figures::{amount, larger},
    mileage::Mileage,
    outlook::Scale,
    tour::Tour,
    world::{PerSeat, Truck, World},
};
use crate::{ContractId, ContractSet, Phase, Seat, Step, Trailer, Variant, View, random::Random};

/// A longer deck adds only noise to a decision taken now.
const LONGEST_DECK: usize = 24;
/// Bounds the work on a map with very long roads.
const MOST_TURNS: u32 = 1500;

/// The further doubt at which the shares match the results of games (`arena calibrate`).
fn forecast_blur(variant: Variant) -> f32 {
    match variant {
        Variant::Anytime => 0.045,
        Variant::Arrival => 0.0,
        Variant::Simple => 0.015,
    }
}

/// Each seat's chance of winning from `view` with these `hands`, over this many `playouts`.
pub fn win_shares(view: View, hands: &[ContractSet], playouts: u32, seed: u64) -> Vec<f32> {
    let players = view.seats().len();
    if view.phase() == Phase::Place {
        return vec![1.0 / players as f32; players];
    }
    let (scale, mut random) = (Scale::of(view), Random::new(seed));
    let mileage = Mileage::new(view.edition());
    let blur = forecast_blur(view.rules().variant);
    let mut shares = vec![0.0; players];
    for _ in 0..playouts {
        let mut playout = Playout::deal(view, &mileage, scale, hands, &mut random);
        playout.finish(view, &Choice::AsUsual);
        for (share, chance) in shares.iter_mut().zip(playout.chances(blur)) {
            *share += chance / playouts as f32;
        }
    }
    shares
}

/// What a seat does at the start of a playout.
pub enum Choice {
    AsUsual,
    /// Buys nothing now, or leaves the auction.
    Refrain,
    Open(ContractId, Step),
    Bid(Step),
    /// Takes this tour, and buys the trailer that it counts on.
    Drive(Tour, Option<Trailer>),
}

#[derive(Clone)]
pub struct Playout<'a> {
    world: World<'a>,
    deck: [Option<ContractId>; LONGEST_DECK],
    dice: u64,
    on_turn: usize,
    turns: u32,
    /// By seat and place in the market: the turn before which that card needs no second look.
    next_look: [[u32; 4]; 6],
    /// Whether each seat has thought about a trailer since its tour last changed.
    has_weighed_trailer: [bool; 6],
    is_over: bool,
    /// A count of the work done, in about the time that one turn of driving takes.
    pub work: u32,
}

impl<'a> Playout<'a> {
    /// Draws the deck, the dice and the rivals' whims.
    pub fn deal(
        view: View<'a>,
        mileage: &'a Mileage,
        scale: Scale,
        hands: &[ContractSet],
        random: &mut Random,
    ) -> Self {
        let mut world = World::new(view, mileage, scale, hands);
        let mut seen = ContractSet::default();
        seen.extend(view.market().iter().copied());
        for ((_, haulier), hand) in view.hauliers().zip(hands) {
            for cards in [hand, &haulier.carrying, &haulier.delivered] {
                seen.extend(cards.iter());
            }
        }
        let mut unseen: Vec<_> = world
            .edition
            .contracts()
            .filter(|&card| !seen.contains(card))
            .collect();
        world.deck_size = world.deck_size.min(LONGEST_DECK);
        let mut deck = [None; LONGEST_DECK];
        for card in &mut deck[..world.deck_size] {
            *card = Some(unseen.swap_remove(random.below(unseen.len())));
        }
        let mut work = 100;
        for seat in view.seats().iter() {
            let outlook = world.outlook(seat.index(), world.cards_left());
            let truck = &mut world.trucks[seat.index()];
            truck.tour.polish(world.mileage, &outlook);
            truck.busy = truck.tour.duration(world.mileage);
            work += (truck.tour.errands.len() as u32).pow(2) * 2;
            truck.temper.turn_worth *= 0.7 + 0.6 * random.fraction();
        }
        Self {
            world,
            deck,
            dice: u64::from(random.next_u32()) << 32,
            on_turn: view.turn().index(),
            turns: 0,
            next_look: [[0; 4]; 6],
            has_weighed_trailer: [false; 6],
            is_over: matches!(view.phase(), Phase::Over(_)),
            work,
        }
    }

    /// Lets `seat` go on with the tour and the temper of its real `truck`.
    pub fn seat_driver(&mut self, seat: Seat, truck: &Truck) {
        self.world.trucks[seat.index()] = truck.clone();
    }

    /// Plays to the end from the moment of `view`, whose seat first takes the `choice`.
    pub fn finish(&mut self, view: View, choice: &Choice) {
        let chooser = view.seat().unwrap_or(view.turn()).index();
        let mut sale = view.auction().map(Sale::from);
        let (will_roll, mut pips) = match view.phase() {
            Phase::Move(drive) => (true, Some(drive.spaces.into())),
            Phase::Auction(auction) => (auction.before_roll, None),
            Phase::AfterMove { .. } | Phase::Detour => (false, None),
            _ => (true, None),
        };
        let truck = &mut self.world.trucks[chooser];
        match (choice, &mut sale) {
            (Choice::Bid(step), Some(sale)) => (sale.step, sale.leader) = (step.number(), chooser),
            (Choice::Refrain, Some(sale)) => sale.passed[chooser] = true,
            (&Choice::Open(contract, step), _) => sale = Some(self.opening(contract, step)),
            (Choice::Drive(tour, trailer), _) => {
                truck.tour = tour.clone();
                truck.busy = tour.duration(self.world.mileage);
                if let Some(size) = trailer {
                    truck.balance -= amount(size.price());
                    truck.capacity += size.capacity();
                }
                self.has_weighed_trailer[chooser] = true;
                // The race before the roll did not know the pips, and this one is to agree with it.
                pips = None;
            }
            _ => {}
        }
        if let Some(sale) = sale {
            self.settle(sale, None);
        }
        if sale.is_some() || matches!(choice, Choice::AsUsual) {
            self.shop();
        }
        if will_roll {
            self.drive(pips);
        }
        while self.next_turn() {
            if !std::mem::take(&mut self.world.trucks[self.on_turn].misses_turn) {
                self.shop();
                self.drive(None);
            }
        }
    }

    /// Each seat's chance of having won, given the luck that was left out and this much more `blur`.
    pub fn chances(&self, blur: f32) -> PerSeat<f32> {
        let world = &self.world;
        let rounds = self.turns as f32 / world.trucks.len() as f32;
        let doubt = world.scale.pay * (0.002 + (0.045 + blur) * rounds.sqrt());
        let score = |seat: usize| {
            let truck = &world.trucks[seat];
            let deliveries = truck.tour.errands.iter().filter(|it| !it.is_load()).count();
            let unfinished = deliveries as f32 + f32::from(truck.backlog);
            truck.balance - amount(world.rules.fine) * unfinished
        };
        let mut odds: PerSeat<f32> = (0..world.trucks.len()).map(score).collect();
        let top = odds.iter().copied().fold(f32::MIN, larger);
        for odds in &mut odds {
            // Close to exp(-gap / doubt).
            let root = 1.0 / (1.0 + (top - *odds) / (8.0 * doubt));
            *odds = (0..3).fold(root, |power, _| power * power);
        }
        let total: f32 = odds.iter().sum();
        odds.iter().map(|odds| odds / total).collect()
    }

    fn next_turn(&mut self) -> bool {
        let world = &mut self.world;
        let players = world.trucks.len();
        world.lull += 1;
        world.last_card_clock = world.last_card_clock.map(|left| left - 1);
        self.is_over |= world.last_card_clock == Some(0)
            || world.lull > u32::from(world.edition.standstill_rounds()) * players as u32
            || self.turns == MOST_TURNS;
        self.on_turn = if self.on_turn + 1 == players {
            0
        } else {
            self.on_turn + 1
        };
        self.turns += 1;
        self.work += 1;
        !self.is_over
    }

    fn note_progress(&mut self) {
        let world = &mut self.world;
        let someone_is_idle = world.trucks.iter().any(|truck| truck.is_idle());
        let three_rounds = 3 * world.trucks.len() as u32 + 1;
        world.lull = 0;
        world.last_card_clock = (someone_is_idle && world.market.len() == 1)
            .then(|| world.last_card_clock.unwrap_or(three_rounds));
        self.is_over |= someone_is_idle && world.market.is_empty();
    }
}
