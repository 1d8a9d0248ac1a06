//! Large texts by key, in IndexedDB. Its room is apart from that of `localStorage`, which holds the games.

use gloo::utils::window;
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode};

use super::dom::outcome;

/// Other sites of one host share the names of databases.
const NAME: &str = "kamionem.pictures";
const STORE: &str = "pictures";

pub async fn get(key: &str) -> Option<String> {
    let get = |store: &IdbObjectStore| store.get(&key.into());
    transact(IdbTransactionMode::Readonly, &get)
        .await?
        .as_string()
}

/// Says whether the text is stored.
pub async fn set(key: &str, text: &str) -> bool {
    let put = |store: &IdbObjectStore| store.put_with_key(&text.into(), &key.into());
    transact(IdbTransactionMode::Readwrite, &put)
        .await
        .is_some()
}

pub async fn remove(key: &str) {
    transact(IdbTransactionMode::Readwrite, &|store| {
        store.delete(&key.into())
    })
    .await;
}

pub async fn keys() -> Vec<String> {
    let keys = transact(IdbTransactionMode::Readonly, &IdbObjectStore::get_all_keys).await;
    let keys = keys.map_or_else(Array::new, JsCast::unchecked_into);
    keys.iter().filter_map(|key| key.as_string()).collect()
}

/// The result of one request, once its transaction is complete: a full disk shows only then.
async fn transact(
    mode: IdbTransactionMode,
    ask: &dyn Fn(&IdbObjectStore) -> Result<IdbRequest, JsValue>,
) -> Option<JsValue> {
    let database = open().await?;
    let transaction = database.transaction_with_str_and_mode(STORE, mode).ok()?;
    let request = ask(&transaction.object_store(STORE).ok()?).ok()?;
    database.close();
    outcome(|done, failed| {
        transaction.set_oncomplete(Some(&done));
        transaction.set_onabort(Some(&failed));
    })
    .await?;
    request.result().ok()
}

async fn open() -> Option<IdbDatabase> {
    let request = window().indexed_db().ok()??.open(NAME).ok()?;
    let opening = request.clone();
    let create = Closure::<dyn Fn()>::new(move || {
        if let Ok(database) = opening.result() {
            let _ = database
                .unchecked_into::<IdbDatabase>()
                .create_object_store(STORE);
        }
    });
    request.set_onupgradeneeded(Some(create.as_ref().unchecked_ref()));
    outcome(|done, failed| {
        request.set_onsuccess(Some(&done));
        request.set_onerror(Some(&failed));
    })
    .await?;
    request.result().ok().map(JsCast::unchecked_into)
}
