//! A stand-in for the page: it runs a session's effects, and presses what its model offers.

use std::collections::VecDeque;
use std::rc::Rc;

use kamionem::{
    Action, Bot, Computer, Deck, Edition, Game, Hands, Level, Seat, Setup, View, presets,
};
use kamionem_session::model::{
    Button, Corner, Dialog, Emphasis, Hand, Label, Market, Opening, Side,
};
use kamionem_session::{Arrival, Conditions, Effect, Intent, Model, Session, Stage};

pub struct Page {
    pub session: Session,
    /// As last saved.
    pub game: Rc<Game>,
    /// The answers that timers and computers have yet to give.
    pub pending: VecDeque<Intent>,
    conditions: Conditions,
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

/// The standard game for this many people.
pub fn standard(hands: Hands, people: usize, seed: u32) -> Setup {
    let mut setup = Setup::new(vec![""; people]);
    setup.rules = presets(people, &Edition::europe()).unwrap()[0].rules;
    (setup.hands, setup.seed) = (hands, Some(seed));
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
        let conditions = Conditions {
            tempo,
            ..Conditions::default()
        };
        Self {
            session,
            game,
            pending: VecDeque::new(),
            conditions,
        }
        .adapted(conditions)
    }

    pub fn on_a_tablet(self) -> Self {
        let conditions = Conditions {
            is_roomy: true,
            ..self.conditions
        };
        self.adapted(conditions)
    }

    fn adapted(mut self, conditions: Conditions) -> Self {
        self.conditions = conditions;
        self.send(Intent::Adapt(conditions));
        self
    }

    pub fn reload(&self) -> Self {
        let game = Game::load(self.game.save()).unwrap();
        Self::open(game, Arrival::Reopened, self.conditions.tempo).adapted(self.conditions)
    }

    pub fn visit_the_rules(mut self) -> Self {
        assert!(self.session.come_back(&self.game));
        let conditions = self.conditions;
        self.adapted(conditions)
    }

    pub fn send(&mut self, intent: Intent) {
        for effect in self.session.handle(intent) {
            match effect {
                Effect::Save(game) => self.game = game,
                Effect::Wait(ticket, _) => self.pending.push_back(Intent::Elapsed(ticket)),
                Effect::Think(ticket, game, seat, ..) => {
                    let hint = Computer::new(Level::Easy, 1).advise(game.view(Some(seat)));
                    self.pending
                        .push_back(Intent::Advised(ticket, hint.unwrap()));
                }
                Effect::Sound(_) | Effect::SaveSeating(_) | Effect::Hinted | Effect::Leave(..) => {}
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
        let model = self.model();
        let trays = model.stations.into_iter().find_map(|station| station.tray);
        let beside = match model.side {
            Side::Panels(panels) => match panels.corner {
                Corner::Hand { hand, .. } => Some(hand),
                _ => None,
            },
            Side::Auction(auction) => auction.aside.map(|aside| aside.hand),
            Side::Standings(_) => None,
        };
        trays.map(|tray| tray.hand).or(beside)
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

    /// The `intent`, or in place of a purchase the way to play on without it.
    pub fn without_buying(&self, intent: Intent) -> Intent {
        let Intent::Play(seat, Action::Open { .. } | Action::Bid { .. }) = intent else {
            return intent;
        };
        let legal = self.game.view(Some(seat)).legal_actions();
        let goes_on =
            |it: &Action| matches!(it, Action::Roll { .. } | Action::EndTurn | Action::Pass);
        Intent::Play(seat, legal.into_iter().find(goes_on).unwrap())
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
    let prices = |market: &Market| match &market.opening {
        Some(Opening::Prices { buttons, .. }) => buttons.clone(),
        _ => Vec::new(),
    };
    let side = match &model.side {
        Side::Panels(panels) => match &panels.corner {
            Corner::Hand { peeks, .. } | Corner::Peeks(peeks) => {
                [prices(&panels.market), peeks.clone()].concat()
            }
            Corner::Recap(_) | Corner::NotDealt => prices(&panels.market),
        },
        Side::Auction(auction) => {
            let bids = auction
                .bidders
                .iter()
                .flat_map(|it| it.rungs.iter().chain(&it.peek).chain(&it.pass));
            let aside = auction
                .aside
                .iter()
                .flat_map(|it| it.limits.iter().chain(&it.sit_out));
            bids.chain(aside).cloned().collect()
        }
        Side::Standings(_) => Vec::new(),
    };
    let mut dock = if model.stations.is_empty() {
        model.dock.buttons.clone()
    } else {
        Vec::new()
    };
    for station in &model.stations {
        let intent = station.may_peek.then_some(Intent::Look(station.seat));
        dock.extend(station.dock.buttons.clone());
        dock.push(Button {
            label: Label::PeekOwn,
            intent,
            emphasis: Emphasis::Plain,
        });
        if let Some(tray) = &station.tray {
            dock.extend(
                tray.market
                    .iter()
                    .flat_map(prices)
                    .chain(tray.limits.clone()),
            );
        }
    }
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
    [dock, side, dialog, model.toolbar.tools.clone(), menu].concat()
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
