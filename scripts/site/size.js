// Fails if dist/index.html has outgrown its limit.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

/** In bytes, gzipped. */
const LIMIT = 1_250_000;

const size = gzipSync(readFileSync("dist/index.html"), { level: 9 }).length;
console.log(`dist/index.html is ${size} bytes gzipped; the limit is ${LIMIT}`);
process.exitCode = size > LIMIT ? 1 : 0;
