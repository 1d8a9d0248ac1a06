// Drives the system's Firefox and WebKit, which Playwright cannot: it needs its own builds of them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";

import { expect } from "@playwright/test";

import { onPath } from "../../../scripts/lib/chromium.js";

export const BROWSERS = {
  Firefox: {
    installed: Boolean(onPath("geckodriver") && onPath("firefox", "firefox-esr")),
    command: (port) => ["geckodriver", `--port=${port}`, "--websocket-port=0"],
    capabilities: { "moz:firefoxOptions": { args: ["-headless"], prefs: { "ui.prefersReducedMotion": 1 } } },
  },
  WebKit: {
    installed: Boolean(onPath("WebKitWebDriver") && onPath("xvfb-run")),
    command: (port) => ["xvfb-run", "--auto-servernum", "-s", "-screen 0 1280x1024x24", "WebKitWebDriver", `--port=${port}`],
    capabilities: {},
  },
};

/**
 * Starts a browser with its profile in the folder `home`, hands `use` the part of Playwright's `Page`
 * that play.js needs, and stops the browser afterwards.
 */
export async function withBrowser({ command, capabilities }, home, use) {
  const port = await freePort();
  const [program, ...args] = command(port);
  const env = { ...process.env, XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home };
  // In a process group of its own, so that the display and the browser end with it.
  const driver = spawn(program, args, { env, detached: true, stdio: "ignore" });
  const stop = () => process.kill(-driver.pid);
  // A test that times out never reaches its `finally`.
  process.once("exit", stop);
  const send = async (method, path, body) => {
    const request = { method, headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await expect(() => send("GET", "/status")).toPass({ timeout: 60_000 });
    const { sessionId } = await send("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
    const session = (method, path, body) => send(method, `/session/${sessionId}${path}`, body);
    await session("POST", "/window/rect", { width: 1180, height: 900 });
    await use(pageOver(session)).finally(() => session("DELETE", ""));
  } finally {
    process.off("exit", stop);
    stop();
  }
}

function pageOver(session) {
  const evaluate = (script, ...args) =>
    session("POST", "/execute/sync", { script: `return (${script})(...arguments)`, args });
  const click = (x, y) => {
    const move = { type: "pointerMove", duration: 0, x: Math.round(x), y: Math.round(y) };
    const actions = [move, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
    return session("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  };
  return {
    evaluate,
    mouse: { click },
    goto: (url) => session("POST", "/url", { url }),
    reload: () => session("POST", "/refresh", {}),
    screenshot: async () => Buffer.from(await session("GET", "/screenshot"), "base64"),
    async waitForFunction(script) {
      let value;
      await expect.poll(async () => (value = await evaluate(script)), { intervals: [50] }).toBeTruthy();
      return { jsonValue: () => value };
    },
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
