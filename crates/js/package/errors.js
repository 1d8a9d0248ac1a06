// Errors in the shape that ../src/refusal.rs gives the engine's.

/**
 * @param {import("./api.js").GameError["code"]} code
 * @param {string} message
 * @param {ErrorOptions} [options]
 */
export function refusal(code, message, options) {
  return Object.assign(new Error(message, options), { code });
}

/**
 * Names a value's kind, for a message.
 * @param {unknown} value
 */
export function describe(value) {
  if (value === null || value === undefined || typeof value === "number") return String(value);
  return `a value of type ${typeof value === "object" ? classOf(value) : typeof value}`;
}

/**
 * Such as `Map` or `ArrayBuffer`. Unlike `instanceof`, it holds for values from another frame or from a test's sandbox.
 * @param {unknown} value
 */
export function classOf(value) {
  try {
    return Object.prototype.toString.call(value).slice("[object ".length, -1);
  } catch {
    return "Proxy"; // A revoked one throws.
  }
}
