// The game screen at its most crowded, in every stage and with every dialog.

import { FULL, SIZES, expect, expectAccessible, expectTidy, test } from "./support/index.js";
import { LONG_NAMES, action, expectStage, hoard, people, position, showSave, sitDown } from "./support/game-screen.js";

const six = { players: people(...LONG_NAMES) };
const eightInHand = (view) => view.phase === "before_roll" && view.players[0].handSize === 8;
const lateAnd = (phase) => (view) => view.round > 4 && view.phase === phase;
const hasChoice = (phase) => (view, game) => lateAnd(phase)(view) && game.legalActions(view.turn).length > 2;
const tool = (page, icon) => page.locator(`.toolbar button:has([href='#icon-${icon}'])`);

/** Each brings the page to one or more screens, and calls `check` on each. */
const tours = {
  async "placing a lorry"(page, check) {
    await sitDown(page, position(six, (view) => view.turn === 5));
    await check();
  },

  async "eight contracts in a hand"(page, check) {
    await showSave(page, position(six, eightInHand, hoard(8)));
    await expectStage(page, "curtain");
    await page.locator("[data-next]").click();
    await expect(page.locator(".hand .note")).toHaveCount(8);
    await check();
    await page.locator(".market .note").first().click();
    await page.locator(".side-tabs button").nth(1).dispatchEvent("click");
    await check();
  },

  async "the curtain and the stops, late in a game"(page, check) {
    await showSave(page, position(six, hasChoice("move")));
    await check();
    await page.locator("[data-next]").click();
    await page.locator(".side-tabs button").first().dispatchEvent("click");
    await check();
  },

  async "a contract aboard"(page, check) {
    await sitDown(page, position(six, (view) => view.phase === "before_roll" && view.players[view.turn].crates > 0));
    await expect(page.locator(".hand .stamp").first()).toBeAttached();
    await check();
  },

  async "an auction, and a peek in it"(page, check) {
    await sitDown(page, position(six, (view) => view.phase === "auction" && view.players[0].handSize === 7, hoard(8)));
    await expectStage(page, "auction");
    await check();
    await page.locator(".bidder button:has([href='#icon-eye'])").first().click();
    await check();
  },

  async "two dice, and a market with empty places"(page, check) {
    const rules = { twoDice: true, refill: "on_delivery" };
    await sitDown(page, position({ ...six, rules }, (view) => lateAnd("die")(view) && view.faces[0] !== view.faces[1]));
    await page.locator(".side-tabs button").nth(1).dispatchEvent("click");
    await check();
  },

  async "a real die without a heading"(page, check) {
    await sitDown(page, position({ ...six, dice: "table", rules: { pointFirst: false } }, lateAnd("before_roll")));
    await check();
  },

  async "an auction against computers"(page, check) {
    const players = LONG_NAMES.map((name, seat) => ({ name, computer: seat === 0 ? undefined : "easy" }));
    await sitDown(page, position({ players }, (view) => view.auction !== null && view.toAct.includes(0)));
    await expectStage(page, "auction");
    await check();
  },

  async "a table die, lying flat"(page, check) {
    await sitDown(page, position({ ...six, dice: "table", hands: "flat" }, lateAnd("die")));
    await check();
  },

  async "four edges, with a peek in a turn and in an auction"(page, check) {
    const four = { players: people(...LONG_NAMES.slice(0, 4)), hands: "flat" };
    for (const moment of [(view) => view.phase === "before_roll" && view.turn === 1, (view) => view.auction?.step === 2]) {
      await sitDown(page, position(four, moment));
      await check();
      await page.locator(".station-peek").first().click();
      await check();
    }
  },

  async "a chance card"(page, check) {
    const drawsNext = (view, game) => view.phase === "move" && game.legalActions(view.turn).length === 1 && draws(game);
    const draws = (game) => {
      const copy = game.constructor.load(game.save());
      const [seat] = copy.toAct();
      const events = copy.apply(seat, copy.legalActions(seat)[0]);
      copy.free();
      return events.some(({ type }) => type === "chance_drawn");
    };
    await sitDown(page, position(six, drawsNext));
    await expect(page.locator(".chance-card")).toBeVisible();
    await check();
  },

  async "the dialogs"(page, check) {
    await sitDown(page, position(six, lateAnd("before_roll")));
    for (const opener of [...["menu", "ledger", "log"].map((icon) => tool(page, icon)), page.locator(".haulier").first()]) {
      await opener.click();
      await check();
      await page.keyboard.press("Escape");
    }
  },

  async "the dialogs of the menu"(page, check) {
    await sitDown(page, position({ ...six, hands: "flat" }, lateAnd("before_roll")));
    for (const icon of ["map", "eye", "flag", "undo", "export", "settings"]) {
      await tool(page, "menu").click();
      await page.locator(`dialog button:has([href='#icon-${icon}'])`).click();
      await check();
      await page.keyboard.press("Escape");
    }
  },

  async "trailers and an offer"(page, check) {
    await sitDown(page, position(six, (view) => view.players[0].trailers.length > 0, (view) =>
      view.phase === "before_roll" ? { type: "buy_trailer", size: 4 } : undefined));
    await tool(page, "trailer").click();
    await check();
    await action(page, { type: "offer_trailer" }).click();
    await expectStage(page, "offer");
    await check();
  },

  async "the standings"(page, check) {
    await showSave(page, position({ ...six, rules: { fine: 500 } }, (view) => view.phase === "over"));
    await expect(page.locator("[data-result]")).toBeVisible();
    await check();
  },
};

for (const locale of ["cs", "en-GB"]) {
  test.describe(locale, () => {
    test.use({ locale });
    for (const [name, tour] of Object.entries(tours)) {
      test(`${name} fits every screen and passes axe`, async ({ page }) => {
        await tour(page, async () => {
          await expectTidy(page, { pans: ".map-layer" });
          if (FULL || locale === "cs") await expectAccessible(page);
        });
      });
    }
  });
}

test("four stops show on a phone without scrolling", async ({ page }) => {
  await page.setViewportSize(SIZES.phone);
  const children = { players: people("Jana", "Petr"), rules: { variant: "simple", pointFirst: false } };
  await sitDown(page, position(children, (view, game) => view.phase === "move" && game.legalActions(view.turn).length === 4));
  await expect(page.locator(".dock .course")).toHaveCount(4);
  expect(await page.locator(".dock-buttons").evaluate((row) => row.scrollHeight - row.clientHeight)).toBe(0);
});
