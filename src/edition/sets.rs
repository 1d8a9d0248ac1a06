//! Sets of cards and spaces that live on the stack.

use std::{fmt, ops::BitAnd};

use serde::{Serialize, Serializer};

use super::{ContractId, MAX_CONTRACTS, MAX_SPACES, Space};

/// Some contracts, such as a hand. They come out in the edition's order.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[cfg_attr(test, derive(ts_rs::TS), ts(as = "Vec<ContractId>"))]
pub struct ContractSet([u64; MAX_CONTRACTS.div_ceil(64)]);

impl ContractSet {
    pub(crate) const EMPTY: Self = Self([0; MAX_CONTRACTS.div_ceil(64)]);

    pub(crate) fn insert(&mut self, contract: ContractId) {
        self.0[contract.index() / 64] |= bit(contract.index());
    }

    pub(crate) fn remove(&mut self, contract: ContractId) {
        self.0[contract.index() / 64] &= !bit(contract.index());
    }

    /// Whether `contract` is among them.
    #[inline]
    pub fn contains(&self, contract: ContractId) -> bool {
        self.0[contract.index() / 64] & bit(contract.index()) != 0
    }

    /// How many there are.
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether there are none.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Each of them.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = ContractId> + Clone + use<> {
        let words = self.0;
        let (mut index, mut word) = (0, words[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *words.get(index)?;
            }
            let lowest = word.trailing_zeros() as usize;
            word &= word - 1;
            Some(ContractId::at(index * 64 + lowest))
        })
    }
}

/// The contracts that are in both.
impl BitAnd for ContractSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl Extend<ContractId> for ContractSet {
    fn extend<I: IntoIterator<Item = ContractId>>(&mut self, contracts: I) {
        for contract in contracts {
            self.insert(contract);
        }
    }
}

impl fmt::Debug for ContractSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl Serialize for ContractSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

#[derive(Default)]
pub(crate) struct SpaceSet([u64; MAX_SPACES / 64]);

impl SpaceSet {
    /// Returns whether `space` is new to the set.
    pub fn insert(&mut self, space: Space) -> bool {
        let word = &mut self.0[space.index() / 64];
        let is_new = *word & bit(space.index()) == 0;
        *word |= bit(space.index());
        is_new
    }
}

const fn bit(index: usize) -> u64 {
    1 << (index % 64)
}
