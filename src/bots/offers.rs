//! Answering an offer.

use super::{
    Hint, Why,
    numbers::{amount, in_hundreds, smaller},
};
use crate::{Action, Offer, Seat};

/// Answers for `seat`, to which the trailer's room is `worth` this much.
///
/// Money paid to a rival counts twice. So a driver pays at most half the bank's price, asks for
/// more than that, and loses by no chain of trades.
pub fn answer(offer: Offer, seat: Seat, worth: f32) -> Hint {
    let (price, half) = (amount(offer.price), amount(offer.size.price()) / 2.0);
    let agrees = if offer.buyer == seat {
        price <= smaller(worth / 2.0, half)
    } else {
        price > half + worth
    };
    let worth = in_hundreds(worth);
    Why::Trailer { worth }.to(if agrees {
        Action::Accept
    } else {
        Action::Decline
    })
}
