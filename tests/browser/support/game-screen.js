// Opening the game screen at a given position, and reading it.

import { expect } from "@playwright/test";

import { LONG_NAMES, openSave, position } from "../../../scripts/lib/positions.js";
import { engine, storedSave } from "./games.js";
import { open } from "./site.js";

export { LONG_NAMES, position };

export const people = (...names) => names.map((name) => ({ name }));

/** Opens a save and presses the one button that leads on, which lifts the pause or the curtain. */
export async function sitDown(page, save) {
  await showSave(page, save);
  await page.locator("[data-next]").click();
}

/** Opens a save, and leaves it paused. */
export async function showSave(page, save) {
  if (page.url() === "about:blank") await open(page);
  await openSave(page, save);
}

/** The plain buttons, outside the map, that play an action with these leading fields. */
export function action(page, fields, seat) {
  const start = JSON.stringify(fields).slice(0, -1);
  return page.locator(`button[data-action^='${start}']${seat === undefined ? "[data-seat]" : `[data-seat='${seat}']`}`);
}

export function expectStage(page, stage) {
  return expect(page.locator(".game")).toHaveAttribute("data-stage", stage);
}

/** Calls `read` with the game that the page has stored. */
export async function withStoredGame(page, read) {
  const game = (await engine()).Game.load(await storedSave(page));
  try {
    return read(game);
  } finally {
    game.free();
  }
}

export const storedView = (page, seat = null) => withStoredGame(page, (game) => game.view(seat));

/** Makes the first seat buy until it holds `count` contracts, while the others let it. */
export function hoard(count) {
  return (view, seat) => {
    if (view.players[0].handSize >= count || view.round > 1 || view.turn !== 0) return undefined;
    if (view.phase === "auction") return { type: "pass" };
    if (view.phase === "before_roll" && seat === 0) return { type: "open", contract: view.market[0], step: 1 };
    return undefined;
  };
}
