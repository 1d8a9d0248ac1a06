/** The engine's WebAssembly in base64, filled in by scripts/package.js. */
declare const WASM: string;
