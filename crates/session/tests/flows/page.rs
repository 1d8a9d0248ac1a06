//! A stand-in for the page: it runs a session's effects, and presses what its model offers.

use std::collections::VecDeque;
use std::rc::Rc;

use kamionem::{Action, Bot, Computer, Deck, Game, Hands, Level, Seat, Setup, View};
use kamionem_session::model::{Button, Corner, Dialog, Emphasis, Hand, Opening, Side};
use kamionem_session::{Arrival, Conditions, Effect, Intent, Model, Session, Stage};

pub struct Page {
    pub session: Session,
    /// As last saved.
    pub game: Rc<Game>,
    /// The answers that timers and computers have yet to give.
    pub pending: VecDeque<Intent>,
    tempo: u32,
}

pub fn seat(index: usize) -> Seat {
    Seat::new(index).unwrap()
}

/// Three players, of whom these are computers, with a short deck.
pub fn setup(hands: Hands, computers: &[usize], seed: u32) -> Setup {
    let mut setup = Setup::new(["Jana", "Petr", "Eva"]);
    (setup.hands, setup.seed, setup.rules.deck) = (hands, Some(seed), Deck::Cards(5));
    for &seat in computers {
        setup.players[seat].computer = Some(Level::Easy);
    }
    setup
}

impl Page {
    /// A new game without animations.
    pub fn new(setup: Setup) -> Self {
        Self::open(Game::new(setup).unwrap(), Arrival::NewGame, 0)
    }

    pub fn open(game: Game, arrival: Arrival, tempo: u32) -> Self {
        let game = Rc::new(game);
        Self::running(Session::new(Rc::clone(&game), arrival), game, tempo)
    }

    pub fn running(session: Session, game: Rc<Game>, tempo: u32) -> Self {
        let mut page = Self {
            session,
            game,
            pending: VecDeque::new(),
            tempo,
        };
        page.send(Intent::Adapt(Conditions {
            is_held_up: false,
            tempo,
        }));
        page
    }

    pub fn reload(&self) -> Self {
        Self::open(
            Game::load(self.game.save()).unwrap(),
            Arrival::Reopened,
            self.tempo,
        )
    }

    pub fn visit_the_rules(mut self) -> Self {
        assert!(self.session.come_back(&self.game));
        Self::running(self.session, self.game, self.tempo)
    }

    pub fn send(&mut self, intent: Intent) {
        for effect in self.session.handle(intent) {
            match effect {
                Effect::Save(game) => self.game = game,
                Effect::Wait(ticket, _) => self.pending.push_back(Intent::Elapsed(ticket)),
                Effect::Think(ticket, game, seat, _) => {
                    let hint = Computer::new(Level::Easy, 1).advise(game.view(Some(seat)));
                    self.pending
                        .push_back(Intent::Advised(ticket, hint.unwrap()));
                }
                Effect::Sound(_) | Effect::Leave(..) => {}
            }
        }
    }

    pub fn model(&self) -> Model {
        self.session.model()
    }

    pub fn stage(&self) -> Stage {
        self.model().stage
    }

    pub fn view(&self) -> View<'_> {
        self.game.view(None)
    }

    /// The hand that shows.
    pub fn hand(&self) -> Option<Hand> {
        match self.model().side {
            Side::Panels(panels) => match panels.corner {
                Corner::Hand { hand, .. } => Some(hand),
                _ => None,
            },
            Side::Auction(auction) => auction.hand,
            Side::Standings(_) => None,
        }
    }

    pub fn viewer(&self) -> Option<Seat> {
        self.hand().map(|hand| hand.seat)
    }

    /// Plays `action`, and agrees if asked.
    pub fn play(&mut self, seat: Seat, action: Action) {
        self.send(Intent::Play(seat, action));
        self.send(Intent::Confirm);
    }

    /// What the page or a sensible person would do next. There is nothing once the game is over.
    pub fn next_intent(&mut self) -> Option<Intent> {
        if let Some(answer) = self.pending.pop_front() {
            return Some(answer);
        }
        let model = self.model();
        let leads_on = |button: &&Button| button.emphasis == Emphasis::Next;
        match (&model.dialog, model.dock.buttons.iter().find(leads_on)) {
            (Some(Dialog::Chance(_)), _) => Some(Intent::CardRead),
            (Some(Dialog::Confirm(_)), _) => Some(Intent::Confirm),
            (Some(_), _) => Some(Intent::Close),
            (None, Some(next)) => next.intent,
            (None, None) => {
                let seat = self.game.to_act().first()?;
                let action = Computer::new(Level::Easy, 1).choose(self.game.view(Some(seat)))?;
                let public = self.game.view(None).with_known_hand_as(seat);
                let must_peek = self.viewer() != Some(seat) && public.check(action).is_err();
                Some(if must_peek {
                    Intent::Look(seat)
                } else {
                    Intent::Play(seat, action)
                })
            }
        }
    }

    /// Returns `false` once the game is over.
    pub fn step(&mut self) -> bool {
        self.next_intent().map(|intent| self.send(intent)).is_some()
    }

    pub fn step_until(&mut self, is_there: impl Fn(&Self) -> bool) {
        while !is_there(self) {
            assert!(self.step(), "the game ended first");
        }
    }
}

/// Every button of a model.
pub fn buttons(model: &Model) -> Vec<Button> {
    let side = match &model.side {
        Side::Panels(panels) => {
            let prices = match &panels.market.opening {
                Some(Opening::Prices { buttons, .. }) => buttons.clone(),
                _ => Vec::new(),
            };
            match &panels.corner {
                Corner::Hand { peeks, .. } | Corner::Peeks(peeks) => {
                    [prices, peeks.clone()].concat()
                }
                Corner::Recap(_) | Corner::NotDealt => prices,
            }
        }
        Side::Auction(auction) => {
            let bids = auction
                .bidders
                .iter()
                .flat_map(|bidder| bidder.buttons.clone());
            bids.chain(auction.sit_out.clone()).collect()
        }
        Side::Standings(_) => Vec::new(),
    };
    let dialog = match &model.dialog {
        Some(Dialog::Menu(buttons) | Dialog::Spaces(buttons) | Dialog::LeaveLesson(buttons)) => {
            buttons.clone()
        }
        Some(Dialog::Trailers(yard)) => yard
            .for_sale
            .iter()
            .map(|trailer| trailer.buy.clone())
            .collect(),
        _ => Vec::new(),
    };
    let menu = vec![model.toolbar.menu.clone()];
    [
        model.dock.buttons.clone(),
        side,
        dialog,
        model.toolbar.tools.clone(),
        menu,
    ]
    .concat()
}

/// The actions that the buttons of a model play.
pub fn offered(model: &Model) -> Vec<Action> {
    let intents = buttons(model)
        .into_iter()
        .filter_map(|button| button.intent);
    intents
        .filter_map(|intent| Some(intent.action()?.1))
        .collect()
}
