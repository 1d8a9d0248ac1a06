// The page that shows when the game cannot: it names the cause, and offers every game.

import { applyUpdate, version } from "../install.js";
import { applyTheme, language } from "../preferences.js";
import { button, element } from "./dom.js";
import { gamesSection } from "./games.js";
import { WORDS } from "./words.js";

/** @typedef {keyof import("./words.js").Words["causes"]} Cause */

/** Opens the stored games without starting the module, whatever state that is in. */
export const RESCUE_ROUTE = "#/rescue";

/** @type {{ cause: Cause, view: HTMLElement, app: HTMLElement } | undefined} */
let shown;

/**
 * Takes the game's place. The first fault stays: later ones only follow from it.
 * @param {Cause} cause
 * @param {string} [details]
 */
export function showRescue(cause, details) {
  if (shown && shown.cause !== "asked") return;
  if (details) console.error(details);
  const app = shown?.app ?? /** @type {HTMLElement} */ (document.getElementById("app"));
  const view = drawRescue(cause, details);
  (shown?.view ?? app).replaceWith(view);
  shown = { cause, view, app };
  view.querySelector("h1")?.focus();
  document.documentElement.lang = language();
  matchMedia("(prefers-color-scheme: dark)").onchange = applyTheme;
  window.addEventListener("hashchange", followRoute);
}

/** A game that still runs comes back as it was, with whatever it holds in memory alone. */
function canResume() {
  return shown?.cause === "asked" && window.kamionemBoot !== undefined;
}

function followRoute() {
  if (!shown || location.hash === RESCUE_ROUTE) return;
  if (canResume()) {
    shown.view.replaceWith(shown.app);
    shown = undefined;
  } else if (window.kamionemUnsaved === undefined) {
    location.reload();
  }
}

function goHome() {
  if (canResume()) {
    location.hash = "#/";
  } else {
    history.replaceState(null, "", "#/");
    applyUpdate();
  }
}

/**
 * @param {Cause} cause
 * @param {string} [details]
 */
function drawRescue(cause, details) {
  const words = WORDS[language()];
  const [title, advice] = words.causes[cause];
  const ways = [button(words.home, goHome)];
  // Reloading takes a waiting update, which may be the cure.
  if (cause !== "asked") ways.unshift(button(words.reload, applyUpdate, "fault-main"));

  const view = element("main", { className: "fault" }, element("h1", { tabIndex: -1 }, title), element("p", {}, advice));
  view.dataset.fault = cause;
  view.append(element("div", { className: "fault-buttons" }, ...ways), ...gamesSection(words));
  if (details) view.append(element("details", {}, element("summary", {}, words.details), element("pre", {}, details)));
  view.append(element("p", { className: "muted" }, `${words.version} ${version()}`));
  return view;
}
