// Turns the page's WebAssembly into the element that web/wasm.js reads back.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

import { PARAMETERS, unpackLzma } from "../../web/lzma.js";
import { wasmOpt } from "../lib/wasm-opt.js";

/**
 * Makes the module and its bindings smaller, in place.
 * @param {string} wasmPath
 * @param {string} gluePath
 */
export function shrink(wasmPath, gluePath) {
  // Sorting by name puts the instances of a generic function side by side, where they pack best.
  wasmOpt(wasmPath, "-Oz", "--low-memory-unused", "--zero-filled-memory", "--reorder-functions-by-name");

  // Each import's name ends in a hash, which cannot be packed. A count of the same length tells them apart as well.
  /** @type {Map<string, string>} */
  const renamed = new Map();
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { name } of WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(wasmPath)))) {
    const stem = /^(.+_)[0-9a-f]{16}$/.exec(name)?.[1];
    if (!stem) continue;
    const count = counts.get(stem) ?? 0;
    counts.set(stem, count + 1);
    renamed.set(name, stem + String(count).padStart(16, "0"));
  }
  const names = new RegExp([...renamed.keys()].join("|"), "g");
  for (const path of [wasmPath, gluePath]) {
    const bytes = readFileSync(path, "latin1").replace(names, (name) => renamed.get(name) ?? name);
    writeFileSync(path, bytes, "latin1");
  }
}

/**
 * @param {string} path
 * @param {boolean} pack a release does: base64 of the plain module would gzip far worse in transit
 */
export function wasmElement(path, pack) {
  const module = readFileSync(path);
  return pack ? element(packLzma(module), ` data-size="${module.length}"`) : element(module, "");
}

/** @param {Buffer} bytes */
function packLzma(bytes) {
  const options = ["--format=raw", `--lzma1=preset=6e,${PARAMETERS}`];
  const packed = execFileSync("xz", options, { input: bytes, maxBuffer: 2 ** 28 });
  if (!bytes.equals(unpackLzma(packed, bytes.length))) throw new Error("web/lzma.js cannot read what xz wrote");
  return packed;
}

/**
 * @param {Buffer} bytes
 * @param {string} attributes
 */
function element(bytes, attributes) {
  return `<script id="wasm" type="application/octet-stream"${attributes}>${bytes.toString("base64")}</script>`;
}
