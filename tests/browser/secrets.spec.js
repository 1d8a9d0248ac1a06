// Two games that differ only in hidden cards must look the same, down to the last attribute.

import { SIZES, engine, expect, settle, test } from "./support/index.js";
import { action, expectStage, people, position, showSave } from "./support/game-screen.js";

const edition = (await engine()).defaultEdition();
const contracts = edition.contracts.map(({ id }) => id);
const chance = edition.chance.map(({ id }) => id);
const [SEATS, MARKET] = [3, [9, 10, 11, 12]];

/** The usual order, and one in which every card but those at the `kept` positions lies elsewhere. */
function twoOrders(kept) {
  const hidden = contracts.filter((_, index) => !kept.includes(index)).reverse();
  const other = contracts.map((id, index) => (kept.includes(index) ? id : hidden.shift()));
  return [
    { contracts, chance },
    { contracts: other, chance: chance.toReversed() },
  ];
}

/** Runs in the page: every element with its depth, its attributes and its own text. */
function readDom() {
  const read = (node, depth) => {
    if (node.nodeType !== Node.ELEMENT_NODE) return [node.textContent];
    const attributes = [...node.attributes].map(({ name, value }) => `${name}=${value}`).sort();
    return [[depth, node.localName, ...attributes].join(" "), ...[...node.childNodes].flatMap((child) => read(child, depth + 1))];
  };
  return read(document.querySelector("#app"), 0);
}

/** Runs `visit` on each of the two games, and resolves to the pages' markup at each `look()`. */
async function compare(browser, { kept, hands }, visit) {
  const seen = [];
  for (const order of twoOrders(kept)) {
    const context = await browser.newContext({ reducedMotion: "reduce", locale: "en-GB", viewport: { width: 1180, height: 820 } });
    const page = await context.newPage();
    const setup = { players: people("Jana", "Petr", "Eva"), hands, order };
    const place = (view, seat) => (view.phase === "place" ? { type: "place", space: start[seat] } : undefined);
    await showSave(page, position(setup, (view) => view.phase === "before_roll", place));
    const looks = [];
    await visit(page, async () => {
      await settle(page);
      looks.push(await page.evaluate(readDom));
    });
    seen.push(looks);
    await context.close();
  }
  return seen;
}

/** The first seat starts next to the origin of its first contract, where its hand matters most. */
const origin = edition.contracts[0].from;
const roads = edition.roads.filter(({ spaces }) => spaces > 0);
const fromOrigin = roads.find(({ from }) => from === origin);
const start = [fromOrigin, ...roads.filter((road) => road !== fromOrigin).slice(-2)].map(({ from, to }) => `${from}-${to}-1`);

const next = (page) => page.locator("[data-next]").click();

async function openAuction(page) {
  await page.locator(".market .note").first().click();
  await action(page, { type: "open" }).first().click();
  await expectStage(page, "auction");
}

test("passed round, the others' hands and the decks leave no trace", async ({ browser }) => {
  const [first, second] = await compare(browser, { kept: [0, 1, 2, ...MARKET], hands: "passed" }, async (page, look) => {
    for (let rival = 1; rival < SEATS; rival++) {
      await expectStage(page, "curtain");
      await look();
      await next(page);
      await expect(page.locator(".hand .note")).toHaveCount(3);
      await page.locator(".hand .note").first().click();
      await next(page);
    }
    await expectStage(page, "curtain");
    await look();
    await next(page);
    await expectStage(page, "deciding");
    await look();
    await openAuction(page);
    await expect(page.locator(".auction-hand, .hand")).toHaveCount(0);
    await look();
    await page.locator(".bidder button:has([href='#icon-eye'])").first().click();
    await page.locator(".auction-hand .note").first().click();
    await action(page, { type: "bid", step: 2 }, 1).click();
    await look();
  });
  expect(first).toHaveLength(6);
  expect(second).toEqual(first);
});

test("lying flat, not even one's own hand shows until one peeks", async ({ browser }) => {
  const [first, second] = await compare(browser, { kept: MARKET, hands: "flat" }, async (page, look) => {
    await look();
    await next(page);
    await expectStage(page, "dealt");
    await look();
    await next(page);
    await look();
    await action(page, { type: "roll", heading: origin }).click();
    await look();
    await page.locator(".station-peek").first().click();
    await look();
  });
  expect(second.slice(0, 4)).toEqual(first.slice(0, 4));
  expect(second[4]).not.toEqual(first[4]);
});

/** In the second round, with nothing bought yet, so that ending the turn is a choice. */
const afterAMove = position(
  { players: people("Jana", "Petr"), rules: { pointFirst: false } },
  (view) => view.round === 2 && view.phase === "after_move" && !view.mustLoad,
  (view) => ({ before_roll: { type: "roll" }, after_move: view.mustLoad ? undefined : { type: "end_turn" } })[view.phase],
);

test("a double tap on “End turn” cannot lift the next player's curtain", async ({ page }) => {
  await showSave(page, afterAMove);
  await next(page);
  for (const size of Object.values(SIZES)) {
    await page.setViewportSize(size);
    const endTurn = await action(page, { type: "end_turn" }).boundingBox();
    await action(page, { type: "end_turn" }).click();
    await expectStage(page, "curtain");
    const curtain = await page.locator("[data-next]").boundingBox();
    expect(curtain.y + curtain.height).toBeLessThanOrEqual(endTurn.y);
    await page.getByRole("button", { name: "Undo" }).click();
    await next(page);
  }
});

test("a hand stays hidden after an auction, an undo across turns and a reload", async ({ page }) => {
  const hand = page.locator(".hand .note");
  await showSave(page, afterAMove);
  await next(page);
  await expect(hand).not.toHaveCount(0);

  await action(page, { type: "end_turn" }).click();
  await next(page);
  await page.getByRole("button", { name: "Undo" }).click();
  await expectStage(page, "curtain");
  await expect(hand).toHaveCount(0);

  await next(page);
  await page.reload();
  await expectStage(page, "curtain");
  await expect(hand).toHaveCount(0);

  await next(page);
  await openAuction(page);
  await action(page, { type: "pass" }, 1).first().click();
  await expectStage(page, "curtain");
  await expect(hand).toHaveCount(0);
});
