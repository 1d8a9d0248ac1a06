//! What the page does without being asked.

use kamionem::{Action, Hands, Level, Phase, Seat, Variant};

use super::{Beat, Session, Stage};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Chore {
    /// Let this play, and then end it.
    Show(Beat),
    /// Play this, as there is no choice.
    Play(Seat, Action),
    /// Ask this computer.
    Think(Seat, Level),
}

impl Session {
    /// Nothing, while the game waits for a person.
    pub fn chore(&self) -> Option<Chore> {
        if let Some(beat) = self.beat() {
            return Some(Chore::Show(beat.clone()));
        }
        if !matches!(
            self.stage(),
            Stage::Deciding(_) | Stage::Thinking(_) | Stage::Auction(_)
        ) {
            return None;
        }
        let awaited = self.game.to_act().iter();
        let obvious = awaited
            .clone()
            .find_map(|seat| Some(Chore::Play(seat, self.obvious_action(seat)?)));
        obvious.or_else(|| {
            awaited.clone().find_map(|seat| {
                Some(Chore::Think(
                    seat,
                    self.game.players()[seat.index()].computer?,
                ))
            })
        })
    }

    fn obvious_action(&self, seat: Seat) -> Option<Action> {
        let is_person = self.people().contains(seat);
        let view = if is_person {
            self.choices_of(seat)
        } else {
            self.game.view(Some(seat))
        };
        let is_routine = matches!(
            view.phase(),
            Phase::Move(_) | Phase::AfterMove { .. } | Phase::Auction(_)
        );
        if is_person && self.is_held {
            return None;
        }
        if view.auction().is_some() && self.is_sitting_out(seat) {
            return Some(Action::Pass);
        }
        // Moving on by itself would tell onlookers that a hidden hand had nothing to add.
        if is_person && self.hands() != Hands::Open && self.looking() != Some(seat) {
            return view.forced_action(seat);
        }
        let actions = view.legal_actions();
        let loads_by_itself =
            is_person && self.hands() == Hands::Open && view.rules().variant == Variant::Simple;
        let load = actions
            .iter()
            .find(|action| loads_by_itself && matches!(action, Action::Load { .. }));
        match (load, &actions[..]) {
            (Some(&load), _) => Some(load),
            // Loading shows a card to the table, so a person does it themselves.
            (None, &[only])
                if is_routine && !(is_person && matches!(only, Action::Load { .. })) =>
            {
                Some(only)
            }
            _ => None,
        }
    }
}
