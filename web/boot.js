// Starts the game, and gives it what only plain JavaScript can do.

import { applyUpdate, install, onUpdate, unlinkUnlessHosted, updateReady, version } from "./install.js";
import { Jobs } from "./jobs.js";
import { applyTheme, language } from "./preferences.js";
import { RESCUE_ROUTE, showRescue } from "./rescue/view.js";
import { outliveTranslators } from "./translation.js";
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

// A trap, or an exception thrown through the module, passes by its panic hook and leaves it unable to go on.
// An extension's errors do the game no harm, and neither does a refusal of something that the module asked for.
window.addEventListener("error", ({ error, message }) => {
  // WebKit says no more than this about any error in a file.
  const withheld = location.protocol === "file:" && message === "Script error.";
  if (isTrap(error) || error?.stack?.includes("wasm-function[") || withheld) showRescue("panic", String(error ?? message));
});
window.addEventListener("unhandledrejection", ({ reason }) => isTrap(reason) && showRescue("panic", String(reason)));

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
    outliveTranslators(document.body);
    await wasm_bindgen({ module_or_path: module });
  } catch (error) {
    showRescue("noStart", String(error));
  }
}

/** Looks for a feature that came with each of Safari 16.4, Chrome 111 and Firefox 115, in this order. */
function isRecentBrowser() {
  return "DecompressionStream" in window && CSS.supports("color", "color-mix(in srgb, red, red)") && "toSorted" in [];
}

/** @param {unknown} error */
function isTrap(error) {
  return typeof WebAssembly === "object" && error instanceof WebAssembly.RuntimeError;
}
