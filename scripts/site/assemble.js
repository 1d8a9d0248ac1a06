// Writes dist/, with everything that the game needs folded into index.html:
// node scripts/site/assemble.js BINDINGS [--publish]
// BINDINGS is the folder that wasm-bindgen wrote. With --publish, time is spent on making the page small.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { constants, gzipSync } from "node:zlib";

import { buildVersion } from "../lib/version.js";
import { writeInstallFiles } from "./install.js";
import { bootScript, glueScript, icon, sprites, styles } from "./parts.js";

const { values, positionals } = parseArgs({ options: { publish: { type: "boolean" } }, allowPositionals: true });
const [bindings] = positionals;
const publish = values.publish ?? false;

const glue = glueScript(`${bindings}/bindings.js`, publish);
const boot = bootScript(publish);
const level = publish ? constants.Z_BEST_COMPRESSION : constants.Z_BEST_SPEED;
const module = gzipSync(readFileSync(`${bindings}/bindings_bg.wasm`), { level }).toString("base64");

const page = fill(readFileSync("index.html", "utf8"), {
  policy: `<meta http-equiv="Content-Security-Policy" content="${policy([glue, boot])}">`,
  version: `<meta name="version" content="${buildVersion()}">`,
  head: `<link rel="icon" href="${icon()}"><style>${styles(publish)}</style><script>${boot}</script>`,
  body: [
    // Hidden, they are never styled, but a gradient or a pattern in them would not work.
    `<div hidden>${sprites()}</div>`,
    `<script id="wasm" type="text/plain">data:application/gzip;base64,${module}</script>`,
    `<script id="glue">${glue}</script>`,
  ].join("\n"),
});

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
writeFileSync("dist/index.html", page);
writeInstallFiles("dist");

/**
 * Allows the given scripts and no request beyond the site's own manifest, icons and service worker.
 * @param {string[]} scripts
 */
function policy(scripts) {
  const hashes = scripts.map((script) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`);
  return [
    "default-src 'none'",
    `script-src ${hashes.join(" ")} 'wasm-unsafe-eval'`,
    // Components position things with `style` attributes, which no hash can cover.
    "style-src 'unsafe-inline'",
    "connect-src data:",
    "img-src 'self' data: blob:",
    "worker-src 'self' blob:",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/**
 * Replaces each `<!-- inline: NAME -->` with its part.
 * @param {string} template
 * @param {Record<string, string>} parts
 */
function fill(template, parts) {
  return Object.entries(parts).reduce((html, [name, part]) => {
    const slot = `<!-- inline: ${name} -->`;
    if (!html.includes(slot)) throw new Error(`index.html lacks ${slot}`);
    return html.replace(slot, () => part);
  }, template);
}
