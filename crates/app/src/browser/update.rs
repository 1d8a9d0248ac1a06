//! The version that runs, and a newer one that waits. `web/install.js` does the work.

use wasm_bindgen::prelude::*;
use yew::prelude::*;

use super::use_redraw_on;

#[wasm_bindgen(js_namespace = kamionemHost)]
extern "C" {
    /// The release and the build, such as `0.1.0 (3f2a9c1)`.
    pub fn version() -> String;

    /// Reloads the page as the newer version, on the same route.
    #[wasm_bindgen(js_name = applyUpdate)]
    pub fn apply();

    #[wasm_bindgen(js_name = updateReady)]
    fn ready() -> bool;
}

/// Whether a newer version has been downloaded, and reloading would lose nothing.
#[hook]
pub fn use_update_ready() -> bool {
    use_redraw_on("kamionem-update");
    ready()
}
