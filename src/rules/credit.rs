//! Section 6: balances, debt and pledges.

use super::{Event, Haulier, Reason, RuleError, Seat, View, referee::Referee};
use crate::edition::{ContractId, Money};

/// What buying a contract would come to for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Purchase {
    /// What credit costs on top of the price: as much again as the cash falls short.
    pub credit: Money,
    /// The balance afterwards.
    pub balance: Money,
}

impl Purchase {
    /// Whether the contract would be pledged.
    pub fn is_on_credit(self) -> bool {
        self.credit > Money::ZERO
    }
}

impl Haulier {
    /// What buying a contract for `price` would come to.
    #[inline]
    pub fn purchase(&self, price: Money) -> Purchase {
        let credit = (price - self.cash()).max(Money::ZERO);
        Purchase {
            credit,
            balance: self.balance - price - credit,
        }
    }
}

impl View<'_> {
    #[inline]
    pub(super) fn check_unpledged(self, seat: Seat) -> Result<(), RuleError> {
        if self[seat].pledged.is_some() {
            Err(RuleError::Pledged)
        } else {
            Ok(())
        }
    }
}

impl<F: FnMut(Event)> Referee<'_, F> {
    /// The one way in which a balance changes, so that the ledger is complete.
    pub fn pay(&mut self, seat: Seat, amount: Money, reason: Reason) {
        if amount == Money::ZERO {
            return;
        }
        self.table[seat].balance += amount;
        let balance = self.table[seat].balance;
        self.emit(Event::Paid {
            seat,
            amount,
            balance,
            reason,
        });
        if balance >= Money::ZERO {
            self.end_pledge(seat);
        }
    }

    pub fn charge_for(&mut self, seat: Seat, contract: ContractId, price: Money) {
        let purchase = self.table[seat].purchase(price);
        self.pay(seat, -price, Reason::Purchase { contract });
        if purchase.is_on_credit() {
            self.pay(seat, -purchase.credit, Reason::Credit { contract });
            self.table[seat].pledged = Some(contract);
            self.emit(Event::Pledged { seat, contract });
        }
    }

    pub fn end_pledge(&mut self, seat: Seat) {
        if let Some(contract) = self.table[seat].pledged.take() {
            self.emit(Event::PledgeEnded { seat, contract });
        }
    }
}
