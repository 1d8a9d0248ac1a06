import assert from "node:assert/strict";
import { test } from "node:test";

import init, { Game, defaultEdition, editions, presets } from "../../pkg/kamionem.js";
import { FULL, ROOT, inRotation, playOn, players, run, variedSetups } from "./support.js";

test("nothing works before init, which may be called again", async () => {
  for (const call of [defaultEdition, editions, () => presets(2), () => new Game({ players: players(2) }), () => Game.load("{}")]) {
    assert.throws(call, { code: "not_initialised" });
  }
  await Promise.all([init(), init()]);
  const game = new Game({ players: players(2) });
  await init();
  assert.deepEqual(game.toAct(), [0]);
});

test("a seed gives the same game natively and in wasm", () => {
  const computers = ["easy", "normal", "hard"].map((computer) => ({ name: computer, computer }));
  const setups = [...variedSetups(FULL ? 84 : 12), { players: computers, seed: 9, rules: { deck: 6 } }];
  const input = setups.map((setup) => JSON.stringify(setup)).join("\n");
  const native = run(ROOT, "cargo", ["run", "--quiet", "--example", "native_twin"], { input }).trim().split("\n");
  setups.forEach((setup, index) => {
    const game = new Game(setup);
    const choose = (game, seat, count) => {
      const { computer } = setup.players[seat];
      return computer ? game.botAction(seat, computer, 1) : inRotation(game, seat, count);
    };
    const events = playOn(game, { choose });
    assert.deepEqual({ events, save: game.save() }, JSON.parse(native[index]));
  });
});

test("every value is plain data, which JSON keeps unchanged", () => {
  const assertPlain = (value) => assert.deepEqual(value, JSON.parse(JSON.stringify(value)));
  assertPlain(defaultEdition());
  for (const setup of variedSetups(4)) {
    const choose = (game, seat, count) => {
      assertPlain([game.view(seat), game.view(null), game.legalActions(seat)]);
      return inRotation(game, seat, count);
    };
    assertPlain(playOn(new Game(setup), { choose, limit: 300 }));
  }
});

test("a tour loads and then delivers each of the seat's contracts, by their ids", () => {
  const game = new Game({ players: players(2), seed: 3 });
  assert.deepEqual(game.tour(0), { stops: [], steps: 0, turns: 0 });
  playOn(game, { limit: 2 });
  const cards = defaultEdition().contracts.filter(({ id }) => game.view(1).players[1].hand.includes(id));
  const { stops } = game.tour(1);
  assert.equal(cards.length, 3);
  for (const { id, from, to } of cards) {
    const [loaded, delivered] = ["load", "deliver"].map((errand) => stops.findIndex((stop) => stop[errand].includes(id)));
    assert.deepEqual([stops[loaded].city, stops[delivered].city, loaded < delivered], [from, to, true]);
  }
  assert.throws(() => game.tour(2), { code: "no_such_seat" });
});

test("a view holds its own hand alone, and null where there is no value", () => {
  const game = new Game({ players: players(3), seed: 1 });
  const { phase, noEntry, detour, auction, result, players: [first] } = game.view(null);
  assert.deepEqual([phase, noEntry, detour, auction, result, first.space], ["place", null, null, null, null, null]);
  playOn(game, { limit: 3 });
  const handSizes = (seat) => game.view(seat).players.map(({ hand }) => hand && hand.length);
  assert.deepEqual(handSizes(1), [null, 3, null]);
  assert.deepEqual(handSizes(null), [null, null, null]);
});

test("an action leaves out a field that has no value", () => {
  const game = new Game({ players: players(2), seed: 1, rules: { pointFirst: false } });
  playOn(game, { limit: 2 });
  assert.deepEqual(game.legalActions(0).filter(({ type }) => type === "roll"), [{ type: "roll" }]);
  assert.ok(game.apply(0, { type: "roll", heading: undefined }).some(({ type }) => type === "rolled"));
});

test("changing a listed action changes no later list", () => {
  const game = new Game({ players: players(2) });
  game.legalActions(0)[0].type = "changed";
  assert.equal(game.legalActions(0)[0].type, "place");
});

test("the built-in edition, passed in, gives the same game", () => {
  const setup = { players: players(2), seed: 3 };
  defaultEdition().cities.length = 0;
  assert.equal(new Game({ ...setup, edition: defaultEdition() }).save(), new Game(setup).save());
});

test("Europe is the first of the editions", () => {
  assert.deepEqual(editions()[0], defaultEdition());
});

test("each preset gives its rules to a game, which plays to its end", () => {
  assert.deepEqual(presets(3).map(({ id }) => id), ["standard", "express", "classic", "children"]);
  assert.deepEqual(presets(3, defaultEdition()), presets(3));
  for (const { rules, hands } of presets(3)) {
    const game = new Game({ players: players(3), rules, hands, seed: 1 });
    playOn(game, { choose: (game, seat) => game.botAction(seat, "easy", 1) });
    assert.deepEqual([game.view(null).rules, game.view(null).phase], [rules, "over"]);
  }
});

test("two dice show in the view until one is kept", () => {
  const game = new Game({ players: players(2), seed: 7, rules: { twoDice: true, pointFirst: false } });
  playOn(game, { limit: 2 });
  assert.deepEqual(game.apply(0, { type: "roll" }), [{ type: "rolled_two", seat: 0, faces: [2, 1] }]);
  assert.deepEqual(game.view(null).faces, [2, 1]);
  assert.throws(() => game.apply(0, { type: "die", pips: 3 }), { code: "face_not_rolled" });
  assert.deepEqual(game.apply(0, { type: "die", pips: 2 }), [{ type: "rolled", seat: 0, pips: 2 }]);
  assert.equal(game.view(null).faces, null);
});

test("a loaded game goes on as the saved one does, from text or bytes", () => {
  const game = new Game({ players: players(4) });
  playOn(game, { limit: 150 });
  const text = game.save();
  const events = playOn(game);
  const { buffer } = new TextEncoder().encode(text);
  for (const file of [text, `\ufeff${text}\r\n`, buffer, new DataView(buffer), Buffer.from(text), Buffer.from(`\ufeff${text}`, "utf16le")]) {
    assert.deepEqual(playOn(Game.load(file)), events);
  }
});

test("finishing ends a game by agreement, once", () => {
  const game = new Game({ players: players(2) });
  playOn(game, { limit: 20 });
  assert.deepEqual(game.finish().at(-1), { type: "ended", ending: "agreed" });
  assert.equal(game.view(null).result.ending, "agreed");
  assert.deepEqual([game.toAct(), game.legalActions(0)], [[], []]);
  assert.throws(() => game.finish(), { code: "game_over" });
});
