// Firefox and WebKit behind one small interface. Playwright drives only its own builds of them, and Debian has no
// geckodriver, so this speaks WebDriver BiDi to the first and classic WebDriver to the second.
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { vi } from "vitest";
import WebSocket from "ws";
import { environment } from "../support/command.ts";
import { findProgram, startProgram } from "./programs.ts";

export interface Driver {
  readonly version: string;
  goTo(address: string): Promise<unknown>;
  /** The value of an expression in the page: a string, a number or a boolean. */
  evaluate(expression: string): Promise<unknown>;
  /** Real keys and clicks, as one WebDriver input source. */
  perform(source: object): Promise<unknown>;
}

/** Takes each thing to undo when the tests are over, even if the start fails half way. */
type OnClose = (close: () => unknown) => void;

/** These keep Firefox off the network. The page is on disk or at 127.0.0.1, and needs no names. */
const FIREFOX_PREFERENCES = {
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
};

export async function startFirefox(home: string, onClose: OnClose): Promise<Driver> {
  const path = findProgram("FIREFOX", ["firefox", "firefox-esr"], "firefox-esr");
  const lines = Object.entries(FIREFOX_PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});\n`);
  writeFileSync(join(home, "user.js"), lines.join(""));
  const args = ["--headless", "--no-remote", "--profile", home, "--remote-debugging-port", "0"];
  const firefox = startProgram(path, args, environment(home));
  onClose(firefox.stop);
  const socket = new WebSocket(`${await firefox.printed(/BiDi listening on (\S+)\n/)}/session`);
  await once(socket, "open");
  onClose(() => socket.terminate());

  const waiting = new Map();
  let lastId = 0;
  socket.on("message", (data) => {
    const answer = JSON.parse(String(data));
    waiting.get(answer.id)?.(answer);
  });
  async function call(method: string, params: object) {
    const id = ++lastId;
    socket.send(JSON.stringify({ id, method, params }));
    const { error, message, result } = await new Promise((resolve) => waiting.set(id, resolve));
    if (error || result.exceptionDetails) throw new Error(`${method}: ${message ?? result.exceptionDetails.text}`);
    return result;
  }

  const { capabilities } = await call("session.new", { capabilities: {} });
  // The program that was started may be a script that does not pass signals on, as conda-forge's is.
  onClose(() => process.kill(capabilities["moz:processID"]));
  const { context } = await call("browsingContext.create", { type: "tab" });
  return {
    version: capabilities.browserVersion,
    goTo: (url) => call("browsingContext.navigate", { context, url, wait: "complete" }),
    evaluate: async (expression) =>
      (await call("script.evaluate", { expression, target: { context }, awaitPromise: true })).result.value,
    perform: (source) => call("input.performActions", { context, actions: [source] }),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function startWebKit(home: string, onClose: OnClose): Promise<Driver> {
  const path = findProgram("WEBKIT_DRIVER", ["WebKitWebDriver"], "webkit2gtk-driver");
  // WebKitGTK has no headless mode, so it gets a display of its own.
  const xvfbArgs = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"];
  const xvfb = startProgram(findProgram("XVFB", ["Xvfb"], "xvfb"), xvfbArgs, environment(home));
  onClose(xvfb.stop);
  const display = { DISPLAY: `:${await xvfb.printed(/^(\d+)\n/m)}`, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const port = await freePort();
  onClose(startProgram(path, [`--port=${port}`, "--host=127.0.0.1"], environment(home, display)).stop);

  async function call(route: string, body?: object, method = body ? "POST" : "GET") {
    const request = { method, body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}/${route}`, request)).json();
    if (value?.error) throw new Error(`${route}: ${value.error}: ${value.message}`);
    return value;
  }

  await vi.waitFor(() => call("status"), { timeout: 60_000 });
  const { sessionId, capabilities } = await call("session", { capabilities: {} });
  // This closes the browser, which would outlive its driver. It fails only if the browser has already gone.
  onClose(() => call(`session/${sessionId}`, undefined, "DELETE").catch(() => {}));
  return {
    version: capabilities.browserVersion,
    goTo: (url) => call(`session/${sessionId}/url`, { url }),
    evaluate: (expression) => call(`session/${sessionId}/execute/sync`, { script: `return ${expression}`, args: [] }),
    perform: (source) => call(`session/${sessionId}/actions`, { actions: [source] }),
  };
}
