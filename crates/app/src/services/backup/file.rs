//! The backup's file: texts by key, with a checksum over all of them.

use std::collections::BTreeMap;

use kamionem::draft::Draft;
use kamionem::{Edition, Game};
use kamionem_pastimes::checksum;
use serde_json::{Value, json};

use super::PLAIN;
use super::games::{GAMES, Packed};
use crate::services::editions::drafts::{self, DRAFTS};
use crate::services::editions::kept::KEPT;
use crate::services::storage::BINNED_EDITIONS;

/// The field that says what the file is, and holds its format.
const MARK: &str = "backupOfKamionem";
const FORMAT: u64 = 1;
pub const PICTURES: &str = "picture.";

pub type Contents = BTreeMap<String, String>;

/// Why a file restores nothing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    TooLarge,
    Foreign,
    Damaged,
    Newer,
}

pub enum Item {
    Game(Box<Packed>),
    Edition(Box<Edition>),
    Draft(Box<Draft>),
    Picture(String),
    Plain(String),
}

pub fn write(contents: &Contents) -> String {
    let contents = json!(contents);
    json!({ MARK: FORMAT, "check": check(&contents), "contents": contents }).to_string()
}

fn check(contents: &Value) -> String {
    format!("{:016x}", checksum(&contents.to_string()))
}

/// Whether it starts as a backup does, even if it is cut off.
pub fn is_backup(bytes: &[u8]) -> bool {
    String::from_utf8_lossy(&bytes[..bytes.len().min(100)]).contains(MARK)
}

/// Every item, read and checked.
pub fn read(bytes: &[u8]) -> Result<Vec<(String, Item)>, Refusal> {
    if bytes.len() > Game::MAX_FILE_SIZE {
        return Err(Refusal::TooLarge);
    }
    let text = String::from_utf8_lossy(bytes);
    let file: Value = serde_json::from_str(text.trim_start_matches('\u{feff}')).unwrap_or_default();
    match (file[MARK].as_u64(), file["contents"].as_object()) {
        (Some(format), _) if format > FORMAT => Err(Refusal::Newer),
        (Some(_), Some(contents)) if file["check"] == check(&file["contents"]) => {
            // The file is whole, so what cannot be read was written by a later release.
            let read =
                |(key, text): (&String, &Value)| Some((key.clone(), item(key, text.as_str()?)?));
            contents
                .iter()
                .map(read)
                .collect::<Option<_>>()
                .ok_or(Refusal::Newer)
        }
        _ if is_backup(bytes) => Err(Refusal::Damaged),
        _ => Err(Refusal::Foreign),
    }
}

pub fn item(key: &str, text: &str) -> Option<Item> {
    Some(match &key[..=key.find('.')?] {
        GAMES => Item::Game(Packed::read(text)?.into()),
        KEPT | BINNED_EDITIONS => Item::Edition(Edition::parse(text).ok()?.into()),
        DRAFTS => Item::Draft(drafts::read(text.as_bytes())?.into()),
        PICTURES => Item::Picture(text.to_owned()),
        stem => PLAIN
            .contains(&stem)
            .then(|| Item::Plain(text.to_owned()))?,
    })
}
