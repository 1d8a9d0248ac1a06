// Turns the page's WebAssembly into the element that web/wasm.js reads back.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { PARAMETERS, unpackLzma } from "../../web/lzma.js";
import { wasmOpt } from "../lib/wasm-opt.js";

/**
 * A release packs the module first: base64 of the plain one would gzip far worse in transit.
 * @param {string} path
 * @param {boolean} release
 */
export function wasmElement(path, release) {
  if (!release) return element(readFileSync(path), "");
  // Sorting by name puts the instances of a generic function side by side, where they pack best.
  wasmOpt(path, "-Oz", "--converge", "--low-memory-unused", "--zero-filled-memory", "--reorder-functions-by-name");
  const module = readFileSync(path);
  return element(packLzma(module), ` data-size="${module.length}"`);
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
