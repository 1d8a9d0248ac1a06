// Trunk's post-build hook: folds everything that the game needs into index.html.

import { createHash } from "node:crypto";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { crateVersion } from "../lib/version.js";
import { INSTALL_FILES, writeInstallFiles } from "./install.js";
import { bootScript, glueScript, icon, sprites, styles } from "./parts.js";
import { shrink, wasmElement } from "./wasm.js";

const site = process.env.TRUNK_STAGING_DIR;
if (!site) throw new Error("Trunk runs this script: use scripts/build");
const release = process.env.TRUNK_PROFILE === "release";

const pagePath = join(site, "index.html");
const gluePath = join(site, "kamionem-app.js");
const wasmPath = join(site, "kamionem-app_bg.wasm");

if (release) shrink(wasmPath, gluePath);

const glue = glueScript(gluePath, release);
const boot = bootScript(release);

const page = fill(readFileSync(pagePath, "utf8"), {
  policy: `<meta http-equiv="Content-Security-Policy" content="${policy([glue, boot])}">`,
  head: `<link rel="icon" href="${icon()}"><style>${styles(release)}</style><script>${boot}</script>`,
  body: [
    // Hidden, they are never styled, but a gradient or a pattern in them would not work.
    `<div hidden>${sprites()}</div>`,
    wasmElement(wasmPath, release),
    `<script id="glue">${glue}</script>`,
  ].join("\n"),
});

const id = buildId([page, ...INSTALL_FILES.map((path) => readFileSync(path))]);
writeFileSync(pagePath, fill(page, { version: `<meta name="version" content="${crateVersion()} (${id})">` }));
writeInstallFiles(site, id);
rmSync(gluePath);
rmSync(wasmPath);

/** @param {(string | Buffer)[]} contents */
function buildId(contents) {
  const hash = createHash("sha256");
  for (const content of contents) hash.update(content);
  return hash.digest("hex").slice(0, 7);
}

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
