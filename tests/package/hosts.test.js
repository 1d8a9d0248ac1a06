// The packed package plays the same game wherever users put it. Their project is in hosts/.

import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { serve } from "../../scripts/lib/server.js";
import { ROOT, firstLogged, installPacked, run, scratchFolder } from "./support.js";

const folder = scratchFolder();
cpSync(join(ROOT, "tests/package/hosts"), folder, { recursive: true });
installPacked(folder);

const node = (...args) => run(folder, process.execPath, args).trim();
const expected = node("plain.js");
assert.match(expected, /Žofie 🚚.*"scores"/);

test("inside a Proxy, a deep one, and Vue's reactive, readonly and ref", () => {
  assert.deepEqual(node("proxies.js").split("\n"), Array(5).fill(expected));
});

test("in a worker thread", () => {
  assert.equal(node("worker.js"), expected);
});

test("under Jest with jsdom", () => {
  node("--experimental-vm-modules", "node_modules/jest/bin/jest.js", "--no-cache", "--no-watchman");
  assert.equal(readFileSync(join(folder, "jsdom.json"), "utf8"), expected);
});

test("where there is no TextDecoder to be had, the error says what to do", () => {
  const script = 'delete globalThis.TextDecoder; delete process.getBuiltinModule; await import("kamionem");';
  assert.throws(() => node("--input-type=module", "--eval", script), /copy both from node:util/);
});

test("through Vite, built and from its development server", async (t) => {
  const vite = await import(pathToFileURL(createRequire(join(folder, "plain.js")).resolve("vite")));
  const options = { root: folder, base: "./", logLevel: "error" };
  await vite.build(options);
  const built = await serve(join(folder, "dist"));
  const live = await vite.createServer({ ...options, server: { host: "127.0.0.1", port: 0 } });
  t.after(() => Promise.all([built.close(), live.close()]));
  await live.listen();
  for (const url of [built.url, live.resolvedUrls.local[0]]) assert.equal(await firstLogged(url), expected);
});
