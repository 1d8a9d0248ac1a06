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
  return `a value of type ${typeof value}`;
}
