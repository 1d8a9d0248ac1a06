import assert from "node:assert/strict";
import { test } from "node:test";

import init, { Game, defaultEdition, presets } from "../../pkg/kamionem.js";
import { playOn, players } from "./support.js";

await init();

function startedGame() {
  const game = new Game({ players: players(3), seed: 5 });
  playOn(game, { limit: 3 });
  return game;
}

function assertRefused(call, code, message = /./) {
  assert.throws(call, (error) => {
    assert.ok(error instanceof Error);
    assert.equal(error.code, code);
    assert.match(error.message, message);
    return true;
  });
}

const cycle = { type: "pass" };
cycle.self = cycle;
const revoked = Proxy.revocable({}, {});
revoked.revoke();
const doubling = Array.from({ length: 12 }).reduce((inner) => Array(50).fill(inner), 1);
const ODD_VALUES = [NaN, Infinity, 0.5, -1, 1e300, 1n, "0", "", true, Symbol(), () => 0, [], [0], {}, new Map(), new Date(0)];
const ENDLESS_VALUES = [cycle, doubling, Array(2 ** 32 - 1), "x".repeat(2 ** 24), revoked.proxy];

test("a seat is a whole number of this game's", () => {
  const game = startedGame();
  const [before, [action]] = [game.save(), game.legalActions(0)];
  for (const seat of [...ODD_VALUES, revoked.proxy, 3, 256, 2 ** 32]) {
    assertRefused(() => game.view(seat), "no_such_seat", /^seat: /);
    assertRefused(() => game.legalActions(seat), "no_such_seat");
    assertRefused(() => game.apply(seat, action), "no_such_seat");
  }
  for (const seat of [null, undefined]) assertRefused(() => game.apply(seat, action), "no_such_seat");
  assert.equal(game.save(), before);
});

test("a malformed action names its fault and changes nothing", () => {
  const game = startedGame();
  const before = game.save();
  const [contract] = game.view(null).market;
  for (const value of [...ODD_VALUES, ...ENDLESS_VALUES, null, undefined]) {
    assertRefused(() => game.apply(0, value), "invalid_action");
    assertRefused(() => game.apply(0, { type: "open", contract, step: value }), "invalid_action", /^step/);
  }
  assertRefused(() => game.apply(0, { type: "rol" }), "invalid_action", /'rol' is not one of/);
  assertRefused(() => game.apply(0, { type: "open", contract, step: 1, stpe: 2 }), "invalid_action", /^stpe: unknown/);
  assertRefused(() => game.apply(0, JSON.parse('{"type":"pass","__proto__":{}}')), "invalid_action", /^__proto__/);
  assertRefused(() => game.apply(0, { type: "roll", heading: NaN }), "invalid_action", /^heading: .*NaN/);
  assert.equal(game.save(), before);
});

test("an illegal action has the rule's code and figures", () => {
  const game = startedGame();
  const [contract] = game.view(null).market;
  assertRefused(() => game.apply(1, { type: "end_turn" }), "not_to_act");
  assertRefused(() => game.apply(0, { type: "end_turn" }), "wrong_phase");
  game.apply(0, { type: "open", contract, step: 2 });
  assert.throws(() => game.apply(1, { type: "bid", step: 1 }), { code: "bid_too_low", present: 2 });
});

test("a computer needs a level, a seed and a seat that may act", () => {
  const game = startedGame();
  for (const value of [...ODD_VALUES, null, undefined, 2 ** 32]) {
    assertRefused(() => game.botAction(value, "easy", 1), "no_such_seat");
    assertRefused(() => game.botAction(0, value, 1), "invalid_level", /^level: /);
    assertRefused(() => game.botAction(0, "easy", value), "invalid_seed", /^seed: /);
  }
  assertRefused(() => game.botAction(1, "easy", 1), "not_to_act");
  game.finish();
  assertRefused(() => game.botAction(0, "easy", 1), "game_over");
});

test("a faulty setup lists every fault with its path", () => {
  for (const value of [...ODD_VALUES, ...ENDLESS_VALUES, null, undefined]) {
    assertRefused(() => new Game(value), "invalid_setup");
  }
  for (const seed of [...ODD_VALUES, 2 ** 32]) {
    assertRefused(() => new Game({ players: players(2), seed }), "invalid_setup", /^seed: /);
  }
  const halfATruck = "🚚".slice(0, 1);
  assertRefused(() => new Game({ players: [{ name: halfATruck }] }), "invalid_setup", /^players\[0\]\.name: /);

  const edition = defaultEdition();
  edition.contracts[2].to = "mnichov";
  assert.throws(
    () => new Game({ players: players(2), rules: { pointfirst: true }, edition }),
    ({ faults }) => faults.map(({ path }) => path).join() === "rules.pointfirst,edition.contracts[2].to",
  );
});

test("presets need a table that can play", () => {
  for (const count of [...ODD_VALUES, null, undefined, 1, 7]) assertRefused(() => presets(count), "invalid_setup", /^players: /);
  for (const edition of ODD_VALUES) assertRefused(() => presets(2, edition), "invalid_setup");
  const small = defaultEdition();
  small.contracts.length = 9;
  assertRefused(() => presets(3, small), "invalid_setup", /3 players need 10 contracts/);
});

test("a faulty save is refused", () => {
  const text = startedGame().save();
  for (const value of [...ODD_VALUES, null, undefined]) assertRefused(() => Game.load(value), "invalid_save");
  assertRefused(() => Game.load(new Blob([text])), "invalid_save", /the text or the bytes of a save, found .* Blob/);
  assertRefused(() => Game.load(JSON.stringify(defaultEdition())), "invalid_save", /an edition, not a saved game/);
  assertRefused(() => Game.load(Buffer.from(text.replace("Jana", "J\xe1chym"), "latin1")), "invalid_save", /not in UTF-8/);
  assertRefused(() => Game.load(text.slice(0, -20)), "invalid_save", /cut off/);
  assertRefused(() => Game.load(text.replace('"seat":1', '"seat":2')), "invalid_save", /^log\[1\]/);
  assertRefused(() => Game.load(" ".repeat(2 ** 27)), "invalid_save", /larger than the limit/);
});

test("a getter may throw, use the game or free it", () => {
  const game = startedGame();
  const withGetter = (get) => Object.defineProperty({}, "type", { get, enumerable: true });
  const cause = new Error("from the getter");
  const throwing = withGetter(() => {
    throw cause;
  });
  assert.throws(() => game.apply(0, throwing), { code: "invalid_action", cause });
  assertRefused(() => game.apply(0, withGetter(() => game.finish() && "pass")), "game_over");
  assertRefused(() => game.apply(0, withGetter(() => game.free() ?? "pass")), "freed");
});

test("a freed game says so, and may be freed again", () => {
  const game = startedGame();
  game.free();
  game.free();
  for (const method of ["save", "toAct", "legalActions", "view", "finish"]) assertRefused(() => game[method](0), "freed");
});
