//! Everything on this device as one file, and merging such a file back in.

mod file;
mod games;

use std::rc::Rc;

use kamionem::Edition;
use kamionem_pastimes::checksum;

use self::file::{Contents, Item, PICTURES};
pub use self::file::{Refusal, is_backup};
use super::editions::drafts::{self, DRAFTS};
use super::editions::kept::{self, KEPT};
use super::solved::SOLVED;
use super::storage::book::{JOINS, RECORDS};
use super::storage::{BINNED_EDITIONS, GameStore};
use crate::browser::{database, local_storage};

/// These are copied as they stand, and a device keeps its own where it has one.
const PLAIN: [&str; 8] = [
    RECORDS,
    JOINS,
    SOLVED,
    "settings.",
    "setup.",
    "seating.",
    "chosen-edition.",
    "own-name.",
];

/// The file, and how many stored things could not be read into it.
pub async fn write(store: &GameStore) -> (String, usize) {
    store.records();
    let stems = PLAIN.into_iter().chain([KEPT, BINNED_EDITIONS, DRAFTS]);
    let mut contents: Contents = stems.flat_map(local_storage::entries_under).collect();
    let stored = contents.len();
    // One that cannot be read would make the whole file useless.
    contents.retain(|key, text| file::item(key, text).is_some());
    let unreadable = stored - contents.len() + games::pack(store, &mut contents);
    for id in database::keys().await {
        contents.extend(
            database::get(&id)
                .await
                .map(|url| (format!("{PICTURES}{id}"), url)),
        );
    }
    (file::write(&contents), unreadable)
}

/// What a restoring brought that was not here before.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Gain {
    pub games: usize,
    pub editions: usize,
    pub records: usize,
    /// The storage refused something.
    pub is_partial: bool,
}

/// Adds what this device lacks, and replaces nothing but an earlier moment of the same game.
///
/// # Errors
/// If any of the file cannot be read. Nothing has been written then.
pub async fn restore(store: &Rc<GameStore>, bytes: &[u8]) -> Result<Gain, Refusal> {
    let (items, mut gain, mut packed) = (file::read(bytes)?, Gain::default(), Vec::new());
    for (key, item) in items {
        // Nothing if the device has it already, and otherwise whether it could be stored.
        let stored = match item {
            Item::Game(game) => {
                packed.push(*game);
                None
            }
            Item::Plain(text) => local_storage::get(&key)
                .is_none()
                .then(|| local_storage::set(&key, &text).is_ok()),
            Item::Edition(edition) => add_edition(&edition, key.starts_with(BINNED_EDITIONS)),
            Item::Draft(draft) => {
                let (all, id) = (drafts::all(), &key[DRAFTS.len()..]);
                let is_taken = all.iter().any(|(other, _)| other == id);
                let id = if is_taken {
                    drafts::random_id()
                } else {
                    id.to_owned()
                };
                (all.iter().all(|(_, other)| other.as_ref() != Some(&*draft)))
                    .then(|| drafts::save(&id, &draft).is_ok())
            }
            Item::Picture(url) => match database::get(&key[PICTURES.len()..]).await {
                None => Some(database::set(&key[PICTURES.len()..], &url).await),
                Some(_) => None,
            },
        };
        let is_new = |stems: &[&str]| {
            usize::from(stored == Some(true) && stems.iter().any(|stem| key.starts_with(stem)))
        };
        gain.editions += is_new(&[KEPT, BINNED_EDITIONS, DRAFTS]);
        gain.records += is_new(&[RECORDS]);
        gain.is_partial |= stored == Some(false);
    }
    games::merge(store, packed, &mut gain);
    Ok(gain)
}

/// One whose id is taken by another edition gets an id of its own, the same each time.
fn add_edition(edition: &Edition, is_binned: bool) -> Option<bool> {
    let own = kept::all();
    let is_here = |edition: &Edition| {
        own.iter()
            .cloned()
            .chain(kept::bin().into_iter().map(|it| it.edition))
            .any(|it| *it == *edition)
    };
    let mut json = serde_json::json!(edition);
    json["id"] = format!("restored_{:016x}", checksum(&json.to_string())).into();
    let renamed = Edition::from_json(&json).ok()?;
    if is_here(edition) || is_here(&renamed) {
        return None;
    }
    if is_binned {
        kept::put_in_bin(edition);
        return Some(is_here(edition));
    }
    let is_taken = local_storage::get(&format!("{KEPT}{}", edition.id())).is_some();
    Some(kept::keep(if is_taken { &renamed } else { edition }).is_ok())
}
