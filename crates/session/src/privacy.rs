//! Whose hand may show on a screen that everyone shares.

use kamionem::{Event, Game, Hands, Player, Seat, SeatSet, Variant, View};

pub fn people(view: View, players: &[Player]) -> SeatSet {
    let seats = view.seats().iter();
    seats
        .filter(|seat| players[seat.index()].computer.is_none())
        .collect()
}

/// `seats` with `seat` in it, or not.
pub fn toggled(seats: SeatSet, seat: Seat, is_in: bool) -> SeatSet {
    let others = seats.iter().filter(|&other| other != seat);
    others.chain(is_in.then_some(seat)).collect()
}

/// How the table keeps its hands, given who sits at it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Secrecy {
    Open,
    /// One person among computers.
    Alone(Seat),
    Passed,
    Flat,
}

impl Secrecy {
    /// A screen that is not `roomy` has no edges to peek at, and so is passed round.
    pub fn of(game: &Game, is_roomy: bool) -> Self {
        let people = people(game.view(None), game.players());
        match (game.hands(), people.first()) {
            (_, Some(only)) if people.len() == 1 => Self::Alone(only),
            (Hands::Open, _) | (_, None) => Self::Open,
            (Hands::Flat, _) if is_roomy => Self::Flat,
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
    /// Who has asked to see their hand. Only round a flat tablet can that be several.
    pub looking: SeatSet,
    /// The people who have yet to see the hand just dealt.
    unseen: SeatSet,
}

impl Privacy {
    /// Nothing shows, and a fresh deal is still to be looked at.
    pub fn closed(game: &Game, secrecy: Secrecy) -> Self {
        let mut privacy = Self::default();
        if let Some(moment) = game.history().next_back() {
            privacy.follow(game, secrecy, moment.events);
        }
        privacy
    }

    /// Hides a hand when its owner's say is over, or the screen is about to be everyone's.
    pub fn follow(&mut self, game: &Game, secrecy: Secrecy, events: &[Event]) {
        for event in events {
            match *event {
                Event::Dealt => self.unseen = first_lookers(game, secrecy),
                Event::Ended { .. } => self.hide_all(),
                Event::Bid { seat, .. }
                | Event::Passed { seat, .. }
                | Event::Opened { seat, .. } => self.hide(seat),
                _ => {}
            }
            let is_for_everyone = matches!(
                event,
                Event::TurnBegan { .. }
                    | Event::Opened { .. }
                    | Event::Sold { .. }
                    | Event::ChanceDrawn { .. }
                    | Event::TrailerOffered { .. }
                    | Event::TrailerSold { .. }
                    | Event::OfferDeclined { .. }
            );
            // A peek at an edge is in nobody's way.
            if is_for_everyone && secrecy != Secrecy::Flat {
                self.hide_all();
            }
        }
    }

    pub fn show(&mut self, seat: Seat, secrecy: Secrecy) {
        if secrecy != Secrecy::Flat {
            self.hide_all();
        }
        self.looking = toggled(self.looking, seat, true);
    }

    pub fn hide(&mut self, seat: Seat) {
        self.looking = toggled(self.looking, seat, false);
    }

    pub fn hide_all(&mut self) {
        self.looking = SeatSet::default();
    }

    /// A camera is about to be aimed at the screen, and must catch no neighbour's cards or code.
    pub fn hide_all_but(&mut self, seat: Seat) {
        self.looking = toggled(SeatSet::default(), seat, true);
    }

    /// The next person to look at a fresh hand. Whoever starts comes last, and keeps the device.
    pub fn next_to_look(self, starter: Seat) -> Option<Seat> {
        let others = toggled(self.unseen, starter, false);
        others.first().or(self.unseen.first())
    }

    /// This person has seen the hand just dealt.
    pub fn seen_by(&mut self, seat: Seat) {
        self.unseen = toggled(self.unseen, seat, false);
    }
}

fn first_lookers(game: &Game, secrecy: Secrecy) -> SeatSet {
    let view = game.view(None);
    let people = people(view, game.players());
    match secrecy {
        Secrecy::Passed | Secrecy::Flat => people,
        // The others may have to bid before their own turn shows them their hand.
        Secrecy::Open if view.rules().variant != Variant::Simple => {
            toggled(people, view.turn(), false)
        }
        Secrecy::Open | Secrecy::Alone(_) => SeatSet::default(),
    }
}
