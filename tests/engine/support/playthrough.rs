//! Random play that still loads and delivers often enough to reach every ending.

use kamionem::{Action, Event, Game, Money, Offer, Phase, Seat, Trailer, View};
use rand_pcg::{Pcg32, rand_core::Rng};

use super::seat;

/// Far more than any of the random editions needs.
const MOST_ACTIONS: usize = 50_000;

#[derive(Clone)]
pub struct Playthrough {
    pub game: Game,
    pub whim: Whim,
}

/// One action with the game on either side of it.
pub struct Played<'a> {
    pub before: View<'a>,
    pub after: View<'a>,
    pub action: Action,
    pub events: &'a [Event],
}

impl Playthrough {
    pub fn new(game: Game, seed: u64) -> Self {
        let whim = Whim(Pcg32::new(seed, 0));
        Self { game, whim }
    }

    /// Plays one action, unless the game is over.
    pub fn step(&mut self) -> Option<(Seat, Action)> {
        let actor = self.whim.pick(self.game.to_act().iter())?;
        let action = self.whim.action(self.game.view(Some(actor)));
        self.game.apply(actor, action).unwrap();
        assert!(
            self.game.history().len() < MOST_ACTIONS,
            "the game does not end"
        );
        Some((actor, action))
    }

    /// Plays that many actions, or to the end.
    pub fn skip(mut self, actions: usize) -> Self {
        for _ in (0..actions).take_while(|_| self.step().is_some()) {}
        self
    }

    pub fn finish(self) -> Game {
        self.skip(usize::MAX).game
    }

    /// Shows every position to `check`, the first and the last included.
    pub fn each_position(mut self, mut check: impl FnMut(&Game, &mut Whim)) {
        check(&self.game, &mut self.whim);
        while self.step().is_some() {
            check(&self.game, &mut self.whim);
        }
    }

    /// Shows every action to `check`, with the views of the seat that played it.
    pub fn each_action(mut self, mut check: impl FnMut(Played)) {
        let start = self.game.clone();
        let mut behind = start.state();
        while let Some((actor, action)) = self.step() {
            check(Played {
                before: behind.view(Some(actor)),
                after: self.game.view(Some(actor)),
                action,
                events: self.game.history().next_back().unwrap().events,
            });
            behind.apply(actor, action, |_| {}).unwrap();
        }
    }
}

/// Seeded choices.
#[derive(Clone)]
pub struct Whim(Pcg32);

impl Whim {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub fn pick<T>(&mut self, choices: impl IntoIterator<Item = T>) -> Option<T> {
        let mut choices: Vec<_> = choices.into_iter().collect();
        (!choices.is_empty()).then(|| choices.swap_remove(self.below(choices.len())))
    }

    /// Any offer at all, legal or not.
    pub fn offer(&mut self, view: View) -> Offer {
        let seats = (view.seats().len() + 1).min(6);
        let [seller, buyer] = [(); 2].map(|()| seat(self.below(seats)));
        let cash = view.haulier(buyer).map_or(0, |buyer| buyer.cash().hp());
        let prices = [0, 100, 1500, cash, cash + 100, 50, -100, i64::MAX, i64::MIN];
        Offer {
            size: Trailer::ALL[self.below(2)],
            seller,
            buyer,
            price: Money::new(prices[self.below(prices.len())]),
        }
    }

    fn action(&mut self, view: View) -> Action {
        let offer = Action::OfferTrailer(self.offer(view));
        if view.check(offer).is_ok() {
            return offer;
        }
        let legal = view.legal_actions();
        assert!(!legal.is_empty(), "a seat that must act has no action");
        let useful = if self.one_in(4) {
            None
        } else {
            self.useful(view, &legal)
        };
        useful.unwrap_or_else(|| legal[self.below(legal.len())])
    }

    fn useful(&mut self, view: View, legal: &[Action]) -> Option<Action> {
        if let Phase::Move(_) = view.phase() {
            let stops = view.stops().into_iter();
            let stop = self.pick(stops.filter(|stop| stop.delivers || stop.loads || stop.opens))?;
            return Some(Action::Move { to: stop.space });
        }
        let loads = legal
            .iter()
            .filter(|action| matches!(action, Action::Load { .. }));
        let goes_on = |action: &&Action| {
            matches!(action, Action::Roll { .. } | Action::EndTurn | Action::Pass)
        };
        self.pick(loads)
            .or_else(|| self.pick(legal.iter().filter(goes_on)))
            .copied()
    }
}
