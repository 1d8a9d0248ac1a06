//! Whose hand may show on a screen that everyone shares.

use kamionem::{Event, Game, Hands, Phase, Seat, SeatSet, Variant};

pub fn people(game: &Game) -> SeatSet {
    let seats = game.view(None).seats().iter();
    seats
        .filter(|seat| game.players()[seat.index()].computer.is_none())
        .collect()
}

/// The table's choice. One person among computers has nobody to hide from.
pub fn hands(game: &Game) -> Hands {
    if people(game).len() <= 1 {
        Hands::Open
    } else {
        game.hands()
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
        let view = game.view(None);
        for event in events {
            match *event {
                Event::Dealt => self.unseen = first_lookers(game),
                Event::TurnBegan { .. } | Event::Ended { .. } => self.hide(),
                Event::Opened { .. } if view.auction().is_some() => self.hide(),
                Event::TrailerOffered { .. }
                    if view.to_act().iter().any(|seat| people(game).contains(seat)) =>
                {
                    self.hide();
                }
                Event::Bid { seat, .. }
                | Event::Passed { seat, .. }
                | Event::OfferDeclined { seat, .. }
                | Event::Sold { seat, .. }
                    if self
                        .looking
                        .is_some_and(|looking| looking != view.turn() && looking == seat) =>
                {
                    self.hide();
                }
                _ => {}
            }
        }
        // Whoever peeked in an auction or a trade gives the screen back when it is over.
        let is_shared = matches!(view.phase(), Phase::Auction(_) | Phase::Offer(_));
        if !is_shared
            && !events.is_empty()
            && self.looking != Some(view.turn())
            && people(game).contains(view.turn())
        {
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
        let one_by_one = hands(game) == Hands::Passed;
        self.unseen = self
            .unseen
            .iter()
            .filter(|&seat| one_by_one && Some(seat) != self.looking)
            .collect();
        self.hide();
    }

    /// Whose view the screen shows.
    pub fn viewer(self, game: &Game) -> Option<Seat> {
        let (people, turn) = (people(game), game.view(None).turn());
        let by_default = match hands(game) {
            Hands::Open if people.contains(turn) => Some(turn),
            Hands::Open if people.len() == 1 => people.first(),
            _ => None,
        };
        self.looking.or(by_default)
    }
}

fn first_lookers(game: &Game) -> SeatSet {
    let (people, view) = (people(game), game.view(None));
    match hands(game) {
        Hands::Passed => people.iter().filter(|&seat| seat != view.turn()).collect(),
        Hands::Open if people.len() <= 1 || view.rules().variant == Variant::Simple => {
            SeatSet::default()
        }
        _ => people,
    }
}
