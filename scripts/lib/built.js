// Where the built page lies.

import { fileURLToPath, pathToFileURL } from "node:url";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
export const FILE_URL = pathToFileURL(`${DIST}/index.html`).href;
