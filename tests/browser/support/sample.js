// Long sweeps run as a seeded sample, and whole under `scripts/test --full`.

import { createHash } from "node:crypto";

import { test } from "@playwright/test";

import { seeded } from "./play.js";

export const FULL = process.env.KAMIONEM_FULL === "1";

const sources = new WeakMap();

/** So many of the `items`, or all in a full run. Each call draws anew, from a seed that is the running test's title. */
export function sample(items, count) {
  if (FULL) return items;
  const info = test.info();
  if (!sources.has(info)) sources.set(info, seeded(createHash("sha1").update(info.titlePath.join()).digest().readUInt32BE()));
  const [random, left] = [sources.get(info), [...items]];
  return Array.from({ length: count }, () => left.splice(Math.floor(random() * left.length), 1)[0]);
}
