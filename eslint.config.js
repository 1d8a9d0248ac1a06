import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "pkg", "target", "test-results"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["web/**"],
    languageOptions: { globals: { ...globals.browser, wasm_bindgen: "readonly", BUILD: "readonly" } },
  },
  { files: ["crates/js/**"], languageOptions: { globals: { ...globals["shared-node-browser"], WASM: "readonly" } } },
  // Tests and scripts run in Node, and hand functions to a browser.
  { ignores: ["web/**", "crates/js/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
