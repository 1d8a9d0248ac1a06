// Finds the browser that tests and scripts drive.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * The full path of the first of these commands that is on PATH.
 * @param {...string} commands
 */
export function onPath(...commands) {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return commands.flatMap((command) => folders.map((folder) => join(folder, command))).find(existsSync);
}

/**
 * Uses $CHROMIUM, or the browser on PATH, or else the one that Playwright installed. The headless
 * shell comes first, as it builds no window for each test and so runs them much faster.
 */
export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? onPath("chromium-headless-shell", "chromium", "google-chrome", "chromium-browser"),
  args: ["--disable-gpu", "--disable-quic"],
};
