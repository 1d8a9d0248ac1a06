// From a caller's value to JSON text.

import { classOf, describe, refusal } from "./errors.js";

// Both lie far beyond the largest setup, and stop cycles and values that unfold without end.
const MAX_DEPTH = 16;
const MAX_SIZE = 4_000_000;

/** What a value counts towards the size, beside its characters. */
const VALUE_SIZE = 16;

const NEEDS_NO_ESCAPE = /^[\w-]*$/;
const LONE_SURROGATE = /\p{Surrogate}/u;

/**
 * Like `JSON.stringify`, but refuses what that would quietly change or drop: `NaN`, a `Map`, a function.
 * A field that is `undefined` counts as left out.
 * @param {unknown} value
 * @param {"invalid_setup" | "invalid_action"} code
 */
export function toJson(value, code) {
  const writer = new Writer();
  try {
    return writer.write(value);
  } catch (cause) {
    const path = writer.path.map((key) => (typeof key === "number" ? `[${key}]` : `.${key.slice(0, 80)}`));
    const fault = {
      path: path.join("").replace(/^\./, ""),
      message: cause instanceof Unfit ? cause.message : "reading this value threw an error",
    };
    const message = fault.path ? `${fault.path}: ${fault.message}` : fault.message;
    throw Object.assign(refusal(code, message, cause instanceof Unfit ? {} : { cause }), { faults: [fault] });
  }
}

class Unfit extends Error {}

class Writer {
  /**
   * The way to the value being written.
   * @type {(string | number)[]}
   */
  path = [];
  #size = 0;

  /**
   * @param {unknown} value
   * @returns {string}
   */
  write(value) {
    this.#size += VALUE_SIZE + (typeof value === "string" ? value.length : 0);
    if (this.#size > MAX_SIZE) throw new Unfit("the input is far larger than any that is valid");
    if (this.path.length > MAX_DEPTH) throw new Unfit(`nested deeper than ${MAX_DEPTH} levels, or contains itself`);

    if (typeof value === "string") {
      if (NEEDS_NO_ESCAPE.test(value)) return `"${value}"`;
      if (LONE_SURROGATE.test(value)) throw new Unfit("the text is cut in the middle of a character");
      return JSON.stringify(value);
    }
    if (value === null || typeof value === "boolean" || Number.isFinite(value)) return String(value);
    if (Array.isArray(value)) return this.#list(value);
    if (classOf(value) === "Object") return this.#object(Object(value));
    throw new Unfit(`expected plain data, found ${describe(value)}`);
  }

  /** @param {unknown[]} list */
  #list(list) {
    let items = "";
    for (let index = 0; index < list.length; index++) {
      this.path.push(index);
      items += `,${this.write(list[index])}`;
      this.path.pop();
    }
    return `[${items.slice(1)}]`;
  }

  /** @param {Record<string, unknown>} object */
  #object(object) {
    let fields = "";
    for (const key of Object.keys(object)) {
      this.path.push(key);
      const [name, value] = [this.write(key), object[key]];
      if (value !== undefined) fields += `,${name}:${this.write(value)}`;
      this.path.pop();
    }
    return `{${fields.slice(1)}}`;
  }
}
