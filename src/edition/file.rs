//! An edition as a JSON file, in both directions.

use serde::{Serialize, Serializer};

use super::{
    ChanceCard, ChanceId, City, Contract, ContractId, ContractSet, Edition, Junction, Road, Space,
    Text,
    names::{Names, read_id},
    read_cards::{read_chance, read_contracts},
    read_map::MapReader,
};
use crate::input::{self, Document, InputError, Kind, Node, Problem};

const FORMAT: u32 = 1;
const USUAL_STANDSTILL_ROUNDS: u16 = 20;
const MAX_STANDSTILL_ROUNDS: i64 = 10_000;

/// What an edition's file holds. Everything else in an [`Edition`] is derived from it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Edition"))]
#[serde(rename_all = "camelCase")]
pub(crate) struct EditionFile {
    #[cfg_attr(test, ts(type = "1"))]
    format: u32,
    pub id: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub name: Option<Text>,
    pub standstill_rounds: u16,
    pub cities: Vec<City>,
    pub junctions: Vec<Junction>,
    pub roads: Vec<Road>,
    pub contracts: Vec<Contract>,
    pub chance: Vec<ChanceCard>,
}

impl Edition {
    /// The largest file that [`parse`](Self::parse) reads, in bytes.
    pub const MAX_FILE_SIZE: usize = 4 << 20;

    /// Reads and checks an edition's JSON file, in UTF-8 or UTF-16.
    ///
    /// # Errors
    /// Lists every fault found, each with its path and a remedy.
    pub fn parse(file: impl AsRef<[u8]>) -> Result<Self, InputError> {
        Self::from_json(&Document::new(file.as_ref(), Self::MAX_FILE_SIZE)?.value()?)
    }

    /// Checks an edition that is parsed already.
    ///
    /// # Errors
    /// As [`parse`](Self::parse).
    pub fn from_json(json: &serde_json::Value) -> Result<Self, InputError> {
        input::read(json, Self::read)
    }

    pub(crate) fn read(node: Node) -> Option<Self> {
        let mut fields = node.fields()?;
        if node.value()["log"].is_array() && node.value()["setup"].is_object() {
            return node.fail(Problem::NotAnEdition);
        }
        // The rest of a newer format cannot be judged.
        if let Some(format) = fields.required("format")
            && format.version(FORMAT).is_none()
            && format.value().as_f64() > Some(FORMAT.into())
        {
            return None;
        }
        fields.optional("$schema");
        let id = fields.required("id").and_then(read_id);
        let name = fields.optional("name").and_then(Text::read);
        let standstill_rounds = fields
            .optional("standstillRounds")
            .and_then(|rounds| rounds.whole(1..=MAX_STANDSTILL_ROUNDS));
        let (mut reader, mut contract_ids, mut chance_ids) =
            (MapReader::default(), Names::default(), Names::default());
        let map = reader.read(node, &mut fields);
        let contracts = fields
            .required("contracts")
            .and_then(|list| read_contracts(list, &reader, &mut contract_ids));
        let chance = fields.optional("chance").map_or(Some(Vec::new()), |list| {
            read_chance(list, &reader, &mut chance_ids)
        });
        fields.finish();

        let map = map?;
        let file = EditionFile {
            format: FORMAT,
            id: id?,
            name,
            standstill_rounds: standstill_rounds.unwrap_or(USUAL_STANDSTILL_ROUNDS),
            cities: map.cities,
            junctions: map.junctions,
            roads: map.roads,
            contracts: contracts?,
            chance: chance?,
        };
        let steps_to_cities = (0..file.cities.len())
            .flat_map(|city| map.graph.steps_to(Space::at(city), &[]))
            .collect();
        let mut freight = vec![[ContractSet::EMPTY; 2]; file.cities.len()];
        for (index, card) in file.contracts.iter().enumerate() {
            for (end, city) in [card.from, card.to].into_iter().enumerate() {
                // A city that could not be read may be missing; the edition is then refused anyway.
                if let Some(sets) = freight.get_mut(city.index()) {
                    sets[end].insert(ContractId::at(index));
                }
            }
        }
        Some(Self {
            file,
            graph: map.graph,
            steps_to_cities,
            freight,
            space_ids: reader.spaces,
            contract_ids,
            chance_ids,
        })
    }

    pub(crate) fn read_space(&self, node: Node) -> Option<Space> {
        self.space_ids
            .look_up(node, Kind::Space, usize::MAX)
            .map(Space::at)
    }

    pub(crate) fn read_contract(&self, node: Node) -> Option<ContractId> {
        self.contract_ids
            .look_up(node, Kind::Contract, usize::MAX)
            .map(ContractId::at)
    }

    pub(crate) fn read_chance_card(&self, node: Node) -> Option<ChanceId> {
        self.chance_ids
            .look_up(node, Kind::ChanceCard, usize::MAX)
            .map(ChanceId::at)
    }
}

/// Writes what [`Edition::parse`] reads.
impl Serialize for Edition {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.named(&self.file).serialize(serializer)
    }
}
