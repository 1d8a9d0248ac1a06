// Writes the npm package to pkg/, from the bindings that scripts/build has generated.

import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";

import { buildSync } from "esbuild";

import { crateRepository, crateVersion } from "./lib/version.js";

const BINDINGS = "target/bindings";
const SOURCE = "crates/js/package";

rmSync("pkg", { recursive: true, force: true });
mkdirSync("pkg");

buildSync({
  entryPoints: [`${SOURCE}/index.js`],
  outfile: "pkg/kamionem.js",
  bundle: true,
  format: "esm",
  target: ["node20", "safari16.4"],
  alias: { "#bindings": resolve(`${BINDINGS}/bindings.js`) },
  inject: [`${SOURCE}/codecs.js`],
  tsconfigRaw: {},
  define: { WASM: JSON.stringify(readFileSync(`${BINDINGS}/bindings_bg.wasm`, "base64")) },
});

copyFileSync(`${SOURCE}/api.d.ts`, "pkg/kamionem.d.ts");
copyFileSync(`${SOURCE}/types.d.ts`, "pkg/types.d.ts");
copyFileSync("docs/javascript.md", "pkg/README.md");
for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"]) copyFileSync(licence, `pkg/${licence}`);

const manifest = {
  name: "kamionem",
  version: crateVersion(),
  description: "Rules engine and computer drivers for the board game Kamionem po Evropě",
  keywords: ["board-game", "game-engine", "wasm"],
  license: "MIT OR Apache-2.0",
  repository: crateRepository(),
  type: "module",
  main: "./kamionem.js",
  types: "./kamionem.d.ts",
  exports: {
    ".": { types: "./kamionem.d.ts", default: "./kamionem.js" },
    "./package.json": "./package.json",
  },
  sideEffects: false,
  engines: { node: ">=20" },
};
writeFileSync("pkg/package.json", `${JSON.stringify(manifest, null, 2)}\n`);
