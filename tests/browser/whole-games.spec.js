// Games played to their standings by mouse, by touch and by keyboard.

import { FULL, controls, engine, expect, play, press, storedSave, test } from "./support/index.js";
import { caughtUp } from "./support/pace.js";
import { people, position, showSave, storedView } from "./support/game-screen.js";

const deck = FULL ? "short" : 2;
const unplaced = (setup) => position(setup, () => true);

/** Chooses what a sensible driver would, from among the buttons that show. */
async function sensibly(page, offered) {
  const game = (await engine()).Game.load(await storedSave(page));
  const seat = game.toAct().find((seat) => game.view(null).players[seat].computer === null);
  const wish = seat === undefined ? undefined : game.botAction(seat, "easy", 1);
  game.free();
  const is = (wanted) => (action) => JSON.stringify(action) === JSON.stringify(wanted);
  const usual = ({ type }) => ["roll", "end_turn", "pass"].includes(type);
  return { wish, choice: offered.find(is(wish)) ?? offered.find(usual) ?? offered[0] };
}

/** Plays to the end, and resolves to the kind of each press. `reach` presses what a selector finds. */
async function playSensibly(page, reach, { afterPress, usesMap = true } = {}) {
  const presses = [];
  const press = async (selector, kind) => {
    await reach(selector);
    await caughtUp(page);
    presses.push(kind);
    await afterPress?.(presses);
  };
  for (;;) {
    const { over, next, actions } = await controls(page);
    if (over) return presses;
    if (next) {
      await press("[data-next]", (await page.locator("dialog").count()) > 0 ? "dialog" : "next");
      continue;
    }
    if (["place", "detour"].includes(actions[0].type)) {
      await press(".dock .primary", "pick");
      continue;
    }
    const { wish, choice } = await sensibly(page, actions);
    const opening = `[data-action='${JSON.stringify(wish)}']`;
    if (wish?.type === "open" && choice.type !== "open") {
      await press(`.market [data-contract='${wish.contract}']`, "select");
      await press(opening, "open");
    } else {
      const plays = `[data-action='${JSON.stringify(choice)}']`;
      const hasButton = (await page.locator(`button[data-seat]${plays}`).count()) > 0;
      if (!hasButton && !usesMap) await press(".dock-buttons > :last-child", "list");
      await press(hasButton || !usesMap ? `${hasButton ? "" : "dialog "}button[data-seat]${plays}` : plays, choice.type);
    }
  }
}

const click = (page) => (selector) => page.locator(selector).locator("visible=true").first().click();

/** Computers may take a button away between the look and the press. */
const scripted = (page) => (selector) => page.evaluate((selector) => document.querySelector(selector)?.click(), selector);

async function expectTrueStandings(page) {
  const { result, players } = await storedView(page);
  const rows = await page.locator("[data-result] li").allInnerTexts();
  for (const [seat, { name }] of players.entries()) {
    const score = result.scores[seat].toLocaleString("en-GB").replace("-", "−");
    expect(rows.find((row) => row.includes(name))).toContain(`${score}\u00a0HP`);
  }
  return result;
}

/** A turn is ordinary if it has only a roll, a stop and an end, with no load, card or auction. */
function tapsPerTurn(presses) {
  const turns = [[]];
  for (const [index, kind] of presses.entries()) {
    const startsTurn = kind === "next" || (kind === "roll" && presses[index - 1] !== "next");
    if (startsTurn) turns.push([]);
    turns.at(-1).push(kind);
  }
  const isOrdinary = (turn) => turn.includes("roll") && turn.every((kind) => ["next", "roll", "move", "end_turn"].includes(kind));
  const ordinary = turns.filter(isOrdinary).map((turn) => turn.length);
  const rolls = presses.filter((kind) => kind === "roll").length;
  const mean = (sum, count) => (sum / count).toFixed(2);
  const summary = `${mean(ordinary.reduce((a, b) => a + b), ordinary.length)} taps an ordinary turn, ${mean(presses.length, rolls)} over all ${rolls} rolls`;
  return { most: Math.max(...ordinary), summary };
}

for (const [variant, hands, mostTaps] of [
  ["anytime", "passed", 4],
  ["simple", "open", 3],
  ["anytime", "open", 3],
  ["arrival", "passed", 4],
].slice(0, FULL ? undefined : 1)) {
  test(`${variant} with hands ${hands} is played to its standings, at most ${mostTaps} taps a turn`, async ({ page }) => {
    await showSave(page, unplaced({ players: people("Jana", "Petr"), hands, rules: { variant, deck } }));
    const { most, summary } = tapsPerTurn(await playSensibly(page, click(page)));
    console.log(`${variant}, hands ${hands}: ${summary}`);
    expect(most).toBeLessThanOrEqual(mostTaps);
    expect((await expectTrueStandings(page)).ending).not.toBe("standstill");
  });
}

for (const id of ["standard", "express"]) {
  test(`the ${id} game is played to its standings`, async ({ page }) => {
    const { rules } = (await engine()).presets(2).find((preset) => preset.id === id);
    const players = [...people("Jana"), { name: "Robot", computer: "normal" }];
    await showSave(page, unplaced({ players, rules: FULL ? rules : { ...rules, deck: 6 } }));
    await playSensibly(page, scripted(page), { usesMap: false });
    expect((await expectTrueStandings(page)).ending).not.toBe("standstill");
  });
}

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 820, height: 1180 } });

  test("a whole game needs nothing but taps, on the map too", async ({ page }) => {
    await showSave(page, unplaced({ players: people("Jana", "Petr"), hands: "open", rules: { deck } }));
    const tap = async (selector) => {
      const onMap = page.locator(`.map ${selector.replace("button[data-seat]", "")}`);
      const target = (await onMap.count()) > 0 ? onMap : page.locator(selector).locator("visible=true");
      await target.first().tap();
    };
    await playSensibly(page, tap);
    await expectTrueStandings(page);
  });

  test("taps at random reach the standings with a real die, lying flat", async ({ page }) => {
    const edition = { ...(await engine()).defaultEdition(), standstillRounds: 6 };
    await showSave(page, unplaced({ players: people("Jana", "Petr"), hands: "flat", dice: "table", edition }));
    await play(page, { by: press.touch });
    await expectTrueStandings(page);
  });
});

test("a whole game needs nothing but the keyboard, and the focus is never lost", async ({ page }) => {
  await showSave(page, unplaced({ players: people("Jana", "Petr"), rules: { deck: FULL ? 6 : 2 } }));
  /** Which way the target lies from the focus, or null if it has it. */
  const keyTowards = (selector) =>
    page.evaluate((selector) => {
      const focused = document.activeElement;
      if (focused.matches(selector)) return null;
      const target = [...document.querySelectorAll(selector)].find((element) => element.checkVisibility());
      return focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
    }, selector);
  const type = async (selector) => {
    for (let key, tabs = 0; (key = await keyTowards(selector)); tabs++) {
      expect(tabs, `Tab reaches ${selector}`).toBeLessThan(60);
      await page.keyboard.press(key);
    }
    await page.keyboard.press("Enter");
    // After another key, the next Enter is no echo of this one.
    await page.keyboard.press("Shift");
    await expect(page.locator(":is(.game, dialog) :focus")).toHaveCount(1);
  };
  await playSensibly(page, type, { usesMap: false });
  await expectTrueStandings(page);
});

test("one person plays a whole game against five computers, with a reload in the middle", async ({ page }) => {
  const computers = ["easy", "normal", "hard", "normal", "easy"].map((computer, index) => ({ name: `Robot ${index}`, computer }));
  await showSave(page, unplaced({ players: [...people("Jana"), ...computers], rules: { deck } }));
  let wasReloaded = false;
  const reloadOnce = async (presses) => {
    if (presses.length !== 20) return;
    await page.reload();
    await expect(page.locator(".game")).toHaveAttribute("data-stage", "paused");
    wasReloaded = true;
  };
  await playSensibly(page, scripted(page), { afterPress: reloadOnce, usesMap: false });
  expect(wasReloaded).toBe(true);
  await expectTrueStandings(page);
  const { players } = await storedView(page);
  expect(players.slice(1).every(({ deliveries }) => deliveries > 0)).toBe(true);
});
