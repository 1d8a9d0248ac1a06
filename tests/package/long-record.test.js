import assert from "node:assert/strict";
import { test } from "node:test";

import init, { Game } from "../../pkg/kamionem.js";
import { initWithMemory, playOn, players } from "./support.js";

const memory = await initWithMemory(init);

/** The save of a game in which two players haggle until no entry is left but the one for finishing. */
function fullSave() {
  const game = new Game({ players: players(2), seed: 1 });
  playOn(game, { limit: 2 });
  game.apply(0, { type: "buy_trailer", size: 4 });
  const save = JSON.parse(game.save());
  const offer = { seat: 0, action: { type: "offer_trailer", size: 4, seller: 0, buyer: 1, price: 0 } };
  while (save.log.length < 199_999) save.log.push(offer, { seat: 1, action: { type: "decline" } });
  return JSON.stringify(save);
}

const save = fullSave();
const game = Game.load(save);

// Each growth of the memory costs more than the last, so a load that hoards is no longer linear.
test("the longest record loads in a small multiple of its file's size", () => {
  assert.ok(memory.buffer.byteLength < 6 * save.length, `${memory.buffer.byteLength} bytes for ${save.length}`);
});

test("a full record offers no action, and can still be ended", () => {
  assert.deepEqual(game.legalActions(0), []);
  assert.throws(() => game.botAction(0, "easy", 1), { code: "record_full" });
  assert.throws(() => game.apply(0, { type: "buy_trailer", size: 4 }), { code: "record_full" });
  assert.deepEqual(game.finish(), [{ type: "ended", ending: "agreed" }]);
});
