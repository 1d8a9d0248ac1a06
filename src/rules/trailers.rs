//! Section 4: buying and trading trailers.

use serde::{Serialize, Serializer};

use super::{Event, Phase, Reason, RuleError, Seat, Variant, View, referee::Referee};
use crate::{
    edition::Money,
    input::{Node, Problem},
};

const STOCK_OF_EACH_SIZE: u8 = 4;

/// A kind of trailer. In JSON it is its capacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "4 | 6"))]
pub enum Trailer {
    /// Four crates for 2,000.
    Small,
    /// Six crates for 3,000.
    Large,
}

impl Trailer {
    /// Both kinds.
    pub const ALL: [Self; 2] = [Self::Small, Self::Large];

    /// The crates that it adds.
    pub const fn capacity(self) -> u8 {
        match self {
            Self::Small => 4,
            Self::Large => 6,
        }
    }

    /// What the bank asks for it.
    pub const fn price(self) -> Money {
        match self {
            Self::Small => Money::new(2000),
            Self::Large => Money::new(3000),
        }
    }

    pub(super) fn read(node: Node) -> Option<Self> {
        let capacity: u8 = node.whole(4..=6)?;
        let size = Self::ALL
            .into_iter()
            .find(|size| size.capacity() == capacity);
        size.or_else(|| {
            node.fail(Problem::NotOneOf {
                found: capacity.to_string(),
                choices: vec!["4", "6"],
            })
        })
    }
}

impl Serialize for Trailer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.capacity())
    }
}

/// A proposed sale of a trailer between the player on turn and another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Offer {
    /// Which kind.
    pub size: Trailer,
    /// Who owns it.
    pub seller: Seat,
    /// Who would pay.
    pub buyer: Seat,
    /// Hundreds, from nothing up to the buyer's cash.
    pub price: Money,
}

impl Offer {
    pub(super) fn other_party(self, one: Seat) -> Seat {
        if one == self.seller {
            self.buyer
        } else {
            self.seller
        }
    }
}

impl View<'_> {
    /// How many trailers of this size the bank still has. In the simple game it has none.
    pub fn trailers_in_bank(self, size: Trailer) -> u8 {
        if self.rules().variant == Variant::Simple {
            return 0;
        }
        STOCK_OF_EACH_SIZE
            - self
                .table
                .hauliers
                .iter()
                .map(|haulier| haulier.trailer_counts[size as usize])
                .sum::<u8>()
    }

    #[inline]
    pub(super) fn check_buy_trailer(self, seat: Seat, size: Trailer) -> Result<(), RuleError> {
        if self.rules().variant == Variant::Simple {
            return Err(RuleError::NoTrailersInThisGame);
        }
        self.check_cash(seat, size.price())?;
        if self.trailers_in_bank(size) == 0 {
            Err(RuleError::TrailersSoldOut)
        } else {
            Ok(())
        }
    }

    pub(super) fn check_offer(self, seat: Seat, offer: Offer) -> Result<(), RuleError> {
        let Offer {
            size,
            seller,
            buyer,
            price,
        } = offer;
        if self.rules().variant == Variant::Simple {
            Err(RuleError::NoTrailersInThisGame)
        } else if !self.seats().contains(seller) || !self.seats().contains(buyer) {
            Err(RuleError::NoSuchSeat)
        } else if (seller == seat) == (buyer == seat) {
            Err(RuleError::NotAParty)
        } else if self[seller].trailer_counts[size as usize] == 0 {
            Err(RuleError::NoSuchTrailer)
        } else if self[seller].free_room() < size.capacity() {
            Err(RuleError::TrailerInUse)
        } else if price < Money::ZERO || !price.is_in_hundreds() {
            Err(RuleError::BadPrice)
        } else {
            self.check_cash(buyer, price)
        }
    }

    fn check_cash(self, buyer: Seat, price: Money) -> Result<(), RuleError> {
        let cash = self[buyer].cash();
        if cash < price {
            Err(RuleError::NotEnoughCash { price, cash })
        } else {
            Ok(())
        }
    }
}

impl<F: FnMut(Event)> Referee<'_, F> {
    pub fn buy_trailer(&mut self, seat: Seat, size: Trailer) {
        self.table[seat].trailer_counts[size as usize] += 1;
        self.emit(Event::TrailerBought { seat, size });
        self.pay(
            seat,
            -size.price(),
            Reason::Trailer {
                size,
                partner: None,
            },
        );
    }

    pub fn offer_trailer(&mut self, seat: Seat, offer: Offer) {
        self.table.phase = Phase::Offer(offer);
        self.emit(Event::TrailerOffered { seat, offer });
    }

    pub fn accept(&mut self, offer: Offer) {
        let Offer {
            size,
            seller,
            buyer,
            price,
        } = offer;
        self.table[seller].trailer_counts[size as usize] -= 1;
        self.table[buyer].trailer_counts[size as usize] += 1;
        self.table.phase = Phase::BeforeRoll;
        self.emit(Event::TrailerSold { offer });
        self.pay(
            buyer,
            -price,
            Reason::Trailer {
                size,
                partner: Some(seller),
            },
        );
        self.pay(
            seller,
            price,
            Reason::Trailer {
                size,
                partner: Some(buyer),
            },
        );
    }

    pub fn decline(&mut self, seat: Seat) {
        self.table.phase = Phase::BeforeRoll;
        self.emit(Event::OfferDeclined { seat });
    }
}
