// The package as its users get it: packed, and installed in an empty folder.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { buildSync } from "esbuild";

import init, { Game, defaultEdition, presets } from "../../pkg/kamionem.js";
import { serve } from "../../scripts/lib/server.js";
import { ROOT, firstLogged, inRotation, installPacked, playOn, run, scratchFolder, variedSetups } from "./support.js";

const folder = scratchFolder();
const write = (name, text) => writeFileSync(join(folder, name), text);

write("package.json", '{ "type": "module" }');
installPacked(folder);

const readme = readFileSync(join(folder, "node_modules/kamionem/README.md"), "utf8");
const [example, ...otherExamples] = [...readme.matchAll(/```(?:js|ts)\n(.*?)```/gs)].map(([, code]) => code);
write("example.js", example);

function playInNode() {
  write("json.js", "console.log = (value) => process.stdout.write(JSON.stringify(value));");
  return JSON.parse(run(folder, process.execPath, ["--import=./json.js", "example.js"]));
}

async function playInBrowser(t, html) {
  write("index.html", `<!doctype html><link rel="icon" href="data:,">${html}`);
  const site = await serve(folder);
  t.after(() => site.close());
  return firstLogged(site.url);
}

function typeCheck(source, ...options) {
  write("user.ts", source);
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  return run(folder, process.execPath, [tsc, "--strict", "--noEmit", ...options, "user.ts"]);
}

test("the manual's example plays a game in Node", () => {
  const { scores, winners } = playInNode();
  assert.equal(scores.length, 2);
  assert.equal(scores[winners[0]], Math.max(...scores));
});

test("it plays the same game in a browser without a bundler", async (t) => {
  const imports = { kamionem: "./node_modules/kamionem/kamionem.js" };
  const html = `<script type="importmap">${JSON.stringify({ imports })}</script><script type="module" src="example.js"></script>`;
  assert.deepEqual(await playInBrowser(t, html), playInNode());
});

test("it plays the same game in a browser with a bundler", async (t) => {
  const options = { bundle: true, minify: true, format: "esm", outfile: join(folder, "bundle.js") };
  assert.deepEqual(buildSync({ entryPoints: [join(folder, "example.js")], ...options }).warnings, []);
  assert.deepEqual(await playInBrowser(t, '<script type="module" src="bundle.js"></script>'), playInNode());
});

test("the manual's examples pass tsc --strict", () => {
  assert.equal(typeCheck([example, ...otherExamples].join("\n"), "--target", "es2022", "--module", "nodenext"), "");
});

test("tsc refuses a misspelt action, field or option", () => {
  const source = `import { Game } from "kamionem";
    const game = new Game({ players: [], rules: { variant: "simpel" } });
    game.apply(0, { type: "end_trun" });
    game.apply(0, { type: "move", space: "praha" });
    game.view(null).result.scores;`;
  assert.throws(
    () => typeCheck(source),
    ({ message }) => message.match(/^\S+?\(\d+/gm).join() === "user.ts(2,user.ts(3,user.ts(4,user.ts(5",
  );
});

test("the types have no `any`, and describe real values exactly", async () => {
  for (const name of ["kamionem.d.ts", "types.d.ts"]) {
    const declarations = readFileSync(join(folder, "node_modules/kamionem", name), "utf8");
    assert.doesNotMatch(declarations.replace(/\/\*.*?\*\//gs, ""), /\b(any|unknown|bigint)\b/);
  }

  await init();
  const samples = new Map();
  const sample = (type, kind, value) => samples.set(`${type} ${kind}`, `(${JSON.stringify(value)}) satisfies k.${type};`);
  const choose = (game, seat, count) => {
    const [view, action] = [game.view(seat), inRotation(game, seat, count)];
    sample("View", `${view.phase} ${Boolean(view.faces)}`, view);
    sample("Action", action.type, action);
    return action;
  };
  for (const setup of variedSetups(8)) {
    const game = new Game(setup);
    sample("Setup", "", JSON.parse(game.save()).setup);
    for (const event of playOn(game, { choose })) sample("GameEvent", `${event.type} ${event.reason?.type}`, event);
    sample("View", "over", game.view(null));
  }
  sample("Preset[]", "", presets(4));
  sample("Edition", "", defaultEdition());
  assert.equal(typeCheck(['import type * as k from "kamionem";', ...samples.values()].join("\n")), "");
});
