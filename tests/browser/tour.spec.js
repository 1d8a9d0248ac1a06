// The tour, honest prices, driving on and the race.

import { caughtUp, engine, expect, test } from "./support/index.js";
import { expectStage, people, position, showSave, sitDown, storedView, withStoredGame } from "./support/game-screen.js";

const { defaultEdition, presets } = await engine();
const edition = defaultEdition();
const button = (page, name) => page.getByRole("button", { name }).first();
const two = { players: people("Jana", "Petr"), rules: presets(2)[0].rules };
const startOf = (round) => (view) => view.round === round && view.phase === "before_roll";
const stops = (page) => page.locator(".tour bdi").allTextContents();
const cityName = (id) => {
  const { name } = edition.cities.find((city) => city.id === id);
  return name.en ?? name;
};

test("the list shows the engine's tour, and a stop comes forward and goes back", async ({ page }) => {
  await sitDown(page, position(two, startOf(3)));
  const tour = await withStoredGame(page, (game) => game.tour(0));
  const shortest = tour.stops.map(({ city }) => cityName(city));
  await expect(page.locator(".tour bdi")).toHaveText(shortest);
  await expect(page.locator(".side-panel.hand")).toContainText(`${tour.steps} steps`);

  await button(page, /sooner$/).click();
  await expect.poll(() => stops(page)).not.toEqual(shortest);
  await button(page, "Back to the shortest order").click();
  await expect(page.locator(".tour bdi")).toHaveText(shortest);
});

test("a market card joins the tour, and each price shows the pay less the price", async ({ page }) => {
  await sitDown(page, position({ ...two, hands: "open" }, startOf(1)));
  await page.locator("[data-next]").click();
  const [id] = (await storedView(page)).market;
  const { from, to, pays, ladder } = edition.contracts.find((card) => card.id === id);
  await page.locator(".market .note").first().click();
  await expect(page.locator(".appraisal")).toContainText(/(adds about \d+ turns? to your tour|lies on your way)\. You would need \d+ turns/);
  expect(await stops(page)).toEqual(expect.arrayContaining([from, to].map(cityName)));
  await expect(page.locator(".market .price small").first()).toHaveText(`+${(pays - ladder[0]).toLocaleString("en-GB")}`);
});

test("one tap drives a quiet turn, nearer to the tour's next stop", async ({ page }) => {
  const isFar = (view, game) => startOf(view.round)(view) && view.round > 2 && view.turn === 0 && game.tour(0).stops[0]?.turns > 2;
  await sitDown(page, position({ ...two, edition: { ...edition, roads: edition.roads.map((road) => ({ ...road, chance: [] })) } }, isFar));
  const stepsLeft = () => withStoredGame(page, (game) => game.tour(0).steps);
  const before = await stepsLeft();
  await button(page, "Drive on").click();
  await expectStage(page, "curtain");
  expect((await storedView(page)).turn).toBe(1);
  expect(await stepsLeft()).toBeLessThan(before);
});

test("the help goes off for one person, and stays off after a reload", async ({ page }) => {
  await sitDown(page, position(two, startOf(3)));
  await button(page, "Menu").click();
  await button(page, "Places and help").click();
  await page.getByLabel("Tour for Jana").uncheck();
  await expect(page.getByLabel("Tour for Petr")).toBeChecked();
  await page.reload();
  await page.locator("[data-next]").click();
  await expectStage(page, "deciding");
  await expect(page.locator(".tour, .drive-on")).toHaveCount(0);
});

test("a limit bids for its owner against a rival, and no higher", async ({ page }) => {
  await sitDown(page, position({ ...two, rules: { ...two.rules, deck: "full" } }, (view) => view.auction?.step === 1));
  const { leader } = (await storedView(page)).auction;
  await page.locator(".bidder").nth(1 - leader).getByRole("button", { name: /peek/ }).click();
  await page.locator(".limit").nth(2).click();
  await expect(page.locator(".limit, .auction-hand")).toHaveCount(0);
  const bid = (step) => page.locator(`.rung[data-seat='${leader}'][data-action='{"type":"bid","step":${step}}']`).click();
  await bid(3);
  await expect.poll(async () => (await storedView(page)).auction).toMatchObject({ leader: 1 - leader, step: 4 });
});

test("the race names who leads, and the finale gives everyone a distinction", async ({ page }) => {
  const isAhead = (view) => view.round > 5 && view.players[1].balance > view.players[0].balance;
  await showSave(page, position(two, isAhead));
  await caughtUp(page);
  await expect(page.locator(".race")).toContainText(/about \d+ rounds left/);
  await expect(page.locator(".race-leaders").first()).toHaveAccessibleName("Petr");

  await showSave(page, position(two, (view) => view.phase === "over"));
  await expect(page.locator("[data-result] .distinction")).toHaveText([/^The .+\.$/, /^The .+\.$/]);
});
