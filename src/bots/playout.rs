//! Playing a [`World`] to its end in microseconds, with every seat judging as the normal level does.
//!
//! Trucks follow their tours by real dice. Signs, traffic and chance cards are left out, and the
//! doubt that they would add is put back when the scores are turned into chances of winning.

use super::{
    bidding::Appraisal,
    figures::{amount, best, larger, rolls, steps, turns},
    outlook::Scale,
    tour::Timetable,
    world::{PerSeat, World},
};
use crate::{
    Action, Auction, ContractId, ContractSet, Phase, Space, Step, Variant, View,
    random::{Random, scramble},
};

/// A longer deck adds only noise to a decision taken now.
const LONGEST_DECK: usize = 24;
/// Bounds the work on a map with very long roads.
const MOST_TURNS: u32 = 1500;
/// The rounds for which a card is ignored if it would lose a whole average pay.
const PATIENCE: f32 = 14.0;

/// Each seat's chance of winning from `view` with these `hands`, over this many `playouts`.
pub fn win_shares(view: View, hands: &[ContractSet], playouts: u32, seed: u64) -> Vec<f32> {
    let players = view.seats().len();
    if view.phase() == Phase::Place {
        return vec![1.0 / players as f32; players];
    }
    let (scale, mut random) = (Scale::of(view), Random::new(seed));
    let mut shares = vec![0.0; players];
    for _ in 0..playouts {
        let mut playout = Playout::deal(view, scale, hands, &mut random);
        playout.finish(view, None);
        for (share, chance) in shares.iter_mut().zip(playout.chances(0.0)) {
            *share += chance / playouts as f32;
        }
    }
    shares
}

/// An auction as a playout keeps it.
#[derive(Clone, Copy)]
struct Sale {
    contract: ContractId,
    step: u8,
    leader: usize,
    passed: [bool; 6],
}

impl From<Auction> for Sale {
    fn from(auction: Auction) -> Self {
        let mut passed = [false; 6];
        for seat in auction.passed.iter() {
            passed[seat.index()] = true;
        }
        Self {
            contract: auction.contract,
            step: auction.step.number(),
            leader: auction.leader.index(),
            passed,
        }
    }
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
    is_over: bool,
    /// A count of the work done, in about the time that one turn of driving takes.
    pub work: u32,
}

impl<'a> Playout<'a> {
    /// Draws the deck, the dice and the rivals' whims.
    pub fn deal(view: View<'a>, scale: Scale, hands: &[ContractSet], random: &mut Random) -> Self {
        let mut world = World::new(view, scale, hands);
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
            truck.tour.polish(world.edition, &outlook);
            truck.busy = truck.tour.duration(world.edition);
            work += (truck.tour.errands.len() as u32).pow(2) * 2;
            if view.seat() != Some(seat) {
                truck.temper.turn_worth *= 0.7 + 0.6 * random.fraction();
            }
        }
        Self {
            world,
            deck,
            dice: u64::from(random.next_u32()) << 32,
            on_turn: view.turn().index(),
            turns: 0,
            next_look: [[0; 4]; 6],
            is_over: matches!(view.phase(), Phase::Over(_)),
            work,
        }
    }

    /// Plays to the end from the moment of `view`, whose seat first takes the `choice`, if any.
    ///
    /// A choice other than a bid, an opening or a trailer stands for buying nothing now.
    pub fn finish(&mut self, view: View, choice: Option<Action>) {
        let chooser = view.seat().map_or(0, |seat| seat.index());
        let mut sale = view.auction().map(Sale::from);
        match (choice, &mut sale) {
            (Some(Action::Bid { step }), Some(sale)) => {
                (sale.step, sale.leader) = (step.number(), chooser);
            }
            (Some(_), Some(sale)) => sale.passed[chooser] = true,
            (Some(Action::Open { contract, step }), _) => sale = Some(self.opening(contract, step)),
            (Some(Action::BuyTrailer { size }), _) => {
                let outlook = self.world.outlook(chooser, self.world.cards_left());
                let truck = &mut self.world.trucks[chooser];
                truck.balance -= amount(size.price());
                truck.tour.room += size.capacity() as i8;
                truck.tour.polish(self.world.edition, &outlook);
            }
            _ => {}
        }
        if let Some(sale) = sale {
            self.settle(sale, None);
        }
        let (will_roll, pips) = match view.phase() {
            Phase::Move(drive) => (true, Some(drive.spaces.into())),
            Phase::Auction(auction) => (auction.before_roll, None),
            Phase::AfterMove { .. } | Phase::Detour => (false, None),
            _ => (true, None),
        };
        if sale.is_some() || choice.is_none() {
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

    fn drive(&mut self, pips: Option<u16>) {
        // Loading before the roll.
        self.run_errands();
        let (edition, seat) = (self.world.edition, self.on_turn);
        // The die goes by the turn, so that playouts of different choices share their luck.
        let pips =
            pips.unwrap_or_else(|| (scramble(self.dice + u64::from(self.turns)) % 6) as u16 + 1);
        let tour = &self.world.trucks[seat].tour;
        let (start, errand) = (tour.start, tour.errands.first().map(|it| it.city));
        let origins = self.world.market.iter().map(|&card| edition[card].from);
        let nearness = |&city: &Space| -f32::from(steps(edition, start, city));
        let Some(goal) = errand
            .or_else(|| best(origins, nearness))
            .filter(|_| !self.is_over)
        else {
            return;
        };
        let distance = steps(edition, start, goal);
        let mut end = self.towards(start, goal, pips);
        if self.world.rules.variant != Variant::Anytime {
            if errand.is_none() && distance < pips {
                end = self.towards(start, goal, distance.saturating_sub(2));
            }
            if let Some(contract) = self.bargain_within(pips, goal, end) {
                self.stop_on(edition[contract].from);
                return self.settle(self.opening(contract, Step::FIRST), None);
            }
        }
        self.stop_on(end);
        self.shop();
    }

    fn towards(&self, start: Space, city: Space, pips: u16) -> Space {
        let edition = self.world.edition;
        let distance = steps(edition, start, city);
        if distance <= pips {
            return city;
        }
        (1..=pips).fold(start, |here, taken| {
            let leads_on = |next: &&Space| steps(edition, **next, city) == distance - taken;
            *edition
                .neighbours(here)
                .iter()
                .find(leads_on)
                .unwrap_or(&here)
        })
    }

    fn stop_on(&mut self, space: Space) {
        let edition = self.world.edition;
        let truck = &mut self.world.trucks[self.on_turn];
        truck.tour.start = space;
        truck.busy = truck.tour.duration(edition);
        self.run_errands();
    }

    fn run_errands(&mut self) {
        let (edition, seat) = (self.world.edition, self.on_turn);
        while !self.is_over
            && let truck = &mut self.world.trucks[seat]
            && truck
                .tour
                .errands
                .first()
                .is_some_and(|it| it.city == truck.tour.start)
        {
            let errand = truck.tour.errands.remove(0);
            truck.tour.room -= errand.crates;
            if !errand.is_load() {
                truck.balance += amount(edition[errand.contract].pays);
                truck
                    .pledged
                    .take_if(|it| *it == errand.contract || truck.balance >= 0.0);
                // New cash brings every card nearer.
                for look in &mut self.next_look[seat] {
                    *look = look.saturating_sub(3 * self.world.trucks.len() as u32);
                }
            }
            self.note_progress();
        }
    }

    /// A card worth stopping for exactly `pips` away, instead of on `end` on the way to `goal`.
    fn bargain_within(&mut self, pips: u16, goal: Space, end: Space) -> Option<ContractId> {
        let (world, seat) = (&self.world, self.on_turn);
        let (edition, truck) = (world.edition, &world.trucks[seat]);
        let start = truck.tour.start;
        let heading = self.towards(start, goal, 1);
        let is_pointed = |city| {
            !world.rules.point_first || start == goal || steps(edition, heading, city) < pips
        };
        world.market.iter().copied().find(|&contract| {
            let city = edition[contract].from;
            if steps(edition, start, city) != pips || truck.pledged.is_some() || !is_pointed(city) {
                return false;
            }
            self.work += 10;
            let (outlook, mut tour) = (world.outlook_after_sale(seat), truck.tour.clone());
            tour.start = city;
            let timetable = Timetable::new(edition, &outlook, &tour);
            let gain = timetable.gain(&world.job(contract));
            let delay = turns(edition, city, goal) - rolls(steps(edition, end, goal));
            let loss = if truck.is_idle() {
                0.0
            } else {
                larger(delay, 0.0) * timetable.urgency()
            };
            world
                .price_up(seat, &outlook, contract, gain)
                .gain(Step::FIRST)
                > loss
        })
    }

    /// Where any card may be opened at any time, opens them for as long as one is worth its price.
    fn shop(&mut self) {
        while self.world.rules.variant == Variant::Anytime
            && !self.is_over
            && let Some((contract, own)) = self.best_buy()
        {
            self.settle(self.opening(contract, Step::FIRST), Some(own));
        }
    }

    fn best_buy(&mut self) -> Option<(ContractId, Appraisal)> {
        let (world, seat, now) = (&self.world, self.on_turn, self.turns);
        let (truck, looks) = (
            &world.trucks[seat],
            &mut self.next_look[seat][..world.market.len()],
        );
        if truck.pledged.is_some() || looks.iter().all(|&turn| turn > now) {
            return None;
        }
        let outlook = world.outlook_after_sale(seat);
        let timetable = Timetable::new(world.edition, &outlook, &truck.tour);
        let effort = 4 + truck.tour.errands.len() as u32;
        let (mut choice, mut highest) = (None, 0.0);
        self.work += effort;
        for (&contract, look) in world.market.iter().zip(looks).filter(|it| *it.1 <= now) {
            self.work += effort;
            let own = world.price_up(
                seat,
                &outlook,
                contract,
                timetable.gain(&world.job(contract)),
            );
            if own.gains[0] > highest {
                (choice, highest) = (Some((contract, own)), own.gains[0]);
            } else if own.gains[0] <= 0.0 {
                // The farther a card is from paying, the longer that stays so.
                let rounds = (1.0 - PATIENCE * own.gains[0] / world.scale.pay) as u32;
                let most = if truck.is_idle() { 1 } else { 6 };
                *look = now + rounds.min(most) * world.trucks.len() as u32;
            }
        }
        choice
    }

    fn opening(&self, contract: ContractId, step: Step) -> Sale {
        Sale {
            contract,
            step: step.number(),
            leader: self.on_turn,
            passed: [false; 6],
        }
    }

    /// Bids `sale` out. An opener who comes with their `own` appraisal has yet to choose the step.
    fn settle(&mut self, mut sale: Sale, own: Option<Appraisal>) {
        let (world, opener) = (&self.world, self.on_turn);
        let players = world.trucks.len();
        let mut limits = [0; 6];
        for seat in (0..players).filter(|&seat| !sale.passed[seat]) {
            if world.rules.variant != Variant::Simple {
                let known = own.filter(|_| seat == opener);
                limits[seat] = known
                    .unwrap_or_else(|| world.appraise(seat, sale.contract))
                    .limit();
                self.work += 6 + world.trucks[seat].tour.errands.len() as u32;
            }
        }
        // Each bids just what no rival would top, as far as their own limit allows.
        let shut_out = |seat: usize| {
            let rivals = (0..players).filter(|&rival| rival != seat);
            rivals
                .map(|rival| limits[rival])
                .fold(1, u8::max)
                .min(limits[seat])
        };
        if own.is_some() {
            sale.step = shut_out(opener);
        }
        let may_match = world.rules.variant == Variant::Arrival;
        loop {
            if may_match && limits[opener] >= sale.step {
                sale.leader = opener;
            }
            let mut clockwise = (sale.leader + 1..players).chain(0..sale.leader);
            let raises = |&seat: &usize| limits[seat] > sale.step && !(may_match && seat == opener);
            let Some(seat) = clockwise.find(raises) else {
                break;
            };
            (sale.step, sale.leader) = (shut_out(seat).max(sale.step + 1), seat);
        }
        self.sell(sale);
    }

    fn sell(
        &mut self,
        Sale {
            contract,
            step,
            leader,
            ..
        }: Sale,
    ) {
        let world = &mut self.world;
        let (edition, job) = (world.edition, world.job(contract));
        let outlook = world.outlook_after_sale(leader);
        let truck = &mut world.trucks[leader];
        let price = amount(edition[contract].ladder[usize::from(step - 1)]);
        let credit = larger(price - larger(truck.balance, 0.0), 0.0);
        truck.balance -= price + credit;
        truck.pledged = (credit > 0.0).then_some(contract);
        if !truck.tour.add(edition, &outlook, &job) {
            truck.backlog += 1;
        }
        truck.busy = truck.tour.duration(edition);

        let place = world
            .market
            .iter()
            .position(|&card| card == contract)
            .unwrap_or(0);
        world.market.swap_remove(place);
        let last = world.market.len();
        if world.deck_size > 0 {
            world.deck_size -= 1;
            world.market.extend(self.deck[world.deck_size]);
        }
        for looks in &mut self.next_look {
            (looks[place], looks[last]) = (looks[last], 0);
        }
        self.work += 10;
        self.note_progress();
    }
}
