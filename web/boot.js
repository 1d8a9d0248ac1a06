// Starts the game, and gives it what only plain JavaScript can do.

import { applyUpdate, install, onUpdate, unlinkUnlessHosted, updateReady, version } from "./install.js";
import { Jobs } from "./jobs.js";
import { applyTheme, language } from "./preferences.js";
import { RESCUE_ROUTE, showRescue } from "./rescue/view.js";
import { compileInlinedModule } from "./wasm.js";

applyTheme();
document.documentElement.lang = language();
unlinkUnlessHosted();

document.addEventListener("DOMContentLoaded", async () => {
  await boot();
  document.querySelector(".loading")?.remove();
  install();
});
window.addEventListener("hashchange", () => location.hash === RESCUE_ROUTE && showRescue("asked"));
window.addEventListener("error", (event) => showIfFromModule(event.error));
window.addEventListener("unhandledrejection", (event) => showIfFromModule(event.reason));

async function boot() {
  if (location.hash === RESCUE_ROUTE) return showRescue("asked");
  if (typeof WebAssembly !== "object") return showRescue("noWasm");
  if (!isRecentBrowser()) return showRescue("oldBrowser");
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

/** Looks for a feature that came with each of Safari 16.4, Chrome 111 and Firefox 115, in this order. */
function isRecentBrowser() {
  return "DecompressionStream" in window && CSS.supports("color", "color-mix(in srgb, red, red)") && "toSorted" in [];
}

/**
 * A trap, a stack overflow and an exception thrown through the module all pass by its panic hook,
 * and leave it unable to go on. Other errors, such as an extension's, do the game no harm.
 * @param {unknown} error
 */
function showIfFromModule(error) {
  if (!(error instanceof Error)) return;
  if (error.name === "RuntimeError" || error.stack?.includes("wasm-function[")) showRescue("panic", String(error));
}
