// A tablet lying flat between four people.

import { engine, expect, test } from "./support/index.js";
import { expectStage, people, position, sitDown, storedView } from "./support/game-screen.js";

test.use({ hasTouch: true });

const four = { players: people("Jana", "Petr", "Eva", "Ota"), hands: "flat", rules: (await engine()).presets(4)[0].rules };
const thirdRound = (view) => view.round === 3 && view.turn === 1 && view.phase === "before_roll";
const station = (page, name) => page.getByRole("region", { name, exact: true });

async function middle(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Resolves to a function that says which fingers are now down, and where. */
async function fingers(page) {
  const devtools = await page.context().newCDPSession(page);
  return (type, ...points) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
}

test("each person's controls face them, and only the driver has any", async ({ page }) => {
  await sitDown(page, position(four, thirdRound));
  const turned = (name) => station(page, name).evaluate((one) => getComputedStyle(one.parentElement).rotate);
  expect(await Promise.all(["Jana", "Petr", "Eva", "Ota"].map(turned))).toEqual(["none", "90deg", "180deg", "-90deg"]);
  await expect(page.locator(".drive-on")).toHaveCount(1);
  await expect(station(page, "Petr").locator(".drive-on")).toBeVisible();
});

test("a peek shows one hand while it is held, or from one tap to the next", async ({ page }) => {
  await sitDown(page, position(four, thirdRound));
  const [peek, touch] = [station(page, "Eva").locator(".station-peek"), await fingers(page)];
  await touch("touchStart", await middle(peek));
  await expect(station(page, "Eva").locator(".tray")).toContainText(/Eva’s contracts/i);
  await touch("touchEnd");
  await expect(page.locator(".tray")).toHaveCount(0);

  await peek.tap();
  await expect(station(page, "Eva").locator(".tray")).toBeVisible();
  await station(page, "Jana").locator(".station-peek").tap();
  await expect(page.locator(".tray")).toHaveText([/Jana’s contracts/i]);
  await station(page, "Jana").locator(".station-peek").tap();
  await expect(page.locator(".tray")).toHaveCount(0);
});

test("two people pass with two fingers at once", async ({ page }) => {
  await sitDown(page, position(four, (view) => view.auction?.step === 1 && view.toAct.length === 3));
  await expectStage(page, "auction");
  const { toAct, players } = await storedView(page);
  const points = await Promise.all(toAct.slice(0, 2).map((seat) => middle(station(page, players[seat].name).locator(".pass"))));
  const touch = await fingers(page);
  await touch("touchStart", points[0]);
  await touch("touchStart", ...points);
  await touch("touchEnd");
  await expect.poll(async () => (await storedView(page)).toAct).toEqual(toAct.slice(2));
});

test("a person picks another edge, and keeps it over a reload", async ({ page }) => {
  await sitDown(page, position(four, thirdRound));
  await station(page, "Eva").locator(".station-owner").tap();
  await page.getByRole("group", { name: "Where Eva sits" }).getByLabel("Bottom").check();
  await page.reload();
  await expect(page.locator(".edge-bottom .station-owner bdi")).toHaveText(["Jana", "Eva"]);
  await expect(page.locator(".edge-top")).toHaveCount(0);
});
