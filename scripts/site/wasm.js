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

  // Imports have long names that end in a hash. A count, padded to the same length, packs far better.
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(wasmPath)));
  const hashed = imports.map(({ name }) => name).filter((name) => /_[0-9a-f]{16}$/.test(name));
  const renamed = new Map(hashed.map((name, count) => [name, count.toString(36).padStart(name.length, "_")]));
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
  const options = ["--format=raw", `--lzma1=preset=6e,nice=128,${PARAMETERS}`];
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
