import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import Ajv from "ajv";

import init, { Game, defaultEdition } from "../../pkg/kamionem.js";
import { europe, example, largest } from "../browser/support/editions.js";
import { playOn, players } from "./support.js";

await init();

const schema = JSON.parse(readFileSync(new URL("../../editions/edition.schema.json", import.meta.url), "utf8"));
const fitsSchema = new Ajv().compile(schema);

/** The engine's faults that depend on more than one value, which a schema cannot see. */
const BEYOND_A_SCHEMA = new RegExp(
  [
    ": no (city|space|city or junction) '",
    "is used twice",
    "cannot be reached",
    "already have a road",
    "higher than the one before",
    "the map has \\d+ spaces",
    "players need \\d+ contracts",
    "roads\\[\\d+\\]\\.chance(\\[\\d+\\]: must be from 1 to|: has \\d+ entries)",
  ].join("|"),
);

const ODD_VALUES = [
  ...[-1_000_100, -1_000_000, -181, -100, -91, -1, 0, 0.5, 1, 2, 6, 7, 90, 150, 180, 1025, 10_000, 10_001, 1_000_000, 1_000_100],
  ...["", " ", "x", "X", "ne", "miss_turn", "x".repeat(100), "x".repeat(101), "x".repeat(1000), "x".repeat(1001)],
  ...[true, [], [1], [1, 2], {}, { cs: "x" }, { en: " " }],
];

function faults(edition) {
  try {
    new Game({ players: players(2), seed: 1, edition }).free();
    return [];
  } catch (error) {
    return error.message.split("\n");
  }
}

/** Changes one thing in `parent` at a time, yields where, and changes it back. */
function* mutate(parent, path = "") {
  for (const [key, value] of Object.entries(parent)) {
    for (const odd of ODD_VALUES) {
      parent[key] = odd;
      yield `${path}/${key} = ${JSON.stringify(odd).slice(0, 20)}`;
    }
    if (!Array.isArray(parent)) {
      delete parent[key];
      yield `${path}/${key} left out`;
    }
    parent[key] = value;
    if (typeof value === "object") yield* mutate(value, `${path}/${key}`);
  }
  const extra = Array.isArray(parent) ? parent.length : "extra";
  parent[extra] = Array.isArray(parent) ? parent[0] : 1;
  yield `${path}/${extra} added`;
  if (Array.isArray(parent)) parent.pop();
  else delete parent.extra;
}

test("the schema and the engine accept the built-in edition, the manual's and the largest", () => {
  for (const edition of [europe(), defaultEdition(), example(), largest()]) {
    assert.ok(fitsSchema(edition), JSON.stringify(fitsSchema.errors));
    assert.deepEqual(faults(edition), []);
  }
});

test("the manual's example plays to its end", () => {
  const game = new Game({ players: players(2), seed: 1, edition: example() });
  playOn(game);
  assert.equal(game.view(null).phase, "over");
});

test("the schema and the engine agree on every single change to an edition", () => {
  const edition = { ...example(), $schema: "edition.schema.json", standstillRounds: 30 };
  edition.roads[0].ferry = true;
  edition.chance.push(
    { id: "n4", text: "Wait.", effect: { type: "miss_turn" } },
    { id: "n5", text: "Go.", effect: { type: "go_to", city: "brno" } },
  );
  const verdicts = new Set();
  for (const change of mutate(edition)) {
    const [fits, found] = [fitsSchema(edition), faults(edition)];
    verdicts.add(fits);
    if (fits) assert.deepEqual(found.filter((fault) => !BEYOND_A_SCHEMA.test(fault)), [], change);
    else assert.notDeepEqual(found, [], change);
  }
  assert.equal(verdicts.size, 2);
});
