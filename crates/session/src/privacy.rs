//! Whose hand may show on a screen that everyone shares.

use kamionem::{Event, Game, Hands, Phase, Player, Seat, SeatSet, Variant, View};

pub fn people(view: View, players: &[Player]) -> SeatSet {
    let seats = view.seats().iter();
    seats
        .filter(|seat| players[seat.index()].computer.is_none())
        .collect()
}

fn people_in(game: &Game) -> SeatSet {
    people(game.view(None), game.players())
}

/// How the table keeps its hands, given who sits at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Secrecy {
    Open,
    /// One person among computers. Once they have asked for their hand, it stays up.
    Alone(Seat),
    Passed,
    Flat,
}

impl Secrecy {
    pub fn of(game: &Game) -> Self {
        let people = people_in(game);
        match (game.hands(), people.first()) {
            (Hands::Open, _) | (_, None) => Self::Open,
            (_, Some(only)) if people.len() == 1 => Self::Alone(only),
            (Hands::Flat, _) => Self::Flat,
            _ => Self::Passed,
        }
    }

    /// Whether a person at the table could learn something from another's screen.
    pub fn has_onlookers(self) -> bool {
        matches!(self, Self::Passed | Self::Flat)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Privacy {
    /// Who has asked to see their hand.
    looking: Option<Seat>,
    /// The people who have yet to see the hand just dealt.
    unseen: SeatSet,
}

impl Privacy {
    /// Nothing shows, and a fresh deal is still to be looked at.
    pub fn closed(game: &Game) -> Self {
        let mut privacy = Self::default();
        if let Some(moment) = game.history().next_back() {
            privacy.follow(game, moment.events);
        }
        privacy
    }

    /// Hides the hand whenever the screen is about to be everyone's, or someone else's.
    pub fn follow(&mut self, game: &Game, events: &[Event]) {
        if events.contains(&Event::Dealt) {
            self.unseen = first_lookers(game);
        }
        let (view, people) = (game.view(None), people_in(game));
        let peeker = self.looking.filter(|&seat| seat != view.turn());
        let hands_over = |event: &Event| match *event {
            Event::TurnBegan { .. } | Event::Ended { .. } => true,
            Event::Opened { .. } => view.auction().is_some(),
            Event::TrailerOffered { .. } => view.to_act().iter().any(|seat| people.contains(seat)),
            Event::Bid { seat, .. }
            | Event::Passed { seat, .. }
            | Event::OfferDeclined { seat, .. }
            | Event::Sold { seat, .. } => peeker == Some(seat),
            _ => false,
        };
        // Whoever peeked gives the screen back once the person on turn goes on.
        let is_reclaimed = peeker.is_some() && !is_shared(view) && people.contains(view.turn());
        if is_reclaimed || events.iter().any(hands_over) {
            self.give_back(game);
        }
    }

    /// After an undo a hand stays up only if the screen still belongs to its owner.
    pub fn rewind(&mut self, game: &Game) {
        let view = game.view(None);
        if is_shared(view) || self.looking != Some(view.turn()) {
            self.give_back(game);
        }
    }

    fn give_back(&mut self, game: &Game) {
        if !matches!(Secrecy::of(game), Secrecy::Alone(_)) {
            self.hide();
        }
    }

    pub fn show(&mut self, seat: Seat) {
        self.looking = Some(seat);
    }

    pub fn hide(&mut self) {
        self.looking = None;
    }

    pub fn looking(self) -> Option<Seat> {
        self.looking
    }

    /// The next person to look at a fresh hand. Whoever starts sees theirs on their turn.
    pub fn next_to_look(self) -> Option<Seat> {
        self.unseen.first()
    }

    /// The hand that shows has been seen; lying flat or open, all have.
    pub fn done_looking(&mut self, game: &Game) {
        let one_by_one = Secrecy::of(game) == Secrecy::Passed;
        let is_left = |&seat: &Seat| one_by_one && Some(seat) != self.looking;
        self.unseen = self.unseen.iter().filter(is_left).collect();
        self.hide();
    }

    /// Whose view the screen shows.
    pub fn viewer(self, game: &Game) -> Option<Seat> {
        let (people, turn) = (people_in(game), game.view(None).turn());
        let unasked = match Secrecy::of(game) {
            Secrecy::Open if people.contains(turn) => Some(turn),
            Secrecy::Open if people.len() == 1 => people.first(),
            _ => None,
        };
        self.looking.or(unasked)
    }
}

/// Whether others than the player on turn have a say.
fn is_shared(view: View) -> bool {
    matches!(view.phase(), Phase::Auction(_) | Phase::Offer(_))
}

fn first_lookers(game: &Game) -> SeatSet {
    let (people, view) = (people_in(game), game.view(None));
    match Secrecy::of(game) {
        Secrecy::Passed => people.iter().filter(|&seat| seat != view.turn()).collect(),
        Secrecy::Flat => people,
        Secrecy::Open if people.len() > 1 && view.rules().variant != Variant::Simple => people,
        Secrecy::Open | Secrecy::Alone(_) => SeatSet::default(),
    }
}
