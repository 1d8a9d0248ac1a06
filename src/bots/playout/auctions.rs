//! Buying in a playout.

use super::Playout;
use crate::{
    Auction, ContractId, Step, Variant,
    bots::{
        bidding::Appraisal,
        figures::{amount, larger},
        timetable::Timetable,
    },
};

/// The rounds for which a card is ignored if it would lose a whole average pay.
const PATIENCE: f32 = 14.0;

/// An auction as a playout keeps it.
#[derive(Clone, Copy)]
pub struct Sale {
    pub contract: ContractId,
    pub step: u8,
    pub leader: usize,
    pub passed: [bool; 6],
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

impl Playout<'_> {
    /// Where any card may be opened at any time, opens one that is worth its price. Returns whether it did.
    pub(super) fn shop(&mut self) -> bool {
        if self.world.rules.variant == Variant::Anytime
            && let Some((contract, own)) = self.best_buy()
        {
            self.settle(self.opening(contract, Step::FIRST), Some(own));
            return true;
        }
        false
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
        let timetable = Timetable::new(world.mileage, &outlook, &truck.tour);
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

    pub(super) fn opening(&self, contract: ContractId, step: Step) -> Sale {
        Sale {
            contract,
            step: step.number(),
            leader: self.on_turn,
            passed: [false; 6],
        }
    }

    /// Bids `sale` out, step by step. The opener may bring their `own` appraisal, to spare making it twice.
    pub(super) fn settle(&mut self, mut sale: Sale, own: Option<Appraisal>) {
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
            (sale.step, sale.leader) = (sale.step + 1, seat);
        }
        self.sell(sale);
    }

    pub(super) fn sell(
        &mut self,
        Sale {
            contract,
            step,
            leader,
            ..
        }: Sale,
    ) {
        let world = &mut self.world;
        let (edition, mileage, job) = (world.edition, world.mileage, world.job(contract));
        let outlook = world.outlook_after_sale(leader);
        let truck = &mut world.trucks[leader];
        let price = amount(edition[contract].ladder[usize::from(step - 1)]);
        let credit = larger(price - larger(truck.balance, 0.0), 0.0);
        truck.balance -= price + credit;
        truck.pledged = (credit > 0.0).then_some(contract);
        if !truck.tour.add(mileage, &outlook, &job) {
            truck.backlog += 1;
        }
        truck.tour.rearrange(mileage, &outlook, 1);
        self.work += (truck.tour.errands.len() as u32).pow(2);
        self.has_weighed_trailer[leader] = false;
        truck.busy = truck.tour.duration(mileage);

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
