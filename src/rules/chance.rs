//! Section 7: the yellow spaces and their cards.

use super::{Drive, Event, Phase, Reason, Seat, View, referee::Referee};
use crate::edition::{ChanceId, Effect, Space};

impl View<'_> {
    #[inline]
    pub(super) fn draws_chance(self, drive: Drive, way: &[Space]) -> bool {
        drive.by_roll
            && way
                .last()
                .is_some_and(|&space| self.edition.is_yellow(space))
            && self.edition.chance_cards().len() > 0
    }
}

impl<F: FnMut(Event)> Referee<'_, F> {
    /// The truck of `seat` has entered a yellow space from the one `behind` it.
    pub fn draw_chance(&mut self, seat: Seat, behind: Space) {
        // Each card goes under the deck, so once all have been seen they come round in that order.
        let seen = &mut self.table.chance_seen;
        seen.extend(self.secrets.chance.pop());
        let card = seen[self.table.chance_draws as usize % seen.len()];
        self.table.chance_draws += 1;
        self.emit(Event::ChanceDrawn { seat, card });
        self.table.phase = Phase::REST_OF_TURN;
        for effect in self.edition[card].effects() {
            if !matches!(self.table.phase, Phase::Over(_)) {
                self.obey(seat, card, effect, behind);
            }
        }
    }

    fn obey(&mut self, seat: Seat, card: ChanceId, effect: Effect, behind: Space) {
        let reason = Reason::Chance { card };
        match effect {
            Effect::Cash { amount } => self.pay(seat, amount, reason),
            Effect::CashPerCargo { amount } => {
                self.pay(seat, amount * self.table[seat].crates, reason);
            }
            Effect::CashFromEach { amount } => {
                let seats = self.table.seats();
                self.pay(seat, amount * (seats.len() as u8 - 1), reason);
                for other in seats.iter().filter(|&other| other != seat) {
                    self.pay(other, -amount, reason);
                }
            }
            Effect::MissTurn => self.hold_up(seat, 1),
            Effect::MissTurns { turns } => self.hold_up(seat, turns),
            Effect::LoseLoad => self.lose_load(seat),
            Effect::RollAgain => self.table.phase = Phase::BeforeRoll,
            Effect::Drive { spaces } => self.drive_on(spaces, None),
            Effect::GoBack { spaces } => self.drive_on(spaces, Some(behind)),
            Effect::GoTo { city } if self.view(seat).has_room(city) => self.send(seat, city),
            Effect::Detour { space: Some(space) } => self.put_up_detour(space),
            Effect::Detour { space: None } if self.view(seat).has_space_for_detour() => {
                self.table.phase = Phase::Detour;
            }
            Effect::GoTo { .. } | Effect::Detour { .. } => self.emit(Event::ChanceVoid { seat }),
        }
    }

    fn hold_up(&mut self, seat: Seat, turns: u8) {
        let haulier = &mut self.table[seat];
        haulier.set_turns_to_miss(haulier.turns_to_miss.saturating_add(turns));
    }

    fn drive_on(&mut self, spaces: u8, heading: Option<Space>) {
        self.table.phase = Phase::Move(Drive {
            spaces,
            heading,
            by_roll: false,
        });
    }

    fn lose_load(&mut self, seat: Seat) {
        let (edition, haulier) = (self.edition, &mut self.table[seat]);
        let aboard = haulier.carrying.iter();
        if let Some(contract) = aboard.min_by_key(|&contract| edition[contract].pays) {
            haulier.lost.insert(contract);
            self.emit(Event::LoadLost { seat, contract });
            self.strike_off(seat, contract);
            self.note_progress();
        }
    }

    fn send(&mut self, seat: Seat, to: Space) {
        if let Some(from) = self.table[seat].space.replace(to) {
            self.emit(Event::Sent { seat, from, to });
        }
        self.deliver(seat, to);
    }
}
