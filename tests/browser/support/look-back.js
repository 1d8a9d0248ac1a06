// Opening the replay and the review of a saved game.

import { engine, importGame } from "./games.js";
import { open } from "./site.js";

/** A whole game between computers: its save, and the result that the engine gives it. */
export async function finishedGame({ names = ["Jana", "Petr", "Eva"], seed = 1, ...setup } = {}) {
  const { Game } = await engine();
  const game = new Game({ players: names.map((name) => ({ name })), seed, ...setup });
  while (game.toAct().length > 0) {
    const [seat] = game.toAct();
    game.apply(seat, game.botAction(seat, "normal", seed));
  }
  const finished = { save: game.save(), result: game.view(null).result };
  game.free();
  return finished;
}

/** Imports a save and shows its "replay" or "review", the replay after so many `entries`. Resolves to its id. */
export async function lookBack(page, screen, save, entries) {
  if (page.url() === "about:blank") await open(page);
  const id = await importGame(page, save);
  await page.evaluate((path) => (location.hash = path), `#/${screen}/${id}${entries === undefined ? "" : `/${entries}`}`);
  await page.locator("main.page:not(.home)").waitFor();
  return id;
}

/** The whole number in a text such as "−1,500 HP". */
export function figure(text) {
  return Number(text.replace("−", "-").replace(/[^\d-]/g, ""));
}
