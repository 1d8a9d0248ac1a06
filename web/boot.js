// Starts the game, and gives it what only plain JavaScript can do.

import { compileInlinedModule } from "./wasm.js";

globalThis.kamionemHost = { panicked: (message) => console.error(message) };

compileInlinedModule().then((module) => wasm_bindgen({ module_or_path: module }));
