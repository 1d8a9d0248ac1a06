use serde::Serialize;

macro_rules! index_type {
    ($(#[$doc:meta])* $name:ident($repr:ty)) => {
        $(#[$doc])*
        ///
        /// It is a position in one [`Edition`](super::Edition), and means nothing in another.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
        #[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
        pub struct $name($repr);

        impl $name {
            /// The limits of an edition keep every index within the representation.
            pub(crate) const fn at(index: usize) -> Self {
                Self(index as $repr)
            }

            /// Its position in the edition, counted from 0, for tables of your own.
            #[inline]
            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }
    };
}

index_type! {
    /// A space of the map. Cities come first, then junctions, then the spaces of each road.
    Space(u16)
}

index_type! {
    /// A contract card.
    ContractId(u8)
}

index_type! {
    /// A chance card.
    ChanceId(u8)
}
