import { engine, expect, expectAccessible, expectTidy, importGame, open, sample, test } from "./support/index.js";

const verdict = (page) => page.locator(".puzzle-verdict");
const audit = (page) => expectTidy(page, { scrolls: true, pans: ".map-layer" });

async function answer(page, index) {
  await page.locator(".puzzle").getByRole("radio").nth(index).check();
  await page.locator(".puzzle-side > .primary").click();
}

test("a wrong order is shown beside the right one, which then solves the puzzle for good", async ({ page }) => {
  await open(page, { hash: "#/puzzles" });
  await audit(page);
  await page.locator("[data-next]").click();
  await audit(page);
  const errands = page.locator(".puzzle-answers > button:enabled");
  // Always to the nearest stop, which every such puzzle punishes.
  while ((await errands.count()) > 0) {
    const distances = (await errands.locator("> small").allTextContents()).map((text) => parseInt(text));
    await errands.nth(distances.indexOf(Math.min(...distances))).click();
  }
  await expect(verdict(page)).toContainText("There is a better answer");
  await expect(page.locator(".map-route-loaded, .map-route-empty")).toHaveCount(2);
  await audit(page);
  await expectAccessible(page);

  const cities = (await page.locator(".puzzle-outcome.right small").textContent()).split(", ").map((stop) => stop.slice(3));
  await page.getByRole("button", { name: "Try again" }).click();
  for (const city of cities) await errands.filter({ hasText: `in ${city}` }).last().click();
  await expect(verdict(page)).toHaveText("Right!");
  await open(page, { hash: "#/puzzles" });
  await page.reload();
  await expect(page.locator("main")).toContainText("Solved: 1 of 40");
  await expect(page.locator("[data-next]")).toHaveText(/^2\./);
});

test("a phone's map names the cities that a puzzle is about", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page, { hash: "#/puzzles/1" });
  for (const city of ["Karlovy Vary", "Prague", "Olomouc", "Košice"]) {
    await expect(page.locator(".map-name", { hasText: city })).toBeInViewport();
  }
});

for (const locale of ["en-GB", "cs-CZ"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("a puzzle with answers to choose from has exactly one that is right", async ({ page }) => {
      for (const number of sample([0, 8, 36], 1).flatMap((before) => [2, 3, 4].map((kind) => before + kind))) {
        await open(page, { hash: `#/puzzles/${number}` });
        await expect(page.getByRole("heading", { level: 1 })).toContainText(`${number}. `);
        const [answers, verdicts] = [await page.getByRole("radio").count(), []];
        for (let index = 0; index < answers; index++) {
          await answer(page, index);
          verdicts.push((await verdict(page).getAttribute("class")).includes("good"));
          if (index === 0 && number < 5) await audit(page);
          await page.locator(".puzzle .button-row > button").first().click();
        }
        expect(verdicts.filter(Boolean)).toHaveLength(1);
      }
    });
  });
}

test("the review sets a player's worst decision as a puzzle", async ({ page }) => {
  const { Game } = await engine();
  const game = new Game({ players: [{ name: "Jana" }, { name: "Petr" }], seed: 3 });
  for (const seat of [0, 1]) game.apply(seat, game.botAction(seat, "normal", 1));
  game.apply(0, { type: "open", contract: game.view(null).market[0], step: 5 });
  game.finish();
  await open(page);
  await open(page, { hash: `#/review/${await importGame(page, game.save())}` });
  const section = page.locator("#review-worst");
  await section.getByRole("button", { name: "Petr" }).click();
  await expect(section).toContainText("No decision was clearly worse");
  await section.getByRole("button", { name: "Jana" }).click();
  await expect(section.getByRole("radio")).toHaveCount(2, { timeout: 60_000 });
  await expect(section.locator(".puzzle-question")).toBeInViewport();
  await expect(section).toContainText("It pays");
  await answer(page, 0);
  await expect(section.locator(".puzzle-outcome")).toHaveText([/chance of winning/, /chance of winning/]);
});
