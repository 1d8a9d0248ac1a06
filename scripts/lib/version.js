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
