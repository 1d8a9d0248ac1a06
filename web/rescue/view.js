// The page that shows when the game cannot: it names the cause, and lets every game be downloaded.

import { applyUpdate, version } from "../install.js";
import { applyTheme, language } from "../preferences.js";
import { saveText, storedGames } from "./stored.js";
import { WORDS } from "./words.js";

/** @typedef {typeof WORDS.en} Words */

/**
 * Replaces the game for good. The first cause stays: later ones only follow from it.
 * @param {keyof Words["causes"]} cause
 * @param {string} [details]
 */
export function showRescue(cause, details) {
  const app = document.getElementById("app");
  if (!app) return;
  if (details) console.error(details);
  document.documentElement.lang = language();
  matchMedia("(prefers-color-scheme: dark)").onchange = applyTheme;
  // The game is no longer there to follow the Back button.
  window.addEventListener("hashchange", () => window.kamionemUnsaved ?? location.reload());

  const words = WORDS[language()];
  const [title, advice] = words.causes[cause];
  const heading = element("h1", { tabIndex: -1 }, title);
  const ways = [button(words.home, goHome)];
  // Reloading takes a waiting update, which may be the cure.
  if (cause !== "asked") ways.unshift(button(words.reload, applyUpdate, "fault-main"));

  const view = element("main", { className: "fault" }, heading, element("p", {}, advice));
  view.dataset.fault = cause;
  view.append(element("div", { className: "fault-buttons" }, ...ways), ...gamesSection(words));
  if (details) view.append(element("details", {}, element("summary", {}, words.details), element("pre", {}, details)));
  view.append(element("p", { className: "muted" }, `${words.version} ${version()}`));
  app.replaceWith(view);
  heading.focus();
}

function goHome() {
  history.replaceState(null, "", "#/");
  applyUpdate();
}

/** @param {Words} words */
function gamesSection(words) {
  const rows = [];
  const unsaved = window.kamionemUnsaved;
  if (unsaved !== undefined) {
    rows.push(row(words.unsaved, words.unsavedNote, [button(words.latest, () => download("kamionem.json", unsaved))]));
  }
  let note;
  try {
    rows.push(...storedGames().map((game) => storedRow(game, words)));
    note = words.none;
  } catch {
    note = words.blocked;
  }
  const heading = element("h2", {}, words.games);
  if (rows.length === 0) return [heading, element("p", {}, note)];
  return [heading, element("ul", { className: "fault-games" }, ...rows), element("p", {}, words.secrets)];
}

/**
 * @param {import("./stored.js").StoredGame} game
 * @param {Words} words
 */
function storedRow({ id, players, round, updated, latest, backup }, words) {
  const when = new Date(updated).toLocaleString(navigator.language, { dateStyle: "medium", timeStyle: "short" });
  const buttons = [];
  if (latest) buttons.push(button(words.latest, async () => download(`kamionem-${id}.json`, await saveText(latest))));
  if (backup) buttons.push(button(words.backup, async () => download(`kamionem-${id}-backup.json`, await saveText(backup))));
  return players ? row(players, `${words.round} ${round} · ${when}`, buttons) : row(words.unnamed, id, buttons);
}

/**
 * @param {string} title
 * @param {string} note
 * @param {HTMLElement[]} buttons
 */
function row(title, note, buttons) {
  const label = element("p", {}, element("strong", {}, title), element("br", {}), note);
  return element("li", {}, label, element("div", { className: "fault-buttons" }, ...buttons));
}

/**
 * @param {string} name
 * @param {string} text
 */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  element("a", { href, download: name }).click();
}

/**
 * @param {string} label
 * @param {() => void} onclick
 */
function button(label, onclick, className = "") {
  return element("button", { type: "button", className, onclick }, label);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 */
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}
