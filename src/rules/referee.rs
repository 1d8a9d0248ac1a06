use super::{Action, Event, Phase, Seat, View, secrets::Secrets, table::Table};
use crate::edition::Edition;

/// Carries out actions that a [`View`] has found legal, and announces what follows.
pub(super) struct Referee<'a, F> {
    pub edition: &'a Edition,
    pub table: &'a mut Table,
    pub secrets: &'a mut Secrets,
    pub emit: F,
}

impl<F: FnMut(Event)> Referee<'_, F> {
    /// Any action but a move, which is made by [`drive`](Self::drive).
    #[inline]
    pub fn perform(&mut self, seat: Seat, action: Action) {
        match (action, self.table.phase) {
            (Action::Place { space }, _) => self.place(seat, space),
            (Action::BuyTrailer { size }, _) => self.buy_trailer(seat, size),
            (Action::OfferTrailer(offer), _) => self.offer_trailer(seat, offer),
            (Action::Accept, Phase::Offer(offer)) => self.accept(offer),
            (Action::Decline, _) => self.decline(seat),
            (Action::Load { contract }, _) => self.load(seat, contract),
            (Action::Open { contract, step }, _) => self.open(seat, contract, step),
            (Action::Bid { step }, Phase::Auction(auction)) => self.bid(auction, seat, step),
            (Action::Pass, Phase::Auction(auction)) => self.pass(auction, seat),
            (Action::Roll { heading }, _) => self.roll(seat, heading),
            (Action::Die { pips }, Phase::Die { heading, .. }) => {
                self.take_roll(seat, pips, heading);
            }
            (Action::Detour { space }, _) => self.put_up_detour(space),
            (Action::EndTurn, _) => self.end_turn(),
            _ => debug_assert!(false, "the check admits an action only in its phase"),
        }
    }

    #[inline]
    pub fn view(&self, seat: Seat) -> View<'_> {
        View {
            edition: self.edition,
            table: self.table,
            seat: Some(seat),
            hand: &self.secrets.hands[seat.index()],
        }
    }

    #[inline]
    pub fn emit(&mut self, event: Event) {
        (self.emit)(event);
    }
}
