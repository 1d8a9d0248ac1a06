// The crate as its users get it: by a git URL, from `cargo package`, and through `cargo install`.

import assert from "node:assert/strict";
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { crateVersion } from "../../scripts/lib/version.js";
import { FULL, ROOT, run, scratchFolder } from "./support.js";

const PROGRAM = `
use kamionem::{Game, Setup};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Game::new(Setup::new(["Jana", "Petr"]))?;
    while let Some(seat) = game.to_act().first() {
        let actions = game.view(Some(seat)).legal_actions();
        game.apply(seat, actions[actions.len() - 1])?;
    }
    println!("{} scores", game.view(None).outcome().ok_or("no outcome")?.scores.len());
    Ok(())
}`;

const scratch = scratchFolder();
const target = join(ROOT, "target/outside");
const env = { ...process.env, CARGO_TARGET_DIR: target, CARGO_PROFILE_DEV_DEBUG: "false" };
const cargo = (folder, ...args) => run(folder, "cargo", [...args, "--quiet"], { env });

/** A repository with the working tree's files, committed or not. */
function snapshotRepository() {
  const folder = join(scratch, "repository");
  const files = run(ROOT, "git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]).split("\0");
  for (const file of files.filter((file) => file && existsSync(join(ROOT, file)))) {
    cpSync(join(ROOT, file), join(folder, file));
  }
  const settings = ["user.name=test", "user.email=test@example.invalid", "commit.gpgsign=false"];
  const git = (...args) => run(folder, "git", [...settings.flatMap((setting) => ["-c", setting]), ...args]);
  git("init");
  git("add", ".");
  git("commit", "--message=Snapshot");
  return folder;
}

const repository = snapshotRepository();
const url = pathToFileURL(repository).href;

function assertPlaysWithoutThePage(name, dependency) {
  const folder = join(scratch, name);
  mkdirSync(join(folder, "src"), { recursive: true });
  const manifest = `[package]\nname = "${name}"\nedition = "2024"\n[dependencies]\nkamionem = { ${dependency} }\n`;
  writeFileSync(join(folder, "Cargo.toml"), manifest);
  writeFileSync(join(folder, "src/main.rs"), PROGRAM);
  assert.equal(cargo(folder, "run"), "2 scores\n");
  assert.doesNotMatch(readFileSync(join(folder, "Cargo.lock"), "utf8"), /name = "(yew|clap|ts-rs)"/);
}

test("a crate that depends on a git URL plays a game", () => {
  assertPlaysWithoutThePage("by-git", `git = "${url}"`);
});

test("a crate that depends on the output of `cargo package` plays a game", () => {
  const name = `kamionem-${crateVersion()}`;
  cargo(repository, "package", "--package", "kamionem", "--no-verify");
  run(scratch, "tar", ["-xzmf", join(target, `package/${name}.crate`)]);
  assertPlaysWithoutThePage("by-package", `path = "../${name}"`);
});

test("only the default features choose getrandom's source for WebAssembly", () => {
  const features = (...flags) => cargo(ROOT, "tree", "--package=kamionem", "--target=wasm32-unknown-unknown", "--edges=normal", "--format={p} {f}", ...flags);
  assert.match(features(), /getrandom .*wasm_js/);
  assert.doesNotMatch(features("--no-default-features"), /wasm_js|wasm-bindgen/);
});

test("`cargo install` from a git URL gives a working arena", { skip: !FULL && "only with --full" }, () => {
  cargo(scratch, "install", "--git", url, "--root", scratch, "--debug");
  const { actionsPerSecond } = JSON.parse(run(scratch, join(scratch, "bin/arena"), ["bench", "--json"]));
  assert.ok(actionsPerSecond > 0);
});
