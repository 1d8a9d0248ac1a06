// Trunk's post-build hook: folds everything that the game needs into index.html.

import { createHash } from "node:crypto";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { bootScript, glueScript, icon, sprites, styles } from "./parts.js";
import { packWasm } from "./wasm.js";

const site = process.env.TRUNK_STAGING_DIR;
if (!site) throw new Error("Trunk runs this script: use scripts/build");
const release = process.env.TRUNK_PROFILE === "release";

const pagePath = join(site, "index.html");
const gluePath = join(site, "kamionem-app.js");
const wasmPath = join(site, "kamionem-app_bg.wasm");

const glue = glueScript(gluePath, release);
const boot = bootScript(release);

const page = fill(readFileSync(pagePath, "utf8"), {
  policy: `<meta http-equiv="Content-Security-Policy" content="${policy([glue, boot])}">`,
  head: `<link rel="icon" href="${icon()}"><style>${styles(release)}</style>`,
  body: [
    `<div class="sprites" aria-hidden="true">${sprites()}</div>`,
    `<script id="wasm" type="application/octet-stream">${await packWasm(wasmPath, release)}</script>`,
    `<script id="glue">${glue}</script>`,
    `<script>${boot}</script>`,
  ].join("\n"),
});

writeFileSync(pagePath, page);
rmSync(gluePath);
rmSync(wasmPath);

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
    "img-src 'self' data:",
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
