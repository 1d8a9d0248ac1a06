// The bundler puts these in place of the globals. Jest's jsdom environment hides Node's, but leaves `process`.

/** @type {typeof globalThis & { process?: { getBuiltinModule?: (name: "node:util") => typeof globalThis } }} */
const host = globalThis;
const codecs = host.TextDecoder === undefined || host.TextEncoder === undefined ? host.process?.getBuiltinModule?.("node:util") : host;

if (!codecs) {
  throw new Error(
    "kamionem needs TextDecoder and TextEncoder. Use Node 20.16 or later, or copy both from node:util to globalThis before importing it",
  );
}

export const { TextDecoder, TextEncoder } = codecs;
