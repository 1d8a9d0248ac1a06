import assert from "node:assert/strict";
import { test } from "node:test";

import init, { Game } from "../../pkg/kamionem.js";
import { FULL, initWithMemory, playOn, players } from "./support.js";

const memory = await initWithMemory(init);

const WARM_UP = 200;

function assertLevel(times, repeat) {
  for (let index = 0; index < WARM_UP; index++) repeat(index);
  const settled = memory.buffer.byteLength;
  for (let index = 0; index < times; index++) repeat(index);
  const growth = memory.buffer.byteLength - settled;
  assert.ok(growth <= 2 ** 19, `the module's memory grew by ${growth} bytes from ${settled}`);
}

test("memory stays level over ten thousand games", () => {
  assertLevel(10_000, (index) => {
    // The memory is as large as the longest game so far has needed, so the same deals come round
    // again. Any growth is then a leak.
    const seed = index % WARM_UP;
    const game = new Game({ players: players(2 + (seed % 5)), seed });
    playOn(game, { limit: FULL || index < WARM_UP ? Infinity : 20 });
    game.view(0);
    game.free();
  });
});

test("refused calls leak neither memory nor stack", () => {
  const game = new Game({ players: players(2) });
  assertLevel(30_000, () => {
    assert.throws(() => game.apply(0, { type: "pass" }), { code: "wrong_phase" });
    assert.throws(() => new Game({ players: [] }), { code: "invalid_setup" });
  });
});
