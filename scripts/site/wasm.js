// Turns the page's WebAssembly into text that web/wasm.js reads back.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

/** What rustc emits by default. Stripping removes the section that would tell wasm-opt so. */
const FEATURES = ["bulk-memory", "multivalue", "mutable-globals", "nontrapping-float-to-int", "reference-types", "sign-ext"];

/**
 * The module, gzipped and in base64. Base64 of the plain module would compress far worse in transit.
 * @param {string} path
 * @param {boolean} release
 */
export async function packWasm(path, release) {
  if (release) {
    const features = FEATURES.map((feature) => `--enable-${feature}`);
    execFileSync("wasm-opt", ["-Oz", ...features, path, "-o", path], { stdio: "inherit" });
  }
  return gzipSync(readFileSync(path), { level: release ? 9 : 1 }).toString("base64");
}
