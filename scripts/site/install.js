// The files beside index.html, which let the game be installed and played offline.

import { createHash } from "node:crypto";
import { copyFileSync, cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { bundle } from "./parts.js";

/** @param {string} site the folder that holds index.html */
export function writeInstallFiles(site) {
  copyFileSync("web/app.webmanifest", join(site, "app.webmanifest"));
  cpSync("web/icons", site, { recursive: true });

  // A browser sees an update when sw.js changes, so sw.js holds a hash of all the rest.
  const files = ["index.html", "app.webmanifest", ...readdirSync("web/icons")];
  const hash = createHash("sha256");
  for (const file of files) hash.update(readFileSync(join(site, file)));
  const build = { id: hash.digest("hex").slice(0, 12), files };
  writeFileSync(join(site, "sw.js"), bundle("web/offline/sw.js", true, { BUILD: JSON.stringify(build) }));
}
