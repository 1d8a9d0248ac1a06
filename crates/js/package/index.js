// The package's entry. It checks what Rust cannot: the kinds of JavaScript values, and a game's lifetime.

import * as engine from "#bindings";

import { classOf, describe, refusal } from "./errors.js";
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

/** @type {typeof api.editions} */
export function editions() {
  return startedEngine().editions();
}

/** @type {typeof api.presets} */
export function presets(players, edition) {
  if (typeof players !== "number") throw refusal("invalid_setup", `players: expected a number, found ${describe(players)}`);
  const json = edition === undefined || edition === null ? undefined : toJson(edition, "invalid_setup");
  return startedEngine().presets(players, json);
}

/** Stands for the setup when `load` has made the game already. */
const LOADED = Symbol();

const UNWRAP = Symbol("unwrap");

/** @implements {api.Game} */
export class Game {
  /** @type {engine.Game | undefined} */
  #inner;

  // In a Proxy, such as Vue's `reactive` makes, `this` has no private fields. A function passes through it as it is.
  [UNWRAP] = () => this;

  /**
   * @param {api.Setup | typeof LOADED} setup
   * @param {engine.Game} [loaded]
   */
  constructor(setup, loaded) {
    this.#inner = setup === LOADED ? loaded : new (startedEngine().Game)(toJson(setup, "invalid_setup"));
  }

  /** @param {Parameters<typeof api.Game.load>[0]} text */
  static load(text) {
    return new Game(LOADED, startedEngine().Game.load(saveBytes(text)));
  }

  save() {
    return Game.#live(this).save();
  }

  toAct() {
    return Game.#live(this).toAct();
  }

  /** @param {api.Seat} seat */
  legalActions(seat) {
    const shared = Game.#live(this).legalActions(seatNumber(seat));
    return shared.map((action) => ({ ...action }));
  }

  /**
   * @param {api.Seat} seat
   * @param {api.Action} action
   */
  apply(seat, action) {
    // Reading the action may run the caller's code, which may free the game.
    const json = toJson(action, "invalid_action");
    return JSON.parse(Game.#live(this).apply(seatNumber(seat), json));
  }

  /** @param {api.Seat | null} seat */
  view(seat = null) {
    return Game.#live(this).view(seat === null ? null : seatNumber(seat));
  }

  /**
   * @param {api.Seat} seat
   * @param {api.Level} level
   * @param {number} seed
   */
  botAction(seat, level, seed) {
    if (typeof level !== "string") throw refusal("invalid_level", `level: expected a string, found ${describe(level)}`);
    if (typeof seed !== "number") throw refusal("invalid_seed", `seed: expected a number, found ${describe(seed)}`);
    return Game.#live(this).botAction(seatNumber(seat), level, seed);
  }

  /** @param {api.Seat} seat */
  tour(seat) {
    return Game.#live(this).tour(seatNumber(seat));
  }

  finish() {
    return Game.#live(this).finish();
  }

  free() {
    const game = this[UNWRAP]();
    game.#inner?.free();
    game.#inner = undefined;
  }

  /** @param {Game} game */
  static #live(game) {
    const inner = game[UNWRAP]().#inner;
    if (!inner) throw refusal("freed", "this game has been freed");
    return inner;
  }
}

/** @param {unknown} seat */
function seatNumber(seat) {
  if (typeof seat !== "number") throw refusal("no_such_seat", `seat: expected a number, found ${describe(seat)}`);
  return seat;
}

/** @param {unknown} file */
function saveBytes(file) {
  const content = typeof file === "string" ? file : asBytes(file);
  if (content === undefined) throw refusal("invalid_save", `expected the text or the bytes of a save, found ${describe(file)}`);
  // The module's memory never shrinks, so a file that it would refuse is not copied into it.
  const limit = engine.maxSaveSize();
  if (content.length > limit) throw refusal("invalid_save", `the file is larger than the limit of ${limit} bytes`);
  return typeof content === "string" ? new TextEncoder().encode(content) : content;
}

/** @param {unknown} value */
function asBytes(value) {
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  const isBuffer = ["ArrayBuffer", "SharedArrayBuffer"].includes(classOf(value));
  return isBuffer ? new Uint8Array(/** @type {ArrayBuffer} */ (value)) : undefined;
}
