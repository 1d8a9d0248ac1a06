//! Playing a [`World`] on in microseconds, with every seat judging as the normal level does.
//!
//! Trucks follow their tours by real dice. Signs, traffic and chance cards are left out, and the
//! doubt that they would add is put back when the scores are turned into chances of winning.

mod auctions;
mod driving;
mod features;
#[cfg(feature = "training")]
mod rehearsal;
mod verdict;

use self::auctions::Sale;
#[cfg(feature = "training")]
pub use self::rehearsal::{Rehearsal, rehearse};
use super::{
    mileage::Mileage,
    outlook::Scale,
    tour::Tour,
    world::{Truck, World},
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
    let present = Playout::new(view, &mileage, scale, hands);
    let mut shares = vec![0.0; players];
    for _ in 0..playouts {
        let mut playout = present.dealt(&mut random);
        playout.start(view, &Choice::AsUsual);
        playout.play_on(u32::MAX);
        for (share, chance) in shares.iter_mut().zip(playout.result(blur).chances()) {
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
    /// The cards that cannot be in the deck.
    seen: ContractSet,
    deck: [Option<ContractId>; LONGEST_DECK],
    dice: u64,
    on_turn: usize,
    turns: u32,
    /// By seat and place in the market: the turn before which that card needs no second look.
    next_look: [[u32; 4]; 6],
    /// Whether each seat has thought about a trailer since its tour last changed.
    has_weighed_trailer: [bool; 6],
    has_rolled: bool,
    is_over: bool,
    /// A count of the work done, in about the time that one turn of driving takes.
    pub work: u32,
}

impl<'a> Playout<'a> {
    /// The game of `view`, if the seats hold these `hands`. It has no future until it is [`dealt`](Self::dealt).
    pub fn new(view: View<'a>, mileage: &'a Mileage, scale: Scale, hands: &[ContractSet]) -> Self {
        let mut world = World::new(view, mileage, scale, hands);
        world.deck_size = world.deck_size.min(LONGEST_DECK);
        let mut seen = ContractSet::default();
        seen.extend(view.market().iter().copied());
        for ((_, haulier), hand) in view.hauliers().zip(hands) {
            for cards in [hand, &haulier.carrying, &haulier.delivered] {
                seen.extend(cards.iter());
            }
        }
        let mut work = 100;
        for seat in 0..world.trucks.len() {
            let outlook = world.outlook(seat, world.cards_left());
            let truck = &mut world.trucks[seat];
            truck.replan(mileage, &outlook);
            work += (truck.tour.errands.len() as u32).pow(2) * 2;
        }
        Self {
            world,
            seen,
            deck: [None; LONGEST_DECK],
            dice: 0,
            on_turn: view.turn().index(),
            turns: 0,
            next_look: [[0; 4]; 6],
            has_weighed_trailer: [false; 6],
            has_rolled: false,
            is_over: matches!(view.phase(), Phase::Over(_)),
            work,
        }
    }

    /// A copy with a drawn deck, dice and whims, and no work done.
    pub fn dealt(&self, random: &mut Random) -> Self {
        let mut future = self.clone();
        let contracts = self.world.edition.contracts();
        let mut unseen: Vec<_> = contracts.filter(|&it| !self.seen.contains(it)).collect();
        for card in &mut future.deck[..self.world.deck_size] {
            *card = Some(unseen.swap_remove(random.below(unseen.len())));
        }
        for truck in &mut future.world.trucks {
            truck.temper.turn_worth *= 0.7 + 0.6 * random.fraction();
        }
        future.dice = u64::from(random.next_u32()) << 32;
        future.work = 0;
        future
    }

    /// Lets `seat` go on with the tour and the temper of its real `truck`.
    pub fn seat_driver(&mut self, seat: Seat, truck: &Truck) {
        self.world.trucks[seat.index()] = truck.clone();
    }

    /// Takes up the game at the moment of `view`, whose seat takes the `choice`.
    pub fn start(&mut self, view: View, choice: &Choice) {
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
                if let Some(size) = *trailer {
                    truck.buy_trailer(size);
                }
                self.has_weighed_trailer[chooser] = true;
                // The race before the roll did not know the pips, and this one is to agree with it.
                pips = None;
            }
            _ => {}
        }
        self.has_rolled = !will_roll;
        if let Some(sale) = sale {
            self.settle(sale, None);
        } else if pips.is_some() || !matches!(choice, Choice::AsUsual) {
            self.move_on(pips);
        }
    }

    /// Plays to the end, or until this many more turns have passed. A sale counts as two.
    pub fn play_on(&mut self, turns: u32) {
        let (start, cards) = (self.turns, self.world.cards_left());
        let passed = |now: &Self| now.turns - start + 2 * (cards - now.world.cards_left()) as u32;
        while !self.is_over && passed(self) < turns {
            self.step();
        }
    }

    /// Plays one auction, one move or the end of one turn.
    fn step(&mut self) {
        if !self.shop() {
            self.move_on(None);
        }
    }

    /// Drives, with these `pips` if they are known, or else ends the turn.
    fn move_on(&mut self, pips: Option<u16>) {
        if !self.has_rolled {
            self.has_rolled = true;
            return self.drive(pips);
        }
        while self.next_turn() && self.world.trucks[self.on_turn].misses_turn {
            self.world.trucks[self.on_turn].misses_turn = false;
        }
        self.has_rolled = false;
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
