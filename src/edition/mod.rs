//! A map and its cards. The rules hold for any edition.

mod cards;
mod file;
mod graph;
mod ids;
mod money;
mod named;
mod names;
mod photo;
mod places;
mod read_cards;
mod read_map;
mod sets;
mod step;
mod text;

use std::{
    ops::Index,
    sync::{Arc, LazyLock},
};

pub use cards::{ChanceCard, Contract, Effect, EffectKind};
pub use ids::{ChanceId, ContractId, Space};
pub use money::Money;
pub use photo::Photo;
pub use places::{City, Junction, Road, Side};
pub use sets::ContractSet;
pub(crate) use sets::SpaceSet;
pub use step::Step;
pub use text::Text;

pub(crate) use self::file::{EditionFile, NEWEST_FORMAT, USUAL_STANDSTILL_ROUNDS};
use self::{graph::Graph, names::Names};

const MAX_CITIES: usize = 128;
pub(crate) const MAX_SPACES: usize = 1024;
pub(crate) const MAX_CONTRACTS: usize = 200;
pub(crate) const MAX_CHANCE_CARDS: usize = 100;

/// A map with its contracts and chance cards, known to be playable.
///
/// Methods answer `None`, `false` or nothing for a space or card of another edition. Indexing,
/// as in `edition[contract]`, is for those known to be its own, and panics like a slice's.
///
/// ```
/// let europe = kamionem::Edition::europe();
/// let praha = europe.find_space("praha").unwrap();
/// assert_eq!(europe.city(praha).unwrap().name.en, "Prague");
/// ```
#[derive(Clone, Debug)]
pub struct Edition {
    file: EditionFile,
    graph: Graph,
    /// One row of steps from every space for each city.
    steps_to_cities: Vec<u16>,
    /// For each city, the contracts that start there and those that end there.
    freight: Vec<[ContractSet; 2]>,
    space_ids: Names,
    contract_ids: Names,
    chance_ids: Names,
}

impl Edition {
    /// No edition has more contracts.
    pub const MAX_CONTRACTS: usize = MAX_CONTRACTS;

    /// The default edition. Its contents may change between releases; saved games keep their own copy.
    pub fn europe() -> Arc<Self> {
        static EUROPE: LazyLock<Arc<Edition>> =
            LazyLock::new(|| Edition::built_from(include_str!("../../editions/europe.json")));
        Arc::clone(&EUROPE)
    }

    /// Every built-in edition, [Europe](Self::europe) first.
    pub fn built_in() -> Vec<Arc<Self>> {
        static CZECHOSLOVAKIA: LazyLock<Arc<Edition>> = LazyLock::new(|| {
            Edition::built_from(include_str!("../../editions/czechoslovakia.json"))
        });
        vec![Self::europe(), Arc::clone(&CZECHOSLOVAKIA)]
    }

    fn built_from(file: &str) -> Arc<Self> {
        Arc::new(Self::parse(file).expect("tests keep the built-in editions valid"))
    }

    /// Its name in files.
    pub fn id(&self) -> &str {
        &self.file.id
    }

    /// Its name for players.
    pub fn name(&self) -> Option<&Text> {
        self.file.name.as_ref()
    }

    /// The rounds without a sale, a loading or a delivery after which a game ends.
    pub fn standstill_rounds(&self) -> u16 {
        self.file.standstill_rounds
    }

    /// Where a photograph of the board lies, if it is played on one. No rule depends on it.
    pub fn photo(&self) -> Option<&Photo> {
        self.file.photo.as_ref()
    }

    /// The cities. They are the first of the [`spaces`](Self::spaces), in this order.
    pub fn cities(&self) -> &[City] {
        &self.file.cities
    }

    /// The junctions. Their spaces follow the cities', in this order.
    pub fn junctions(&self) -> &[Junction] {
        &self.file.junctions
    }

    /// The roads.
    pub fn roads(&self) -> &[Road] {
        &self.file.roads
    }

    /// Every space, cities and junctions included.
    pub fn spaces(&self) -> impl ExactSizeIterator<Item = Space> + Clone + use<> {
        (0..self.graph.spots.len()).map(Space::at)
    }

    /// The spaces of the [`cities`](Self::cities), in their order.
    pub fn city_spaces(&self) -> impl ExactSizeIterator<Item = Space> + Clone + use<> {
        self.spaces().take(self.cities().len())
    }

    /// Every contract.
    pub fn contracts(&self) -> impl ExactSizeIterator<Item = ContractId> + Clone + use<> {
        (0..self.file.contracts.len()).map(ContractId::at)
    }

    /// Every chance card.
    pub fn chance_cards(&self) -> impl ExactSizeIterator<Item = ChanceId> + Clone + use<> {
        (0..self.file.chance.len()).map(ChanceId::at)
    }

    /// The city on `space`, if it is one.
    #[inline]
    pub fn city(&self, space: Space) -> Option<&City> {
        self.file.cities.get(space.index())
    }

    /// What is printed on a contract.
    pub fn contract(&self, contract: ContractId) -> Option<&Contract> {
        self.file.contracts.get(contract.index())
    }

    /// What is printed on a chance card.
    pub fn chance_card(&self, card: ChanceId) -> Option<&ChanceCard> {
        self.file.chance.get(card.index())
    }

    /// The space with this id, such as `praha` or `praha-wien-2`.
    pub fn find_space(&self, id: &str) -> Option<Space> {
        self.space_ids.position(id).map(Space::at)
    }

    /// The contract with this id.
    pub fn find_contract(&self, id: &str) -> Option<ContractId> {
        self.contract_ids.position(id).map(ContractId::at)
    }

    /// The chance card with this id.
    pub fn find_chance_card(&self, id: &str) -> Option<ChanceId> {
        self.chance_ids.position(id).map(ChanceId::at)
    }

    /// The id of `space`.
    pub fn space_id(&self, space: Space) -> Option<&str> {
        self.space_ids.name(space.index())
    }

    /// Whether `space` is a city.
    #[inline]
    pub fn is_city(&self, space: Space) -> bool {
        self.city(space).is_some()
    }

    /// Whether stopping on `space` draws a chance card.
    #[inline]
    pub fn is_yellow(&self, space: Space) -> bool {
        self.graph
            .spots
            .get(space.index())
            .is_some_and(|spot| spot.is_yellow)
    }

    /// The spaces one step from `space`.
    #[inline]
    pub fn neighbours(&self, space: Space) -> &[Space] {
        self.graph.neighbours(space)
    }

    /// The fewest steps from `space` to `city` on a map without signs. It is a look-up, not a search.
    #[inline]
    pub fn steps_to_city(&self, space: Space, city: Space) -> Option<u16> {
        let spaces = self.graph.spots.len();
        let steps = self
            .steps_to_cities
            .get(city.index() * spaces + space.index())?;
        (space.index() < spaces).then_some(*steps)
    }

    /// For each city in turn, the [steps](Self::steps_to_city) to it from every space.
    pub(crate) fn steps_to_cities(&self) -> &[u16] {
        &self.steps_to_cities
    }

    /// The contracts that are loaded on `space`.
    #[inline]
    pub(crate) fn starting_in(&self, space: Space) -> ContractSet {
        self.freight
            .get(space.index())
            .map_or(ContractSet::EMPTY, |&[starting, _]| starting)
    }

    /// The contracts that are delivered on `space`.
    #[inline]
    pub(crate) fn ending_in(&self, space: Space) -> ContractSet {
        self.freight
            .get(space.index())
            .map_or(ContractSet::EMPTY, |&[_, ending]| ending)
    }

    /// The spaces entered on a shortest way that enters none of the `closed` ones.
    pub(crate) fn shortest_way(
        &self,
        start: Space,
        goal: Space,
        closed: &[Option<Space>],
    ) -> Option<Vec<Space>> {
        self.graph.shortest_way(start, goal, closed)
    }
}

impl PartialEq for Edition {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || self.file == other.file
    }
}

/// Positions are never NaN, as JSON has none.
impl Eq for Edition {}

impl Index<ContractId> for Edition {
    type Output = Contract;

    #[inline]
    fn index(&self, contract: ContractId) -> &Contract {
        &self.file.contracts[contract.index()]
    }
}

impl Index<ChanceId> for Edition {
    type Output = ChanceCard;

    fn index(&self, card: ChanceId) -> &ChanceCard {
        &self.file.chance[card.index()]
    }
}
