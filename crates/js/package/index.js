// The package's entry. It checks what Rust cannot: the kinds of JavaScript values, and a game's lifetime.

import * as engine from "#bindings";

import { describe, refusal } from "./errors.js";
import { toJson } from "./json.js";

/** @import * as api from "./api.js" */

/** @type {Promise<void> | undefined} */
let starting;
let started = false;

/** @type {typeof api.default} */
export default function init() {
  return (starting ??= start());
}

// The module is part of this file, because no one way to find a second file suits Node, browsers and every bundler.
async function start() {
  const binary = atob(WASM);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  await engine.default({ module_or_path: await WebAssembly.compile(bytes) });
  started = true;
}

function startedEngine() {
  if (!started) throw refusal("not_initialised", "call `await init()` first");
  return engine;
}

/** @type {typeof api.defaultEdition} */
export function defaultEdition() {
  return startedEngine().defaultEdition();
}

/** Stands for the setup when `load` has made the game already. */
const LOADED = Symbol();

/** @implements {api.Game} */
export class Game {
  /** @type {engine.Game | undefined} */
  #inner;

  /**
   * @param {api.Setup | typeof LOADED} setup
   * @param {engine.Game} [loaded]
   */
  constructor(setup, loaded) {
    this.#inner = setup === LOADED ? loaded : new (startedEngine().Game)(toJson(setup, "invalid_setup"));
  }

  /** @param {string | Uint8Array} text */
  static load(text) {
    return new Game(LOADED, startedEngine().Game.load(saveBytes(text)));
  }

  save() {
    return this.#live().save();
  }

  toAct() {
    return this.#live().toAct();
  }

  /** @param {api.Seat} seat */
  legalActions(seat) {
    const shared = this.#live().legalActions(seatNumber(seat));
    return shared.map((action) => ({ ...action }));
  }

  /**
   * @param {api.Seat} seat
   * @param {api.Action} action
   */
  apply(seat, action) {
    // Reading the action may run the caller's code, which may free the game.
    const json = toJson(action, "invalid_action");
    return JSON.parse(this.#live().apply(seatNumber(seat), json));
  }

  /** @param {api.Seat | null} seat */
  view(seat = null) {
    return this.#live().view(seat === null ? null : seatNumber(seat));
  }

  /**
   * @param {api.Seat} seat
   * @param {api.Level} level
   * @param {number} seed
   */
  botAction(seat, level, seed) {
    if (typeof level !== "string") throw refusal("invalid_level", `level: expected a string, found ${describe(level)}`);
    if (typeof seed !== "number") throw refusal("invalid_seed", `seed: expected a number, found ${describe(seed)}`);
    return this.#live().botAction(seatNumber(seat), level, seed);
  }

  finish() {
    return this.#live().finish();
  }

  free() {
    this.#inner?.free();
    this.#inner = undefined;
  }

  #live() {
    if (!this.#inner) throw refusal("freed", "this game has been freed");
    return this.#inner;
  }
}

/** @param {unknown} seat */
function seatNumber(seat) {
  if (typeof seat !== "number") throw refusal("no_such_seat", `seat: expected a number, found ${describe(seat)}`);
  return seat;
}

/** @param {unknown} file */
function saveBytes(file) {
  if (typeof file !== "string" && !ArrayBuffer.isView(file)) {
    throw refusal("invalid_save", `expected the text of a save, found ${describe(file)}`);
  }
  // The module's memory never shrinks, so a file that it would refuse is not copied into it.
  const limit = engine.maxSaveSize();
  if ((typeof file === "string" ? file.length : file.byteLength) > limit) throw refusal("invalid_save", `the file is larger than the limit of ${limit} bytes`);
  if (typeof file === "string") return new TextEncoder().encode(file);
  return new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
}
