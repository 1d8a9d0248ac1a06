import { writeFileSync } from "node:fs";

import { expect, test } from "@jest/globals";

import { play } from "./play.js";

test("a game plays under jsdom", async () => {
  expect(navigator.userAgent).toContain("jsdom");
  writeFileSync("jsdom.json", JSON.stringify(await play()));
}, 120_000);
