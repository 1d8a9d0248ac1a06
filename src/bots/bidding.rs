//! What a card of the market is worth to each player, and what to bid for it.

use super::{
    figures::{amount, larger, smaller},
    outlook::Outlook,
    timetable::Timetable,
    world::World,
};
use crate::{ContractId, Haulier, Step};

/// What one card would do for one player.
#[derive(Clone, Copy, Debug, Default)]
pub struct Appraisal {
    /// What it adds to their tour.
    pub worth: f32,
    /// What is left of that after paying each step.
    pub gains: [f32; 5],
}

impl Appraisal {
    /// For a player who cannot take the card.
    pub const USELESS: Self = Self {
        worth: 0.0,
        gains: [-1e9; 5],
    };

    /// The number of the highest step that leaves a gain, or 0.
    pub fn limit(&self) -> u8 {
        self.gains.iter().filter(|&&gain| gain > 0.0).count() as u8
    }

    /// The gain of bidding `step`. One below the `usual` step is likely to be topped, and gains less.
    pub fn merit(&self, step: Step, usual: u8) -> f32 {
        match Step::new(usual) {
            Some(usual) if step < usual => 0.8 * self.gain(usual),
            _ => self.gain(step),
        }
    }

    pub fn gain(&self, step: Step) -> f32 {
        self.gains[usize::from(step.number() - 1)]
    }
}

impl World<'_> {
    /// How `seat` sees its future once one more card is sold.
    pub fn outlook_after_sale(&self, seat: usize) -> Outlook {
        self.outlook(seat, self.cards_left().saturating_sub(1))
    }

    /// A quick appraisal, which keeps the order of the present errands.
    pub fn appraise(&self, seat: usize, contract: ContractId) -> Appraisal {
        let truck = &self.trucks[seat];
        if truck.pledged.is_some() {
            return Appraisal::USELESS;
        }
        let outlook = self.outlook_after_sale(seat);
        let gain = Timetable::new(self.mileage, &outlook, &truck.tour).gain(&self.job(contract));
        self.price_up(seat, &outlook, contract, gain)
    }

    /// Sets the prices of `contract` against the `gain` that it brings to the tour of `seat`.
    pub fn price_up(
        &self,
        seat: usize,
        outlook: &Outlook,
        contract: ContractId,
        gain: Option<f32>,
    ) -> Appraisal {
        let Some(gain) = gain else {
            return Appraisal::USELESS;
        };
        let card = &self.edition[contract];
        let (truck, scale) = (&self.trucks[seat], &self.scale);
        let (temper, plenty) = (&truck.temper, outlook.plenty);
        let fill = f32::from(card.cargo) / f32::from(truck.capacity);
        let bulk = fill * self.mileage.turns(card.from, card.to) / scale.haul;
        let booked = smaller(truck.busy / (outlook.horizon + 1.0), 1.5);
        let early = temper.appetite[0] + temper.choice * booked - temper.bulk * bulk;
        let besides = plenty * early + (1.0 - plenty) * temper.appetite[1];
        // Whatever else a card promises, it brings no more than its pay.
        let worth = temper.trust * gain - amount(self.rules.fine) + besides * scale.pay;
        let worth = smaller(worth, amount(card.pays));
        let mut gains = [worth; 5];
        for (gain, &price) in gains.iter_mut().zip(&card.ladder) {
            *gain -= self.cost(seat, outlook, amount(price));
        }
        Appraisal { worth, gains }
    }

    /// What paying `price` costs `seat`, with any credit and the bargains that it then cannot afford.
    #[inline]
    pub fn cost(&self, seat: usize, outlook: &Outlook, price: f32) -> f32 {
        let truck = &self.trucks[seat];
        let (temper, cash) = (&truck.temper, larger(truck.balance, 0.0));
        let reserve = temper.reserve * self.scale.pay;
        let lack = |cash: f32| {
            let short = larger(reserve - cash, 0.0);
            short * short / (2.0 * reserve)
        };
        let credit = larger(price - cash, 0.0);
        let mut missed = temper.thrift * (lack(cash - price + credit) - lack(cash) + 2.0 * credit);
        if credit > 0.0 {
            missed += temper.pledge * self.scale.pay;
        }
        price + credit + missed * outlook.plenty
    }

    /// The highest step that any rival of `seat` would pay, of those still `bidding`.
    pub fn rivals_limit(
        &self,
        seat: usize,
        contract: ContractId,
        bidding: impl Fn(usize) -> bool,
    ) -> u8 {
        (0..self.trucks.len())
            .filter(|&rival| rival != seat && bidding(rival))
            .map(|rival| self.appraise(rival, contract).limit())
            .fold(0, u8::max)
    }

    /// What `extra` crates of room on top of `capacity` would save `seat` on the cards still to come.
    pub fn room_worth_later(&self, seat: usize, capacity: u8, extra: u8) -> f32 {
        let crowding = |capacity: u8| {
            let share = f32::from(Haulier::TRUCK_CAPACITY) / f32::from(capacity);
            share * share * share
        };
        let relief = crowding(capacity) - crowding(capacity + extra);
        let cards_each = self.cards_left() as f32 / self.trucks.len() as f32;
        let temper = &self.trucks[seat].temper;
        larger(temper.room[0] * cards_each + temper.room[1], 0.0) * relief * self.scale.pay
    }
}
