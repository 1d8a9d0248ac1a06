//! The editor's drafts on this device.

use kamionem::draft::Draft;
use serde::{Deserialize, Serialize};

use crate::browser::local_storage::{self, Fault};

/// A draft's id follows.
pub const DRAFTS: &str = "draft.";
/// Starts the id of an edition that was made in the editor. Its draft's id follows.
pub const MADE_HERE: &str = "box_";
const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct File<D> {
    format: u32,
    draft: D,
}

/// Names a new draft or picture.
pub fn random_id() -> String {
    let number = getrandom::u64().expect("every browser has a source of randomness");
    format!("{:010x}", number >> 24)
}

/// Every draft's id, with the draft unless it is damaged or of a later release.
pub fn all() -> Vec<(String, Option<Draft>)> {
    let mut ids = local_storage::keys_under(DRAFTS);
    ids.sort();
    ids.into_iter().map(|id| (id.clone(), load(&id))).collect()
}

pub fn load(id: &str) -> Option<Draft> {
    read(local_storage::get(&format!("{DRAFTS}{id}"))?.as_bytes())
}

pub fn save(id: &str, draft: &Draft) -> Result<(), Fault> {
    local_storage::set(&format!("{DRAFTS}{id}"), &file(draft))
}

pub fn delete(id: &str) {
    local_storage::remove(&format!("{DRAFTS}{id}"));
}

/// A draft as it is stored, and as it is exported while it is no edition yet.
pub fn file(draft: &Draft) -> String {
    serde_json::to_string(&File {
        format: FORMAT,
        draft,
    })
    .unwrap_or_default()
}

pub fn read(file: &[u8]) -> Option<Draft> {
    let file: File<Draft> = serde_json::from_str(str::from_utf8(file).ok()?).ok()?;
    (file.format == FORMAT).then_some(file.draft)
}
