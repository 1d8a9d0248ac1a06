//! A lesson under way: the script on the real engine. It knows nothing of the browser.

use std::rc::Rc;
use std::sync::{Arc, LazyLock};

use kamionem::{Action, ContractId, Edition, Game, Hands, Level, Seat, Setup, Variant};

use super::script::{Deed, SEED, STEPS, Step};
use crate::services::language::ambient::t;

/// The lesson has a small map and deck of its own, so that the built-in ones are free to change.
static EDITION: LazyLock<Arc<Edition>> = LazyLock::new(|| {
    let edition = Edition::parse(include_str!("edition.json"));
    Arc::new(edition.expect("tests keep the lesson's edition valid"))
});

pub struct Lesson {
    game: Rc<Game>,
    steps: Vec<Step>,
    /// How many steps are done. The last one never is.
    done: usize,
}

impl Lesson {
    /// The lesson after this many steps, or at its last.
    pub fn at(variant: Variant, done: usize) -> Self {
        let steps = STEPS.iter().filter(|step| step.belongs_to(variant));
        let mut lesson = Self {
            game: Rc::new(new_game(variant)),
            steps: steps.copied().collect(),
            done: 0,
        };
        while lesson.done < done && lesson.advance() {}
        lesson
    }

    /// The lesson when it first comes to this topic.
    pub fn about(variant: Variant, topic: &str) -> Self {
        let mut lesson = Self::at(variant, 0);
        while lesson.step().topic != Some(topic) && lesson.advance() {}
        lesson
    }

    pub fn edition() -> &'static Arc<Edition> {
        &EDITION
    }

    pub fn game(&self) -> &Rc<Game> {
        &self.game
    }

    pub fn variant(&self) -> Variant {
        self.game.view(None).rules().variant
    }

    pub fn step(&self) -> Step {
        self.steps[self.done]
    }

    /// The steps done, and how many can be.
    pub fn progress(&self) -> (usize, usize) {
        (self.done, self.steps.len() - 1)
    }

    pub fn is_at_end(&self) -> bool {
        self.done + 1 == self.steps.len()
    }

    pub fn shown_contract(&self) -> Option<ContractId> {
        EDITION.find_contract(self.step().shows?)
    }

    /// The one action that may be played now. There is none while a sentence is being read.
    pub fn due(&self) -> Option<(Seat, Action)> {
        let view = self.game.view(None);
        let (space, contract) = (|id| EDITION.find_space(id), |id| EDITION.find_contract(id));
        let action = match self.step().deed {
            Deed::Read => return None,
            Deed::Place(id) => Action::Place { space: space(id)? },
            Deed::Roll(id) => Action::Roll {
                heading: space(id).filter(|_| view.rules().point_first),
            },
            Deed::Move(id) => Action::Move { to: space(id)? },
            Deed::Load(id) => Action::Load {
                contract: contract(id)?,
            },
            Deed::Open(id) => Action::Open {
                contract: contract(id)?,
                step: kamionem::Step::FIRST,
            },
            Deed::Bid(number) => Action::Bid {
                step: kamionem::Step::new(number)?,
            },
            Deed::Pass => Action::Pass,
            Deed::EndTurn => Action::EndTurn,
        };
        Some((view.to_act().first()?, action))
    }

    /// Does the present step, and says whether that led to another.
    pub fn advance(&mut self) -> bool {
        let is_done = match self.due() {
            Some((seat, action)) => Rc::make_mut(&mut self.game).apply(seat, action).is_ok(),
            None => self.step().deed == Deed::Read && !self.is_at_end(),
        };
        self.done += usize::from(is_done);
        is_done
    }
}

fn new_game(variant: Variant) -> Game {
    let mut setup = Setup::new([t!("setup-colour-red"), t!("setup-robot-green")]);
    setup.players[1].computer = Some(Level::Easy);
    setup.rules.variant = variant;
    if variant == Variant::Simple {
        // As in the children's game of the setup screen.
        (setup.rules.point_first, setup.rules.shared_cities) = (false, true);
    }
    setup.hands = Hands::Open;
    setup.seed = Some(SEED);
    setup.contract_order = Some(EDITION.contracts().collect());
    setup.chance_order = Some(EDITION.chance_cards().collect());
    setup.edition = Some(Arc::clone(&EDITION));
    Game::new(setup).expect("tests keep the lesson's setup valid")
}
