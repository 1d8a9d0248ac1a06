// Turns the page's WebAssembly into text that web/wasm.js reads back.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { wasmOpt } from "../lib/wasm-opt.js";

/**
 * The module, gzipped and in base64. Base64 of the plain module would compress far worse in transit.
 * @param {string} path
 * @param {boolean} release
 */
export async function packWasm(path, release) {
  if (release) wasmOpt(path, "-Oz");
  return gzipSync(readFileSync(path), { level: release ? 9 : 1 }).toString("base64");
}
