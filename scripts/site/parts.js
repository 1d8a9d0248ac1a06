// The text that goes into the page: styles, art and scripts.

import { existsSync, readFileSync, readdirSync } from "node:fs";

import { buildSync, transformSync } from "esbuild";

import { OLDEST_BROWSERS } from "../lib/oldest-browsers.js";

const BROWSERS = Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version);
const FIRST_STYLES = ["styles/tokens.css", "styles/base.css"];

/**
 * Every style sheet, with those that the others build on first.
 * @param {boolean} minify
 */
export function styles(minify) {
  const all = filesIn("styles", ".css");
  const ordered = new Set([...FIRST_STYLES.filter((path) => all.includes(path)), ...all, "web/boot.css"]);
  return [...ordered].map((path) => compile(readFileSync(path, "utf8"), path, "css", minify)).join("");
}

/** Every sprite sheet. Components draw their symbols with `<use href="#id">`. */
export function sprites() {
  return filesIn("art", ".svg").map(readSvg).join("");
}

/** The icon as a data URL, so that the single file has one too. */
export function icon() {
  return `data:image/svg+xml,${encodeURIComponent(readSvg("web/icon.svg"))}`;
}

/**
 * The bindings that wasm-bindgen wrote. They define the global `wasm_bindgen`.
 * @param {string} path
 * @param {boolean} minify
 */
export function glueScript(path, minify) {
  return compile(readFileSync(path, "utf8"), path, "js", minify);
}

/** @param {boolean} minify */
export function bootScript(minify) {
  return bundle("web/boot.js", minify);
}

/**
 * One classic script from a module and its imports: browsers load no modules from `file://`.
 * @param {string} entry
 * @param {boolean} minify
 * @param {Record<string, string>} [define] constants to substitute, as source text
 */
export function bundle(entry, minify, define = {}) {
  // The boot script must also parse in the browsers that it tells they are too old.
  const options = { entryPoints: [entry], bundle: true, write: false, target: "es2019", minify, define };
  return buildSync({ ...options, charset: "utf8" }).outputFiles?.[0].text ?? "";
}

/**
 * @param {string} source
 * @param {string} path for messages
 * @param {"css" | "js"} loader
 * @param {boolean} minify
 */
function compile(source, path, loader, minify) {
  return transformSync(source, { sourcefile: path, loader, minify, target: BROWSERS, logLevel: "warning" }).code;
}

/** @param {string} path */
function readSvg(path) {
  return readFileSync(path, "utf8")
    .replace(/<\?xml.*?\?>|<!--.*?-->/gs, "")
    .replace(/>\s*\n\s*</g, "><")
    .replace(/\s+/g, " ")
    .trim();
}

/**
 * @param {string} folder
 * @param {string} extension
 */
function filesIn(folder, extension) {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names
    .filter((name) => name.endsWith(extension))
    .sort()
    .map((name) => `${folder}/${name}`);
}
