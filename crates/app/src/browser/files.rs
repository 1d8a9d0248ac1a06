//! Files going out as downloads, and coming in by picker, drop or paste.

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Blob, BlobPropertyBag, ClipboardEvent, DataTransfer, File, HtmlAnchorElement, HtmlInputElement,
    HtmlTextAreaElement, Url,
};
use yew::prelude::*;

use super::use_window_event;

/// Reading stops just past the largest limit, so that a huge file is refused at once.
const MOST_BYTES: i32 = kamionem::Game::MAX_FILE_SIZE as i32 + 1;
/// Safari reads a download's address well after the click.
const DOWNLOAD_MILLISECONDS: u32 = 60_000;

/// A file or a pasted text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Incoming {
    /// The file's name. Pasted text has none.
    pub name: Option<String>,
    /// Empty if the file could not be read, as a folder cannot.
    pub bytes: Vec<u8>,
}

impl Incoming {
    pub fn pasted(text: String) -> Self {
        Self {
            name: None,
            bytes: text.into_bytes(),
        }
    }
}

/// Hands the player a JSON file.
pub fn download(name: &str, json: &str) {
    let _ = try_download(name, json);
}

fn try_download(name: &str, json: &str) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type("application/json");
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&json.into()), &options)?;
    let address = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&address);
    link.set_download(name);
    link.click();
    let revoke = move || drop(Url::revoke_object_url(&address));
    Timeout::new(DOWNLOAD_MILLISECONDS, revoke).forget();
    Ok(())
}

/// The `onchange` of an `<input type="file">`.
pub fn on_picked(on_file: Callback<Incoming>) -> Callback<Event> {
    Callback::from(move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            read(file, on_file.clone());
        }
        // Otherwise picking the same file again, once mended, would be no change.
        input.set_value("");
    })
}

/// Takes files dropped anywhere on the page, and files or text pasted outside a field.
/// Returns whether a file is being dragged over the page.
#[hook]
pub fn use_drop_and_paste(on_file: Callback<Incoming>) -> bool {
    let dragging = use_state_eq(|| false);
    let (over, leave, dropped) = (dragging.setter(), dragging.setter(), dragging.setter());
    let on_drop = on_file.clone();
    use_window_event(
        "dragover",
        Callback::from(move |event: Event| {
            let data = event.unchecked_ref::<DragEvent>().data_transfer();
            if data.is_some_and(|data| data.types().includes(&"Files".into(), 0)) {
                event.prevent_default();
                over.set(true);
            }
        }),
    );
    use_window_event(
        "dragleave",
        Callback::from(move |event: Event| {
            if event
                .unchecked_ref::<DragEvent>()
                .related_target()
                .is_none()
            {
                leave.set(false);
            }
        }),
    );
    use_window_event(
        "drop",
        Callback::from(move |event: Event| {
            dropped.set(false);
            let data = event.unchecked_ref::<DragEvent>().data_transfer();
            receive(&event, data, &on_drop);
        }),
    );
    use_window_event(
        "paste",
        Callback::from(move |event: Event| {
            let data = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
            receive(&event, data, &on_file);
        }),
    );
    *dragging
}

fn receive(event: &Event, data: Option<DataTransfer>, on_file: &Callback<Incoming>) {
    let Some(data) = data else { return };
    let in_field = event.target_dyn_into::<HtmlInputElement>().is_some()
        || event.target_dyn_into::<HtmlTextAreaElement>().is_some();
    if let Some(file) = data.files().and_then(|files| files.get(0)) {
        event.prevent_default();
        read(file, on_file.clone());
    } else if let Ok(text) = data.get_data("text/plain")
        && !in_field
        && !text.trim().is_empty()
    {
        event.prevent_default();
        on_file.emit(Incoming::pasted(text));
    }
}

fn read(file: File, on_file: Callback<Incoming>) {
    spawn_local(async move {
        let bytes = bytes_of(&file).await.unwrap_or_default();
        let name = Some(file.name());
        on_file.emit(Incoming { name, bytes });
    });
}

async fn bytes_of(file: &File) -> Result<Vec<u8>, JsValue> {
    let start = file.slice_with_i32_and_i32(0, MOST_BYTES)?;
    let buffer = JsFuture::from(start.array_buffer()).await?;
    Ok(Uint8Array::new(&buffer).to_vec())
}
