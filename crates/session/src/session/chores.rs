//! What a session does without being asked.

use std::rc::Rc;

use kamionem::{Action, Level, Phase, Seat, Style, Variant};

use super::{Awaited, Session};
use crate::beat::Beat;
use crate::model::style_of;
use crate::privacy::Secrecy;
use crate::{Effect, Pace, Ticket};

impl Session {
    /// Does what needs no person, up to something that takes time.
    pub(super) fn do_chores(&mut self) {
        // A dialog holds the game, so that nothing changes under someone who is reading or deciding.
        if self.conditions.is_held_up || self.desk.sheet.is_some() {
            return self.call_off();
        }
        loop {
            let ticket = self.ticket;
            match self.beats.front().cloned() {
                Some(_) if self.awaited == Some(Awaited::Beat) => {}
                Some(beat) => self.show(&beat),
                None => self.move_on(),
            }
            if self.ticket == ticket || self.awaited.is_some() {
                return;
            }
        }
    }

    fn show(&mut self, beat: &Beat) {
        let is_computers = !self.people().contains(self.shown().view(None).turn());
        let tempo = self.conditions.tempo;
        let milliseconds = beat.milliseconds(match (self.desk.pace, beat) {
            (Pace::Skip, _) => 0,
            (Pace::Fast, _) if is_computers => tempo / 4,
            // A run of computers' turns is one scene, in which only the driving takes its full time.
            (_, Beat::Roll(_) | Beat::Pause(..) | Beat::Card(..) | Beat::Delivery(_))
                if is_computers =>
            {
                tempo / 2
            }
            _ => tempo,
        });
        let sound = beat.sound().filter(|_| milliseconds > 0 || !is_computers);
        self.effects.extend(sound.map(Effect::Sound));
        if beat.waits_for(self.people()) {
            self.awaited = Some(Awaited::Beat);
        } else if milliseconds == 0 {
            self.end_beat();
        } else {
            self.awaited = Some(Awaited::Beat);
            let ticket = self.ticket.renew();
            self.effects.push(Effect::Wait(ticket, milliseconds));
        }
    }

    pub(super) fn end_beat(&mut self) {
        self.beats.pop_front();
        self.call_off();
    }

    /// Ends every beat up to one that waits to be read, or keeps a late finger off a new price.
    pub(super) fn skip_beats(&mut self) {
        let people = self.people();
        while (self.beats.front())
            .is_some_and(|beat| !beat.waits_for(people) && *beat != Beat::Settle)
        {
            self.end_beat();
        }
    }

    /// Plays where there is no choice, or else asks a computer.
    fn move_on(&mut self) {
        if self.drive_on() {
            return;
        }
        let mut awaited = self.game.to_act().iter();
        let is_in_play = self.stage().is_in_play();
        let obvious = |seat| Some((seat, self.obvious_action(seat)?));
        let driver = |seat: Seat| Some((seat, self.game.players()[seat.index()].computer?));
        if let Some((seat, action)) = awaited.clone().filter(|_| is_in_play).find_map(obvious) {
            self.play(seat, action);
        } else if let Some((seat, level)) = awaited.find_map(driver).filter(|_| is_in_play) {
            if self.awaited.is_none() && self.lesson.is_none() {
                let style = style_of(self.game.players()[seat.index()].colour);
                self.ask(Awaited::Computer(seat), seat, level, style);
            }
        } else if self.desk.pace == Pace::Skip {
            self.desk.pace = Pace::Follow;
        }
    }

    pub(super) fn ask(&mut self, awaited: Awaited, seat: Seat, level: Level, style: Style) {
        self.awaited = Some(awaited);
        let (ticket, game) = (self.ticket.renew(), Rc::clone(&self.game));
        self.effects
            .push(Effect::Think(ticket, game, seat, level, style));
    }

    pub(super) fn awaits(&self, ticket: Ticket) -> Option<Awaited> {
        self.awaited.filter(|_| ticket == self.ticket)
    }

    fn obvious_action(&self, seat: Seat) -> Option<Action> {
        let (is_person, secrecy) = (self.people().contains(seat), Secrecy::of(&self.game));
        let view = self.game.view(Some(seat));
        let scripted = self.lesson.as_ref().map(|lesson| lesson.due(view));
        let action = match scripted {
            Some(due) if !is_person => return Some(due.filter(|due| due.0 == seat)?.1),
            _ if is_person && self.is_rewound => return None,
            _ if self.limits[seat.index()].is_some() => self.bid_within_limit(seat)?,
            _ if view.auction().is_some() && self.desk.sitting_out.contains(seat) => Action::Pass,
            // Moving on by itself would tell onlookers that a hidden hand had nothing to add.
            _ if is_person && secrecy.has_onlookers() && self.viewer() != Some(seat) => {
                view.forced_action(seat)?
            }
            _ => {
                let actions = view.legal_actions();
                let is_load = |action: &Action| matches!(action, Action::Load { .. });
                let loads_by_itself =
                    !secrecy.has_onlookers() && view.rules().variant == Variant::Simple;
                let is_routine = matches!(
                    view.phase(),
                    Phase::Die { .. }
                        | Phase::Move(_)
                        | Phase::AfterMove { .. }
                        | Phase::Auction(_)
                );
                match (actions.iter().copied().find(is_load), &actions[..]) {
                    (Some(load), _) if is_person && loads_by_itself => load,
                    // Loading shows a card to the table, so a person does it themselves.
                    (Some(_), _) if is_person => return None,
                    (_, &[only]) if is_routine => only,
                    _ => return None,
                }
            }
        };
        scripted
            .is_none_or(|due| due == Some((seat, action)))
            .then_some(action)
    }
}
