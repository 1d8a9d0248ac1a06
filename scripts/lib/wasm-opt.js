import { execFileSync } from "node:child_process";

/** What rustc emits by default, and every browser that the page supports can run. */
const FEATURES = ["bulk-memory", "multivalue", "mutable-globals", "nontrapping-float-to-int", "reference-types", "sign-ext"];

/**
 * Optimises a module in place.
 * @param {string} path
 * @param {...string} passes
 */
export function wasmOpt(path, ...passes) {
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  execFileSync("wasm-opt", [...passes, ...features, path, "-o", path], { stdio: "inherit" });
}
