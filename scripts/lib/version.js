import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

/** The repository's address from the top Cargo.toml, if it is set there. */
export function crateRepository() {
  return /^repository = "(.+)"$/m.exec(readFileSync("Cargo.toml", "utf8"))?.[1];
}

/** The project's version, which stands once: in the top Cargo.toml. */
export function crateVersion() {
  const version = /^version = "(.+)"$/m.exec(readFileSync("Cargo.toml", "utf8"))?.[1];
  if (!version) throw new Error("Cargo.toml states no version");
  return version;
}

/** `0.1.0 (3f2a9c1)`, `0.1.0 (3f2a9c1-dirty)` with uncommitted changes, or `0.1.0` where Git names no commit. */
export function buildVersion() {
  // Naming the folder keeps Git from answering for a repository that an unpacked copy merely lies in.
  const git = spawnSync("git", ["--git-dir=.git", "describe", "--always", "--dirty", "--exclude=*"], { encoding: "utf8" });
  return git.status === 0 ? `${crateVersion()} (${git.stdout.trim()})` : crateVersion();
}
