//! One sitting at the table: the game, what is being watched of it, and who may look.
//!
//! It knows nothing of the browser. [`Session::stage`] says what the screen is about, and
//! [`Session::chore`] what the page should do without being asked.

mod beat;
mod chore;
mod privacy;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::rc::Rc;

pub use beat::Beat;
pub use chore::Chore;
use kamionem::{
    Action, Auction, Event, Game, Hands, Level, Offer, Phase, RuleError, Seat, SeatSet, View,
};
use privacy::Privacy;

use crate::widgets::Sight;

/// What the screen is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Another tab is playing.
    Watching,
    /// The game has just been opened, and nothing moves until someone says so.
    Paused,
    /// A [`Beat`] is playing.
    Showing,
    /// The device is on its way to this person.
    Curtain(Seat),
    /// This person looks at the hand just dealt, and passes the device on.
    FirstLook(Seat),
    /// Everyone may look at the hand just dealt.
    Dealt,
    /// This person is on turn.
    Deciding(Seat),
    /// A computer is to act.
    Thinking(Seat),
    Auction(Auction),
    /// This person answers an offer.
    Offer(Seat, Offer),
    Over,
}

impl Stage {
    /// For style sheets and tests.
    pub fn name(self) -> &'static str {
        match self {
            Self::Watching => "watching",
            Self::Paused => "paused",
            Self::Showing => "showing",
            Self::Curtain(_) => "curtain",
            Self::FirstLook(_) => "first-look",
            Self::Dealt => "dealt",
            Self::Deciding(_) => "deciding",
            Self::Thinking(_) => "thinking",
            Self::Auction(_) => "auction",
            Self::Offer(..) => "offer",
            Self::Over => "over",
        }
    }
}

pub struct Session {
    game: Rc<Game>,
    /// The game before the latest action, which shows until its beats have told the outcome.
    before: Rc<Game>,
    beats: VecDeque<Beat>,
    privacy: Privacy,
    is_watching: bool,
    is_paused: bool,
    /// After an undo the page must not at once repeat what it had done by itself.
    is_held: bool,
    /// Nobody has chosen since the game was opened, and a save does not tell what was undone before.
    is_reopened: bool,
    sitting_out: SeatSet,
    /// Counts the changes, so that a late timer or tap can tell that it is stale.
    serial: u32,
}

impl Session {
    pub fn new(game: Rc<Game>, is_paused: bool, is_watching: bool) -> Self {
        Self {
            privacy: Privacy::closed(&game),
            before: Rc::clone(&game),
            beats: VecDeque::new(),
            is_watching,
            is_paused: is_paused && !game.to_act().is_empty(),
            is_held: false,
            is_reopened: is_paused,
            sitting_out: SeatSet::default(),
            serial: 0,
            game,
        }
    }

    pub fn game(&self) -> &Rc<Game> {
        &self.game
    }

    /// The game as far as the table has been shown it.
    pub fn shown(&self) -> &Rc<Game> {
        if self.beats.iter().any(Beat::is_suspense) {
            &self.before
        } else {
            &self.game
        }
    }

    /// All that the screen may show.
    pub fn sight(&self) -> Sight<'_> {
        let game = self.shown();
        let is_covered = self.is_watching || self.is_paused;
        Sight {
            view: game.view(self.privacy.viewer(game).filter(|_| !is_covered)),
            players: game.players(),
        }
    }

    /// The view from which the screen may offer `seat` its choices.
    pub fn choices_of(&self, seat: Seat) -> View<'_> {
        let is_visible = self.hands() == Hands::Open || self.privacy.looking() == Some(seat);
        if is_visible {
            self.game.view(Some(seat))
        } else {
            self.game.view(None).without_hand_as(seat)
        }
    }

    pub fn serial(&self) -> u32 {
        self.serial
    }

    pub fn beat(&self) -> Option<&Beat> {
        self.beats.front()
    }

    pub fn people(&self) -> SeatSet {
        privacy::people(&self.game)
    }

    pub fn awaits_a_person(&self) -> bool {
        self.game
            .to_act()
            .iter()
            .any(|seat| self.people().contains(seat))
    }

    pub fn hands(&self) -> Hands {
        privacy::hands(&self.game)
    }

    /// Who has asked to see their hand.
    pub fn looking(&self) -> Option<Seat> {
        self.privacy.looking()
    }

    pub fn is_sitting_out(&self, seat: Seat) -> bool {
        self.sitting_out.contains(seat)
    }

    pub fn stage(&self) -> Stage {
        let view = self.shown().view(None);
        if self.is_watching {
            return Stage::Watching;
        }
        match (self.decision(), view.auction()) {
            // A curtain is pause enough.
            (curtain @ Stage::Curtain(_), _) if self.is_paused => curtain,
            _ if self.is_paused => Stage::Paused,
            (_, Some(auction)) => Stage::Auction(auction),
            _ if !self.beats.is_empty() => Stage::Showing,
            (decision, None) => decision,
        }
    }

    /// What the game waits for once every beat has played.
    fn decision(&self) -> Stage {
        let view = self.game.view(None);
        let Some(seat) = view.to_act().first() else {
            return Stage::Over;
        };
        let is_passed = self.hands() == Hands::Passed;
        let is_looking = |seat| self.privacy.looking() == Some(seat);
        match (self.privacy.next_to_look(), view.phase()) {
            (Some(_), _) if !is_passed => Stage::Dealt,
            (Some(next), _) if is_looking(next) => Stage::FirstLook(next),
            (Some(next), _) => Stage::Curtain(next),
            (None, Phase::Auction(auction)) => Stage::Auction(auction),
            _ if !self.people().contains(seat) => Stage::Thinking(seat),
            (None, Phase::Offer(offer)) => Stage::Offer(seat, offer),
            (None, Phase::Place) => Stage::Deciding(seat),
            _ if is_passed && !is_looking(seat) => Stage::Curtain(seat),
            _ => Stage::Deciding(seat),
        }
    }

    pub fn play(&mut self, seat: Seat, action: Action) -> Result<(), RuleError> {
        self.game.view(Some(seat)).check(action)?;
        self.is_reopened &= self.game.view(None).forced_action(seat) == Some(action);
        let by_computer = !self.people().contains(seat);
        self.advance(by_computer, |game| game.apply(seat, action))
    }

    /// Ends the game by agreement, unless it is over.
    pub fn finish(&mut self) {
        self.is_paused = false;
        let _ = self.advance(false, Game::finish);
    }

    fn advance(
        &mut self,
        by_computer: bool,
        step: impl FnOnce(&mut Game) -> Result<&[Event], RuleError>,
    ) -> Result<(), RuleError> {
        self.before = Rc::clone(&self.game);
        let events = step(Rc::make_mut(&mut self.game))?.to_vec();
        self.beats = Beat::all_in(&events, by_computer).collect();
        self.privacy.follow(&self.game, &events);
        let turn = self.game.view(None).turn();
        self.set_sitting_out(turn, false);
        self.is_held = false;
        Ok(())
    }

    pub fn end_beat(&mut self) {
        self.beats.pop_front();
        self.serial += 1;
    }

    /// The chance card that was waiting has been read.
    pub fn end_card(&mut self) {
        if matches!(self.beat(), Some(Beat::Card(..))) {
            self.end_beat();
        }
    }

    /// Ends every beat up to one that waits to be read.
    pub fn skip_beats(&mut self) {
        while self.beat().is_some_and(|beat| !beat.waits(&self.game)) {
            self.end_beat();
        }
    }

    pub fn resume(&mut self) {
        self.is_paused = false;
        self.serial += 1;
    }

    /// Shows the hand of `seat`, or hides the one that shows.
    pub fn look(&mut self, seat: Option<Seat>) {
        match seat {
            Some(seat) => self.privacy.show(seat),
            None => self.privacy.hide(),
        }
        self.is_paused = false;
    }

    pub fn done_looking(&mut self) {
        self.privacy.done_looking(&self.game);
        self.beats.push_back(Beat::Pause(300, None));
        self.serial += 1;
    }

    pub fn set_sitting_out(&mut self, seat: Seat, sits_out: bool) {
        let others = self.sitting_out.iter().filter(|&other| other != seat);
        self.sitting_out = others.chain(sits_out.then_some(seat)).collect();
        self.serial += 1;
    }

    /// A computer's choices are its own, so only a person's can be undone. Just after opening they
    /// must still be to act, or each reload would let an undo reach one player further back.
    pub fn can_undo(&self) -> bool {
        let may_undo = |seat| {
            self.people().contains(seat) && (!self.is_reopened || self.game.to_act().contains(seat))
        };
        !self.is_watching && self.game.can_undo().is_some_and(may_undo)
    }

    pub fn undo(&mut self) {
        self.rewrite(Game::undo);
    }

    pub fn redo(&mut self) {
        self.rewrite(Game::redo);
        self.is_held = self.game.can_redo().is_some();
    }

    pub fn take_back(&mut self, entries: usize) {
        self.rewrite(|game| game.take_back(entries));
        self.privacy = Privacy::closed(&self.game);
        self.is_paused = true;
    }

    /// A hand stays up only if the screen still belongs to its owner afterwards.
    fn rewrite(&mut self, change: impl FnOnce(&mut Game) -> bool) {
        self.is_held = change(Rc::make_mut(&mut self.game));
        self.beats.clear();
        let view = self.game.view(None);
        let is_shared = matches!(view.phase(), Phase::Auction(_) | Phase::Offer(_));
        if is_shared || self.privacy.looking() != Some(view.turn()) {
            self.privacy.hide();
        }
        self.serial += 1;
    }

    pub fn set_computer(&mut self, seat: Seat, level: Option<Level>) {
        if Rc::make_mut(&mut self.game)
            .set_computer(seat, level)
            .is_ok()
        {
            self.reseat();
        }
    }

    pub fn set_hands(&mut self, hands: Hands) {
        Rc::make_mut(&mut self.game).set_hands(hands);
        self.reseat();
    }

    fn reseat(&mut self) {
        self.privacy = Privacy::closed(&self.game);
        self.before = Rc::clone(&self.game);
        self.is_held = false;
        self.serial += 1;
    }
}
