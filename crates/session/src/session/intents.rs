//! What each intent does, if it suits the moment.

use std::rc::Rc;

use kamionem::{Action, Game, Seat};

use super::{Awaited, Session};
use crate::beat::Beat;
use crate::model::silent_bidders;
use crate::privacy::{Secrecy, toggled};
use crate::{Conditions, FollowUp, Intent, Sheet, Stage, Voice};

impl Session {
    pub(super) fn heed(&mut self, intent: Intent) {
        let table = self.table();
        let (people, may_rearrange) = (table.people(), table.may_rearrange());
        match intent {
            Intent::Say(voice, wish) => self.hear(voice, wish),
            Intent::Look(seat) if self.may_show(seat) => self.show_hand(seat),
            Intent::Hide(seat) => self.privacy.hide(seat),
            Intent::DoneLooking => self.done_looking(),
            Intent::NobodyBids(_) if table.is_at_rest() => {
                for seat in silent_bidders(&table).iter() {
                    self.play_for(Voice::Aloud(seat), Action::Pass);
                }
            }
            Intent::SitOut(seat, sits_out) if may_rearrange && people.contains(seat) => {
                self.choices.sitting_out = toggled(self.choices.sitting_out, seat, sits_out);
                (self.choices.sheet).take_if(|sheet| matches!(sheet, Sheet::Prices(_)));
            }
            Intent::SitAt(seat, edge) if people.contains(seat) => {
                (self.choices.seating).seat_at(self.game.players(), people, seat, edge);
                self.follow_ups
                    .push(FollowUp::SaveSeating(self.choices.seating));
            }
            Intent::SetHelp(seat, help) if people.contains(seat) => {
                let colour = self.game.players()[seat.index()].colour;
                self.choices.seating.set_help(colour, help);
                self.follow_ups
                    .push(FollowUp::SaveSeating(self.choices.seating));
            }
            Intent::SetComputer(seat, level) if may_rearrange => self.set_computer(seat, level),
            Intent::SetPace(pace) => {
                self.choices.pace = pace;
                self.skip_beats();
            }
            Intent::Open(sheet) if self.may_open(sheet) => self.open(sheet),
            Intent::Confirm => self.confirm(),
            Intent::Close => self.choices.sheet = None,
            Intent::CardRead if matches!(table.beat, Some(Beat::Card(..))) => self.end_beat(),
            Intent::Skip(entries) if entries == table.entries => self.skip_beats(),
            Intent::Resume => self.is_paused = false,
            Intent::Undo if table.can_undo => self.rewrite(Game::undo),
            Intent::Redo if may_rearrange => {
                self.rewrite(Game::redo);
                self.is_rewound = self.game.can_redo().is_some();
            }
            Intent::NextStep => self.read_on(),
            Intent::PreviousStep => self.step_back(),
            Intent::Leave(exit) => {
                self.choices.sheet = None;
                let game = Rc::clone(&self.game);
                self.follow_ups.push(FollowUp::Leave(exit, game));
            }
            Intent::Elapsed(ticket) => {
                if let Some(Awaited::Beat(milliseconds)) = self.awaits(ticket) {
                    self.price_age = self.price_age.saturating_add(milliseconds);
                    self.end_beat();
                }
            }
            Intent::Advised(ticket, hint) => {
                if let Some(Awaited::Computer(seat)) = self.awaits(ticket) {
                    self.play(seat, hint.action);
                }
            }
            Intent::Adapt(conditions) => self.adapt(conditions),
            _ => {}
        }
    }

    /// A device that is passed round first asks who holds it.
    fn may_show(&self, seat: Seat) -> bool {
        let is_asked = self.choices.sheet == Some(Sheet::Look(seat));
        let is_free = self.secrecy() != Secrecy::Passed || self.stage() == Stage::FirstLook(seat);
        self.table().may_look(seat) && (is_asked || (is_free && self.choices.sheet.is_none()))
    }

    fn show_hand(&mut self, seat: Seat) {
        // A code never shows beside another's cards, which would cover it and be in the camera's view.
        let mut others = self.lookers().iter().filter(|&other| other != seat);
        if let Some(scanner) = others.find(|it| self.own_attention[it.index()].shows_code) {
            self.privacy.hide(scanner);
        }
        self.privacy.show(seat, self.secrecy());
        self.own_attention[seat.index()].selected = self.attention.selected;
        self.choices.sheet = None;
    }

    fn done_looking(&mut self) {
        let turn = self.game.view(None).turn();
        match self.stage() {
            Stage::Dealt => {
                self.people().iter().for_each(|it| self.privacy.seen_by(it));
                self.privacy.hide_all();
            }
            Stage::FirstLook(seat) if self.lookers().contains(seat) => {
                self.privacy.seen_by(seat);
                // One who has taken their cards to a phone plays from the public screen.
                if seat != turn || self.own_attention[seat.index()].shows_code {
                    self.privacy.hide_all();
                }
            }
            _ => {}
        }
    }

    /// A peek must not turn into a whole screen when the window shrinks.
    fn adapt(&mut self, conditions: Conditions) {
        let secrecy = self.secrecy();
        self.conditions = conditions;
        if self.secrecy() != secrecy {
            self.privacy.hide_all();
        }
    }

    fn may_open(&self, sheet: Sheet) -> bool {
        let table = self.table();
        match sheet {
            Sheet::Menu | Sheet::Log | Sheet::Trailers => true,
            Sheet::Ledger(seat) | Sheet::Player(seat) => table.view.seats().contains(seat),
            Sheet::Spaces => matches!(table.stage, Stage::Deciding(_)),
            Sheet::Prices(seat) => match table.stage {
                Stage::Auction(_) => table.is_at_rest() && table.people().contains(seat),
                stage => stage == Stage::Deciding(seat),
            },
            Sheet::Look(seat) => table.may_look(seat),
            Sheet::LeaveLesson => self.lesson.is_some(),
            Sheet::Hands
            | Sheet::ConfirmHands(_)
            | Sheet::ConfirmTakeBack(_)
            | Sheet::ConfirmFinish => table.may_rearrange(),
            Sheet::ConfirmWish(..) => false,
        }
    }

    pub(super) fn open(&mut self, sheet: Sheet) {
        self.choices.sheet = Some(sheet);
        if sheet.is_put_to_the_table() {
            self.privacy.hide_all();
        }
    }

    fn confirm(&mut self) {
        match self.choices.sheet.take() {
            Some(Sheet::ConfirmWish(seat, wish)) => self.grant(Voice::Aloud(seat), wish),
            Some(Sheet::ConfirmHands(hands)) => self.set_hands(hands),
            Some(Sheet::ConfirmTakeBack(entries)) => self.take_back(entries),
            Some(Sheet::ConfirmFinish) => self.finish(),
            other => self.choices.sheet = other,
        }
    }
}
