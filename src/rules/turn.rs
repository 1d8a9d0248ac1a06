//! Section 2: pointing, rolling and handing the turn on.

use super::{
    Action, Dice, Drive, Event, Phase, Pips, RuleError, Seat, View, referee::Referee, table::Table,
};
use crate::edition::{Edition, Space};

impl View<'_> {
    /// Where the truck may be pointed. With none, the roll takes no heading.
    #[inline]
    fn headings(self, seat: Seat) -> impl Iterator<Item = Space> {
        let pointed_from = self[seat].space.filter(|_| self.rules().point_first);
        let neighbours = pointed_from.map_or(&[][..], |space| self.edition.neighbours(space));
        neighbours
            .iter()
            .copied()
            .filter(move |&space| !self.is_closed(space))
    }

    #[inline]
    pub(super) fn check_heading(self, seat: Seat, heading: Option<Space>) -> Result<(), RuleError> {
        let needs_heading = || self.headings(seat).next().is_some();
        match heading {
            None if needs_heading() => Err(RuleError::HeadingNeeded),
            None => Ok(()),
            Some(space) if self.headings(seat).any(|open| open == space) => Ok(()),
            Some(_) if !self.rules().point_first => Err(RuleError::HeadingUnwanted),
            Some(space) if self.is_closed(space) => Err(RuleError::SpaceClosed),
            Some(_) => Err(RuleError::NotANeighbour),
        }
    }

    pub(super) fn list_rolls(self, seat: Seat, actions: &mut Vec<Action>) {
        let before = actions.len();
        actions.extend(self.headings(seat).map(|space| Action::Roll {
            heading: Some(space),
        }));
        if actions.len() == before {
            actions.push(Action::Roll { heading: None });
        }
    }

    /// The two dice that the engine rolled, while one is to be kept. They may be equal.
    pub fn faces(self) -> Option<[Pips; 2]> {
        match self.phase() {
            Phase::Die { faces, .. } => faces,
            _ => None,
        }
    }

    pub(super) fn check_face(self, pips: Pips) -> Result<(), RuleError> {
        match self.faces() {
            Some(faces) if !faces.contains(&pips) => Err(RuleError::FaceNotRolled),
            _ => Ok(()),
        }
    }

    pub(super) fn list_faces(self, actions: &mut Vec<Action>) {
        let allowed = Pips::ALL
            .into_iter()
            .filter(|&pips| self.check_face(pips).is_ok());
        actions.extend(allowed.map(|pips| Action::Die { pips }));
    }
}

impl Table {
    /// Makes `pips` the roll of the player on turn.
    #[inline]
    pub fn begin_move(&mut self, edition: &Edition, pips: Pips, heading: Option<Space>) {
        self.last_roll = Some(pips);
        if pips.count() == 1 {
            self.move_no_entry(edition);
        }
        self.phase = Phase::Move(Drive {
            spaces: pips.count(),
            heading,
            by_roll: true,
        });
    }
}

impl<F: FnMut(Event)> Referee<'_, F> {
    pub fn begin_turn(&mut self) {
        self.table.phase = Phase::BeforeRoll;
        self.emit(Event::TurnBegan {
            seat: self.table.on_turn,
            round: self.table.round(),
        });
    }

    pub fn roll(&mut self, seat: Seat, heading: Option<Space>) {
        let faces = match self.table.dice {
            Dice::App if self.table.rules.two_dice => {
                let faces = [self.roll_die(), self.roll_die()];
                self.emit(Event::RolledTwo { seat, faces });
                Some(faces)
            }
            Dice::App => {
                let pips = self.roll_die();
                return self.take_roll(seat, pips, heading);
            }
            Dice::Table => None,
        };
        self.table.last_roll = None;
        self.table.phase = Phase::Die { heading, faces };
    }

    fn roll_die(&mut self) -> Pips {
        let pips = Pips::rolled(self.secrets.dice_seed, self.table.rolls);
        self.table.rolls += 1;
        pips
    }

    pub fn take_roll(&mut self, seat: Seat, pips: Pips, heading: Option<Space>) {
        self.emit(Event::Rolled { seat, pips });
        let before = self.view(seat).no_entry();
        self.table.begin_move(self.edition, pips, heading);
        let space = self.view(seat).no_entry();
        if space != before {
            self.emit(Event::NoEntryMoved { space });
        }
    }

    /// Ends the present turn, and every skipped one after it.
    pub fn end_turn(&mut self) {
        self.table.last_roll = None;
        loop {
            self.expire_detour();
            if let Some(ending) = self.ending_by_clock() {
                return self.end_game(ending);
            }
            let seat = self.table.next_seat();
            self.table.on_turn = seat;
            self.table.turn_number += 1;
            let Some(left) = self.table[seat].turns_to_miss.checked_sub(1) else {
                return self.begin_turn();
            };
            self.table[seat].set_turns_to_miss(left);
            self.emit(Event::TurnMissed { seat });
        }
    }
}
