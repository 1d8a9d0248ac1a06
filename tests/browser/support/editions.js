// Editions for tests, and the way to import one.

import { readFileSync } from "node:fs";

/** @typedef {import("@playwright/test").Page} Page */

const read = (/** @type {string} */ path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");

export const europe = () => JSON.parse(read("editions/europe.json"));

/** The example in the manual. */
export const example = () => JSON.parse(read("docs/editions.md").match(/```json\n(.*?)```/s)?.[1] ?? "");

/** 128 cities on a grid, 1,024 spaces, 200 contracts and 100 chance cards. */
export function largest() {
  const range = (/** @type {number} */ length) => [...Array(length).keys()];
  const town = (/** @type {number} */ index) => `t${index % 128}`;
  const eastward = range(128).filter((index) => index % 16 < 15).map((index) => [index, index + 1]);
  const northward = range(104).map((index) => [index, index + 16]);
  return {
    format: 1,
    id: "largest",
    cities: range(128).map((index) => ({
      id: town(index),
      name: `Town ${index}`,
      at: [2 * (index % 16), 43 + 1.4 * Math.floor(index / 16)],
    })),
    roads: [...eastward, ...northward].map(([from, to]) => ({ from: town(from), to: town(to), spaces: 4, chance: [2] })),
    contracts: range(200).map((index) => ({
      id: `c${index}`,
      from: town(index),
      to: town(index + 17),
      cargo: 1 + (index % 6),
      pays: 2800,
      ladder: [500, 1000, 1500, 2000, 2500],
    })),
    chance: range(100).map((index) => ({ id: `n${index}`, text: `Card ${index}`, effect: { type: "cash", amount: 100 } })),
  };
}

/**
 * Opens the setup screen's list of editions.
 * @param {Page} page
 */
export async function unfold(page) {
  if ((await page.locator(".editions-fold[open]").count()) === 0) await page.locator(".editions-fold > summary").click();
}

/**
 * Picks a file on the setup screen.
 * @param {Page} page
 * @param {object} contents An edition, or the file's bytes.
 */
export async function pick(page, contents) {
  const buffer = Buffer.isBuffer(contents) ? contents : Buffer.from(JSON.stringify(contents));
  await unfold(page);
  await page.locator(".editions input[type=file]").setInputFiles({ name: "edition.json", mimeType: "application/json", buffer });
}

/**
 * Imports an edition on the setup screen, and chooses it.
 * @param {Page} page
 * @param {object} edition
 */
export async function keep(page, edition) {
  await pick(page, edition);
  await page.locator("dialog .button.primary").click();
}
