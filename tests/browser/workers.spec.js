// Computers think in a Worker, and in the page where none can start.

import { gameAgainstComputer, importGame, storedSave } from "./support/games.js";
import { expect, open, play, test } from "./support/index.js";

async function playUntilTheComputerMoves(page) {
  await importGame(page, await gameAgainstComputer());
  const moved = ({ seat, action }) => seat === 1 && action.type === "move";
  await play(page, { until: async () => JSON.parse(await storedSave(page)).log.some(moved), limit: 200 });
}

test("a computer thinks in a Worker alone, also from a file", async ({ page }) => {
  await open(page);
  await page.evaluate("delete wasm_bindgen.startWork");
  await playUntilTheComputerMoves(page);
  expect(page.workers().length).toBeGreaterThan(0);
});

for (const [fault, script] of Object.entries({
  "there are no Workers": () => delete window.Worker,
  "a Worker fails as it starts": () => {
    const broken = URL.createObjectURL(new Blob(["throw new Error('broken')"], { type: "text/javascript" }));
    window.Worker = Worker.bind(null, broken);
  },
})) {
  test(`a computer plays when ${fault}`, async ({ page, errors }) => {
    await page.addInitScript(script);
    await open(page);
    await playUntilTheComputerMoves(page);
    expect(errors.splice(0).filter((error) => !error.includes("broken"))).toEqual([]);
  });
}
