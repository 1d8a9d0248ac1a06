// The files beside index.html, which let the game be installed and played offline.

import { copyFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

import { bundle } from "./parts.js";

export const INSTALL_FILES = ["web/app.webmanifest", ...readdirSync("web/icons").map((name) => `web/icons/${name}`)];

/**
 * @param {string} site
 * @param {string} id names the build. A browser sees an update when sw.js changes, and so when this does.
 */
export function writeInstallFiles(site, id) {
  for (const path of INSTALL_FILES) copyFileSync(path, join(site, basename(path)));
  const build = { id, files: ["./", ...INSTALL_FILES.map((path) => basename(path))] };
  writeFileSync(join(site, "sw.js"), bundle("web/offline/sw.js", true, { BUILD: JSON.stringify(build) }));
}
