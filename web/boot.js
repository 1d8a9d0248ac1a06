// Starts the game, and gives it what only plain JavaScript can do.

import { applyUpdate, install, onUpdate, updateReady, version } from "./install.js";
import { Jobs } from "./jobs.js";
import { applyTheme } from "./preferences.js";
import { showRescue } from "./rescue/view.js";
import { compileInlinedModule } from "./wasm.js";

/** Opens the stored games without starting the module, whatever state that is in. */
const RESCUE_ROUTE = "#/rescue";

applyTheme();
document.addEventListener("DOMContentLoaded", () => boot().finally(install));
window.addEventListener("hashchange", () => location.hash === RESCUE_ROUTE && showRescue("asked"));

// A trap, such as running out of memory, passes by the panic hook.
window.addEventListener("error", (event) => showIfTrap(event.error));
window.addEventListener("unhandledrejection", (event) => showIfTrap(event.reason));

async function boot() {
  if (location.hash === RESCUE_ROUTE) return showRescue("asked");
  if (typeof WebAssembly !== "object") return showRescue("noWasm");
  if (typeof HTMLDialogElement !== "function") return showRescue("oldBrowser");
  try {
    const module = await compileInlinedModule();
    const jobs = new Jobs(module);
    window.kamionemBoot = {
      panicked: (message) => showRescue("panic", message),
      runJob: (job, onReply) => jobs.run(job, onReply),
      version,
      updateReady,
      onUpdate,
      applyUpdate,
    };
    await wasm_bindgen({ module_or_path: module });
  } catch (error) {
    showRescue("noStart", String(error));
  }
}

/** @param {unknown} error */
function showIfTrap(error) {
  if (typeof WebAssembly === "object" && error instanceof WebAssembly.RuntimeError) showRescue("panic", String(error));
}
