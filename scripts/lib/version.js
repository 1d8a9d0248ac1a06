import { readFileSync } from "node:fs";

/** The project's version, which stands once: in the top Cargo.toml. */
export function crateVersion() {
  const version = /^version = "(.+)"$/m.exec(readFileSync("Cargo.toml", "utf8"))?.[1];
  if (!version) throw new Error("Cargo.toml states no version");
  return version;
}
