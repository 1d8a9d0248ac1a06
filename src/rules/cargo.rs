//! Section 4: loading and delivering.

use super::{
    Action, ContractSet, Event, Phase, Reason, Refill, RuleError, Seat, View, referee::Referee,
};
use crate::edition::{ContractId, Space};

impl View<'_> {
    pub(super) fn check_load(self, seat: Seat, contract: ContractId) -> Result<(), RuleError> {
        if !self.hand.contains(contract) {
            return Err(RuleError::NotInHand);
        }
        self.check_loadable(seat, contract)
    }

    /// Whether `seat` could load `contract` if it held it.
    #[inline]
    pub(super) fn check_loadable(self, seat: Seat, contract: ContractId) -> Result<(), RuleError> {
        let (haulier, contract) = (&self[seat], &self.edition[contract]);
        if haulier.space != Some(contract.from) {
            Err(RuleError::NotAtOrigin)
        } else if contract.cargo > haulier.free_room() {
            Err(RuleError::NoRoom {
                crates: contract.cargo,
                free: haulier.free_room(),
            })
        } else {
            Ok(())
        }
    }

    #[inline]
    pub(super) fn list_loads(self, seat: Seat, actions: &mut Vec<Action>) {
        let Some(space) = self[seat].space else {
            return;
        };
        let waiting = *self.hand & self.edition.starting_in(space);
        if !waiting.is_empty() {
            let loadable = waiting
                .iter()
                .filter(|&contract| self.check_loadable(seat, contract).is_ok());
            actions.extend(loadable.map(|contract| Action::Load { contract }));
        }
    }

    /// Whether a contract of this hand starts in `city` and fits on the truck on turn.
    #[inline]
    pub(super) fn can_load_in(self, city: Space) -> bool {
        let waiting = *self.hand & self.edition.starting_in(city);
        let fits =
            |contract: ContractId| self.edition[contract].cargo <= self[self.turn()].free_room();
        !waiting.is_empty() && waiting.iter().any(fits)
    }

    /// What the truck on turn carries for `city`.
    #[inline]
    pub(super) fn deliveries_in(self, city: Space) -> ContractSet {
        self[self.turn()].carrying & self.edition.ending_in(city)
    }
}

impl<F: FnMut(Event)> Referee<'_, F> {
    pub fn load(&mut self, seat: Seat, contract: ContractId) {
        self.secrets.hands[seat.index()].remove(contract);
        let haulier = &mut self.table[seat];
        haulier.hand_size -= 1;
        haulier.known_hand.remove(contract);
        haulier.carrying.insert(contract);
        haulier.crates += self.edition[contract].cargo;
        if let Phase::AfterMove { must_load, .. } = &mut self.table.phase {
            *must_load = false;
        }
        self.emit(Event::Loaded { seat, contract });
        self.note_progress();
    }

    /// Delivers all that ends on `space`, where the truck has just stopped.
    #[inline]
    pub fn deliver(&mut self, seat: Seat, space: Space) {
        let due = self.table[seat].carrying & self.edition.ending_in(space);
        if !due.is_empty() {
            self.unload(seat, due);
        }
    }

    /// Few stops come to this.
    #[cold]
    fn unload(&mut self, seat: Seat, due: ContractSet) {
        let edition = self.edition;
        for contract in due.iter() {
            self.table[seat].delivered.insert(contract);
            self.emit(Event::Delivered { seat, contract });
            self.pay(seat, edition[contract].pays, Reason::Freight { contract });
            self.strike_off(seat, contract);
        }
        self.note_progress();
    }

    /// Takes a contract off the truck for good, with all that follows from that.
    pub fn strike_off(&mut self, seat: Seat, contract: ContractId) {
        let haulier = &mut self.table[seat];
        haulier.carrying.remove(contract);
        haulier.crates -= self.edition[contract].cargo;
        if haulier.pledged == Some(contract) {
            self.end_pledge(seat);
        }
        if self.table.rules.refill == Refill::OnDelivery && !self.table.market.is_full() {
            self.refill_market(self.table.market.len());
        }
    }
}
