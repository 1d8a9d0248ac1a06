// A reload at any moment loses nothing.

import { FULL, caughtUp, controls, drawn, engine, expect, importGame, open, play, randomChoice, savedGame, seeded, step, storedSave, test } from "./support/index.js";

const PHASES = ["place", "before_roll", "offer", "die", "move", "detour", "after_move", "auction", "over"];
const TABLES = [
  { names: ["Jana", "Petr"], hands: "passed", rules: { variant: "anytime", deck: 5 } },
  { names: ["Jana", "Petr", "Eva"], hands: "flat", rules: { variant: "arrival", deck: 2 }, dice: "table" },
  { names: ["Jana", "Petr"], hands: "open", rules: { variant: "simple", deck: 4, pointFirst: false } },
  { names: ["Jana", "Petr", "Eva", "Ota"], hands: "open", rules: { variant: "anytime", deck: 5 }, dice: "table" },
];
const MOMENTS = FULL ? 200 : 8;

const inOrder = (actions) => [...new Set(actions.map((action) => JSON.stringify(action)))].sort();

/** Presses `data-next` until actions are offered or the game is over. */
async function decision(page) {
  for (;;) {
    await drawn(page);
    const { next, actions } = await controls(page);
    if (!next) return inOrder(actions);
    await step(page, { choose: () => undefined });
  }
}

/** Reloads, and checks that the game is all there and waits. */
async function reload(page) {
  const before = JSON.parse(await storedSave(page));
  await page.reload();
  const { over, next, actions } = await controls(page);
  if (!over) expect({ next, actions }).toEqual({ next: true, actions: [] });
  const after = JSON.parse(await storedSave(page));
  // The page may have made a forced move between the reading and the reload.
  expect({ ...after, log: after.log.slice(0, before.log.length) }).toEqual(before);
}

/** A save in each phase, at a point where there is something to choose. */
async function savesByPhase() {
  const { Game, defaultEdition } = await engine();
  const saves = new Map();
  for (let seed = 0; saves.size < PHASES.length; seed++) {
    const edition = defaultEdition();
    edition.chance[0].effect = { type: "detour" };
    const game = new Game({ players: [{ name: "Jana" }, { name: "Petr" }], seed, dice: "table", edition });
    const choose = randomChoice(seed);
    for (;;) {
      const { phase, players } = game.view(null);
      const [seat] = game.toAct();
      const legal = seat === undefined ? [] : game.legalActions(seat);
      if (legal.length !== 1 && !saves.has(phase)) saves.set(phase, game.save());
      if (phase === "over") break;
      const [size] = players[seat].trailers;
      const offers = phase === "before_roll" && size && !saves.has("offer") && players[seat].carrying.length === 0;
      game.apply(seat, offers ? { type: "offer_trailer", size, seller: seat, buyer: 1 - seat, price: 0 } : choose(legal));
    }
    game.free();
  }
  return saves;
}

test("in every phase a reload returns to the same decision", async ({ page }) => {
  const saves = await savesByPhase();
  await open(page);
  for (const phase of PHASES) {
    await importGame(page, saves.get(phase));
    const offered = await decision(page);
    await reload(page);
    expect(await decision(page), phase).toEqual(offered);
    expect(await storedSave(page), phase).toBe(saves.get(phase));
  }
});

for (const [seed, table] of TABLES.entries()) {
  const moments = MOMENTS / TABLES.length;

  test(`${moments} reloads at random lose nothing: ${table.rules.variant}, ${table.hands} hands`, async ({ page }) => {
    test.slow(FULL);
    const random = seeded(seed + 100);
    await open(page);
    let reloads = 0;
    const until = async (pressed) => {
      await caughtUp(page);
      if (reloads === moments || random() > 1 / 8) return !FULL && reloads === moments;
      reloads++;
      await drawn(page);
      // A press that asks for confirmation has played nothing yet.
      const played = pressed.at(-1) !== "next" && !(await page.locator("dialog [data-next]").count());
      const { next, actions } = await controls(page);
      await reload(page);
      const { log } = JSON.parse(await storedSave(page));
      if (played) expect(log.slice(-12).map(({ action }) => action)).toContainEqual(pressed.at(-1));
      if (!next) expect(await decision(page)).toEqual(inOrder(actions));
      return false;
    };
    for (let game = 0; reloads < moments; game++) {
      await importGame(page, await savedGame({ ...table, actions: 0, seed: seed + 10 * game }));
      await play(page, { seed, until });
    }
  });
}
