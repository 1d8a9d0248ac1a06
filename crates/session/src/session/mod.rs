//! One sitting at a game: what is being watched of it, and who may look.

mod changes;
mod chores;
mod delegating;
mod intents;

use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;

use kamionem::{ContractId, Edition, Game, Hint, Phase, Player, Rules, Seat, SeatSet, Step, Tour};

use crate::beat::Beat;
use crate::lesson::Lesson;
use crate::privacy::{self, Privacy, Secrecy};
use crate::visible::{Desk, Record, Visible};
use crate::{Conditions, Effect, Intent, Model, Seating, Sheet, Stage, Tab, Ticket};

/// How a game comes to the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// It has just been set up.
    NewGame,
    /// It has been opened from storage, and starts paused with the hands hidden.
    Reopened,
    /// Another tab is playing it.
    Watching,
}

/// Something that could give a hand away, and so shows only beside the view that it was made in.
#[derive(Clone, Copy)]
struct Private<T> {
    viewer: Option<Seat>,
    value: T,
}

impl<T> Private<T> {
    fn for_viewer(self, viewer: Option<Seat>) -> Option<T> {
        (self.viewer == viewer).then_some(self.value)
    }
}

/// What the session has asked the page for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Awaited {
    Beat,
    Computer(Seat),
    Hint(Seat),
}

pub struct Session {
    game: Rc<Game>,
    /// The game before the latest action, which shows until its beats have told the outcome.
    before: Rc<Game>,
    lesson: Option<Lesson>,
    beats: VecDeque<Beat>,
    privacy: Privacy,
    desk: Desk,
    selected: Option<Private<ContractId>>,
    hint: Option<Private<(Seat, Hint)>>,
    /// By seat: the order chosen for a tour, and the limit left for the auction under way.
    orders: [Option<Tour>; 6],
    limits: [Option<Step>; 6],
    /// Who is driving on, and how many events the game had when they began.
    driving_on: Option<(Seat, usize)>,
    conditions: Conditions,
    is_watching: bool,
    is_paused: bool,
    /// After an undo the page must not at once repeat what it had done by itself.
    is_rewound: bool,
    /// Nobody has chosen since the game was opened, and a save does not tell what was undone before.
    is_reopened: bool,
    is_unsaved: bool,
    ticket: Ticket,
    awaited: Option<Awaited>,
    effects: Vec<Effect>,
}

impl Session {
    /// Nothing moves until the session is told its [`Conditions`], or given another intent.
    pub fn new(game: Rc<Game>, arrival: Arrival) -> Self {
        let mut privacy = Privacy::closed(&game);
        if let (Arrival::NewGame, Secrecy::Alone(seat)) = (arrival, Secrecy::of(&game)) {
            privacy.show(seat);
        }
        Self {
            before: Rc::clone(&game),
            lesson: None,
            beats: VecDeque::new(),
            privacy,
            desk: Desk {
                news_from: game.events().len(),
                ..Desk::default()
            },
            selected: None,
            hint: None,
            orders: Default::default(),
            limits: Default::default(),
            driving_on: None,
            conditions: Conditions::default(),
            is_watching: arrival == Arrival::Watching,
            is_paused: arrival == Arrival::Reopened && !game.to_act().is_empty(),
            is_rewound: false,
            is_reopened: arrival == Arrival::Reopened,
            is_unsaved: false,
            ticket: Ticket::default(),
            awaited: None,
            effects: Vec::new(),
            game,
        }
    }

    /// With the places and the help that were chosen last.
    pub fn seated(mut self, seating: Seating) -> Self {
        self.desk.seating = seating;
        self
    }

    /// For a deal that others play too, or any other game.
    pub fn of_set_deal(mut self, is_set_deal: bool) -> Self {
        self.desk.is_set_deal = is_set_deal;
        self
    }

    /// A session held to the script of `lesson`, at the step that it has come to.
    pub fn teaching(lesson: Lesson) -> Self {
        let mut session = Self::new(Rc::new(lesson.game()), Arrival::NewGame);
        session.lesson = Some(lesson);
        session.arrange_for_lesson();
        session
    }

    /// Takes the session up again after a visit to another screen, and says whether `stored` is
    /// still its game.
    /// The device may have changed hands meanwhile, so a secret hand waits to be asked for.
    pub fn come_back(&mut self, stored: &Game) -> bool {
        let is_same = self.game.save() == stored.save() && !self.is_watching;
        if Secrecy::of(&self.game).has_onlookers() {
            self.privacy.hide();
        }
        self.desk.sheet = None;
        self.call_off();
        is_same
    }

    /// Does what `intent` asks and all that follows by itself, up to something that takes time.
    pub fn handle(&mut self, intent: Intent) -> Vec<Effect> {
        let viewer = self.viewer();
        self.heed(intent);
        self.do_chores();
        // The open panel is a small secret too: a hint opens the market.
        if self.viewer() != viewer && self.lesson.is_none() {
            self.desk.tab = Tab::Hand;
        }
        let is_unsaved = std::mem::take(&mut self.is_unsaved) && self.lesson.is_none();
        let save = is_unsaved.then(|| Effect::Save(Rc::clone(&self.game)));
        save.into_iter().chain(self.effects.drain(..)).collect()
    }

    /// What the screen shows.
    pub fn model(&self) -> Model {
        Model::of(&self.visible())
    }

    pub fn edition(&self) -> &Arc<Edition> {
        self.game.edition()
    }

    pub fn players(&self) -> &[Player] {
        self.game.players()
    }

    pub fn rules(&self) -> Rules {
        self.game.view(None).rules()
    }

    fn visible(&self) -> Visible<'_> {
        let (shown, viewer, secrecy) = (self.shown(), self.viewer(), Secrecy::of(&self.game));
        let open_hand = match self.desk.sheet {
            Some(Sheet::Player(seat)) if secrecy == Secrecy::Open && !self.is_watching => {
                let person = self.people().contains(seat).then_some(seat);
                person.map(|seat| *shown.view(Some(seat)).hand())
            }
            _ => None,
        };
        let latest = self.game.history().next_back();
        Visible {
            view: shown.view(viewer),
            players: shown.players(),
            record: Record::of(shown),
            latest: latest.map_or(&[], |moment| moment.events),
            stage: self.stage(),
            beat: self.beats.front(),
            ticket: self.ticket,
            hands: self.game.hands(),
            secrecy,
            looking: self.privacy.looking(),
            open_hand,
            desk: self.desk,
            selected: self.selected.and_then(|card| card.for_viewer(viewer)),
            hint: self.hint.and_then(|hint| hint.for_viewer(viewer)),
            own_order: viewer.and_then(|seat| self.orders[seat.index()].as_ref()),
            own_limit: viewer.and_then(|seat| self.limits[seat.index()]),
            with_limits: self
                .people()
                .iter()
                .filter(|seat| self.limits[seat.index()].is_some())
                .collect(),
            has_edges: self.has_edges(),
            can_undo: self.can_undo(),
            redoer: self.game.can_redo(),
            lesson: self.lesson.as_ref(),
        }
    }

    /// The game as far as the table has been shown it.
    fn shown(&self) -> &Game {
        if self.beats.iter().any(Beat::is_suspense) {
            &self.before
        } else {
            &self.game
        }
    }

    fn viewer(&self) -> Option<Seat> {
        let is_covered = self.is_watching || self.is_paused;
        self.privacy.viewer(self.shown()).filter(|_| !is_covered)
    }

    fn has_edges(&self) -> bool {
        self.conditions.is_roomy && !self.is_watching && Secrecy::of(&self.game) == Secrecy::Flat
    }

    fn private<T>(&self, value: T) -> Option<Private<T>> {
        let viewer = self.viewer();
        Some(Private { viewer, value })
    }

    fn people(&self) -> SeatSet {
        privacy::people(self.game.view(None), self.game.players())
    }

    fn stage(&self) -> Stage {
        let decision = self.decision();
        match (decision, self.shown().view(None).auction()) {
            _ if self.is_watching => Stage::Watching,
            // A curtain is pause enough.
            (Stage::Curtain(_), _) if self.is_paused && self.people().len() > 1 => decision,
            _ if self.is_paused => Stage::Paused,
            (Stage::Curtain(_), Some(_)) => decision,
            (_, Some(auction)) => Stage::Auction(auction),
            _ if !self.beats.is_empty() => Stage::Showing,
            (_, None) => decision,
        }
    }

    /// What the game waits for once every beat has played.
    fn decision(&self) -> Stage {
        let (view, secrecy) = (self.game.view(None), Secrecy::of(&self.game));
        let Some(seat) = view.to_act().first() else {
            return Stage::Over;
        };
        let is_looking = |seat| self.privacy.looking() == Some(seat);
        match (secrecy, self.privacy.next_to_look(), view.phase()) {
            (Secrecy::Alone(only), ..) if !is_looking(only) => Stage::Curtain(only),
            (Secrecy::Passed, Some(next), _) if is_looking(next) => Stage::FirstLook(next),
            (Secrecy::Passed, Some(next), _) => Stage::Curtain(next),
            (_, Some(_), _) => Stage::Dealt,
            (.., Phase::Auction(auction)) => Stage::Auction(auction),
            _ if !self.people().contains(seat) => Stage::Thinking(seat),
            (.., Phase::Offer(offer)) => Stage::Offer(seat, offer),
            (.., Phase::Place) => Stage::Deciding(seat),
            (Secrecy::Passed, ..) if !is_looking(seat) => Stage::Curtain(seat),
            _ => Stage::Deciding(seat),
        }
    }

    /// A computer's choices are its own, so only a person's can be undone. Just after opening they
    /// must still be to act, or each reload would let an undo reach one player further back.
    fn can_undo(&self) -> bool {
        let may_undo = |seat| {
            self.people().contains(seat) && (!self.is_reopened || self.game.to_act().contains(seat))
        };
        !self.is_watching && self.lesson.is_none() && self.game.can_undo().is_some_and(may_undo)
    }

    /// Outdates whatever the page was asked for.
    fn call_off(&mut self) {
        self.awaited = None;
        self.ticket.renew();
    }
}
