//! The photographs of boards. Each is stored once, apart from the games, and editions name it by its id.

use kamionem::{Edition, InputError, Photo};
use yew::prelude::*;

use crate::browser::{database, local_storage, spawn};

/// The picture of `photo` as a `data:` URL, once it has been read, and if this device has it.
#[hook]
pub fn use_picture(photo: Option<&Photo>) -> Option<AttrValue> {
    let found = use_state(|| None);
    let setter = found.setter();
    let id = photo.map(|photo| photo.id.clone());
    use_effect_with(id.clone(), |id| {
        if let Some(id) = id.clone() {
            spawn(async move {
                let url = database::get(&id).await;
                setter.set(url.map(|url| (id, AttrValue::from(url))));
            });
        }
    });
    let (of, url) = Option::clone(&found)?;
    (Some(of) == id).then_some(url)
}

/// Says whether the picture is stored.
pub async fn keep(photo: &Photo, url: &str) -> bool {
    database::set(&photo.id, url).await
}

/// Reads an edition's file, and stores any picture in it. Without room for that, the map is drawn.
pub async fn unpack(file: &[u8]) -> Result<Edition, InputError> {
    let (edition, picture) = Edition::parse_with_picture(file)?;
    if let Some((photo, url)) = edition.photo().zip(picture) {
        keep(photo, &url).await;
    }
    Ok(edition)
}

/// Erases the pictures that no draft, edition or game names any more. All of those are stored as plain JSON.
pub async fn sweep() {
    for id in database::keys().await {
        let names_it =
            |key: &String| local_storage::get(key).is_some_and(|text| text.contains(&id));
        if !local_storage::is_blocked() && !local_storage::keys_under("").iter().any(names_it) {
            database::remove(&id).await;
        }
    }
}
