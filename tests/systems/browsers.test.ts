// Each game is played, saved and resumed in Firefox and in WebKit, by real keys and clicks.
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from "vitest";
import { COMMAND, environment } from "../support/command.ts";
import { type Driver, startFirefox, startWebKit } from "./drivers.ts";
import { expectedAnswers, RUNS } from "./games.ts";
import { startProgram } from "./programs.ts";

/** WebDriver's code for the key. */
const ENTER = "\ue007";

/** The page has curly quotation marks and its own spacing, so only letters and digits are compared. */
const wordsOf = (text) => text.match(/[\p{L}\p{N}]+/gu)?.join(" ") ?? "";

describe.each([
  ["Firefox", startFirefox],
  ["WebKit", startWebKit],
])("%s", (name, start) => {
  const closers = [];
  const addresses = { "from disk": inject("wholePage"), "from a server": "" };
  let browser: Driver;

  beforeAll(async () => {
    const home = mkdtempSync(join(tmpdir(), "undercroft-"));
    closers.push(() => rmSync(home, { recursive: true, force: true, maxRetries: 10 }));
    const server = startProgram(process.execPath, [COMMAND, "web", "--port", "0", "--no-open"], environment(home));
    closers.push(server.stop);
    addresses["from a server"] = await server.printed(/^(http\S+)\n/m);
    browser = await start(home, (close) => closers.push(close));
    console.log(`${name} is version ${browser.version}.`);
  });

  afterAll(async () => {
    for (const close of closers.reverse()) await close();
  });

  const element = (selector) => `document.querySelector(${JSON.stringify(selector)})`;
  const waitFor = (selector) =>
    expect.poll(() => browser.evaluate(`${element(selector)} ? true : document.body.innerText`)).toBe(true);
  const textOf = (selector) => browser.evaluate(`${element(selector)}?.innerText ?? ""`);

  /** Loads the page afresh, even if only the part after "#" differs from the present address. */
  async function load(address, selector) {
    await browser.goTo("about:blank");
    await browser.goTo(address);
    await waitFor(selector);
  }

  function type(text) {
    const actions = [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    return browser.perform({ type: "key", id: "keyboard", actions });
  }

  async function click(selector) {
    const box = JSON.parse(await browser.evaluate(`JSON.stringify(${element(selector)}.getBoundingClientRect())`));
    const move = { type: "pointerMove", x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
    const actions = [move, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
    await browser.perform({ type: "pointer", id: "mouse", actions });
  }

  /** Types each command, and waits for the answer that Node gave. A game that is played by keys opens its box by ":". */
  async function play(commands, answers) {
    for (const [index, command] of commands.entries()) {
      // The page drops a key that comes just after new danger, so this one is pressed until it counts.
      const hasBox = () => browser.evaluate(`!!${element(".command")}`);
      while (!(await hasBox())) await type(":");
      await type(command + ENTER);
      const expected = wordsOf(answers[index].messages.at(-1));
      await expect.poll(async () => wordsOf(await textOf("[role=log]"))).toContain(expected);
    }
  }

  test("typed commands work in an iframe without allow-forms", async () => {
    const host =
      '<iframe src="/game#story=low-water" sandbox="allow-scripts allow-same-origin" width="900" height="600">';
    const server = createServer(({ url }, response) => {
      response.setHeader("Content-Type", "text/html");
      response.end(url === "/game" ? readFileSync(new URL(inject("wholePage"))) : host);
    });
    onTestFinished(() => void server.close().closeAllConnections());
    await once(server.listen(0, "127.0.0.1"), "listening");
    await load(`http://127.0.0.1:${server.address().port}/`, "iframe");
    const latest = () => browser.evaluate(`frames[0].${element(".latest")}?.innerText ?? ""`);
    await expect.poll(latest).not.toBe("");
    await click("iframe");
    await type(`inventory${ENTER}`);
    await expect.poll(latest).toMatch(/^inventory/);
  });

  describe.each(Object.keys(addresses))("%s", (place) => {
    test.each(RUNS)("the $game is played, saved and resumed", async (run) => {
      const answers = expectedAnswers(run);
      const expectSavedAt = async (answer) =>
        expect(await textOf(".resume")).toMatch(new RegExp(`\\b${run.progressAt(answer)}\\b`));
      await load(addresses[place] + run.link, ".screen");
      await click("[role=log]");
      await play(run.before, answers);
      await click(".home");
      await waitFor(".resume");

      await load(addresses[place], ".resume");
      await expectSavedAt(answers[run.before.length - 1]);
      await click(".resume");
      await waitFor(".screen");
      await play(run.after, answers.slice(run.before.length));

      // Nothing is pressed to save this time.
      await load(addresses[place], ".resume");
      await expectSavedAt(answers.at(-1));
    });

    test("the workshop checks a draft in its worker", async () => {
      await load(`${addresses[place]}#workshop`, ".cm-content");
      await click(".cm-content");
      await type("monsters: 5");
      await expect.poll(() => textOf(".problems")).toMatch(/Line 1/);
    });
  });
});
