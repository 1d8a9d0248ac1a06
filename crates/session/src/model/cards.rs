//! Contracts, and one player's share of them.

use kamionem::{ContractId, Seat, Variant, View};

/// A contract as it lies just now. The edition has what is printed on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    pub contract: ContractId,
    pub location: Location,
    pub is_pledged: bool,
    /// Whether the map shows its way.
    pub is_selected: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    /// For sale: by auction, or else at its first price.
    Market {
        is_auctioned: bool,
    },
    Hand,
    Aboard,
}

impl Card {
    pub fn of(view: View, contract: ContractId, selected: Option<ContractId>) -> Self {
        let mut hauliers = view.hauliers().map(|(_, haulier)| haulier);
        let location = if view.market().contains(&contract) {
            let is_auctioned = view.rules().variant != Variant::Simple;
            Location::Market { is_auctioned }
        } else if hauliers
            .clone()
            .any(|haulier| haulier.carrying.contains(contract))
        {
            Location::Aboard
        } else {
            Location::Hand
        };
        Self {
            contract,
            location,
            is_pledged: hauliers.any(|haulier| haulier.pledged == Some(contract)),
            is_selected: selected == Some(contract),
        }
    }

    pub(super) fn all(
        view: View,
        contracts: impl Iterator<Item = ContractId>,
        selected: Option<ContractId>,
    ) -> Vec<Self> {
        contracts
            .map(|contract| Self::of(view, contract, selected))
            .collect()
    }
}

/// What one player has aboard and, if the view is theirs, in hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    pub seat: Seat,
    pub cards: Vec<Card>,
    /// How many are in hand, shown or not.
    pub size: u8,
}

impl Hand {
    pub fn of(view: View, seat: Seat, selected: Option<ContractId>) -> Self {
        let in_hand = view.hand().iter().filter(|_| view.seat() == Some(seat));
        Self {
            seat,
            cards: Card::all(view, view[seat].carrying.iter().chain(in_hand), selected),
            size: view[seat].hand_size,
        }
    }
}
