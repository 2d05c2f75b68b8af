import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { starters } from "#bundled";
import { decompress } from "../../src/kit/compression.ts";
import { browserTest, opened, see } from "../support/browser.ts";
import { COMMAND, environment, folder, undercroft } from "../support/command.ts";
import { NO_WAY_OUT } from "../support/maze.ts";

test("everything is one file of under 1 MB, which is not replaced without --force", () => {
  const cwd = folder();
  expect(undercroft(["export", "--out", "all.html"], { cwd }).status).toBe(0);
  expect(readFileSync(join(cwd, "all.html")).length).toBeLessThan(1_000_000);
  expect(undercroft(["export", "low-water", "--out", "all.html"], { cwd }).status).toBe(2);
  expect(undercroft(["export", "low-water", "--out", "all.html", "--force"], { cwd }).status).toBe(0);
  expect(readFileSync(join(cwd, "all.html")).length).toBeLessThan(1_000_000);
  expect(undercroft(["export"], { cwd }).status).toBe(2);
});

test.each([
  ["board.txt", NO_WAY_OUT],
  ["story.yaml", starters.story.replace("give: key, ", "")],
  ["pack.yaml", "format: pack/1\nmonsters:\n  rat: { hp: lots }\n"],
  ["notes.txt", "a shopping list"],
])("%s has errors, so it is refused and nothing is written", (name, text) => {
  const cwd = folder({ [name]: text });
  const { status, stderr } = undercroft(["export", name, "--out", "page.html"], { cwd });
  expect([status, existsSync(join(cwd, "page.html"))]).toEqual([1, false]);
  expect(stderr).toMatch(new RegExp(`^${name}.*: error: `, "m"));
});

test("a page is never written over its source, and does not give away where that was", () => {
  const cwd = folder({ "private/mine.yaml": starters.story });
  expect(undercroft(["export", "private/mine.yaml", "--out", "private/mine.yaml", "--force"], { cwd }).status).toBe(2);
  undercroft(["export", join(cwd, "private/mine.yaml"), "--out", "page.html"], { cwd });
  const page = readFileSync(join(cwd, "page.html"), "utf8");
  const offer = JSON.parse(/<script id="offer"[^>]*>(.*?)<\/script>/.exec(page)[1]);
  const held = JSON.stringify({ ...offer, content: decompress(offer.content) });
  expect(held).toContain("Reading Room");
  expect(held).not.toContain("private");
});

async function served(args: string[], env = {}) {
  const child = spawn(process.execPath, [COMMAND, "web", ...args], { env: environment(folder(), env) });
  onTestFinished(() => void child.kill());
  const [line] = await once(child.stdout, "data");
  return new URL(String(line).trim());
}

const statusOf = ({ hostname, port }: URL, path: string, method = "GET") =>
  new Promise((resolve, reject) =>
    get({ hostname, port, path, method }, (answer) => resolve(answer.resume().statusCode)).on("error", reject),
  );

test("web serves one page on 127.0.0.1 and nothing else, and says when its port is taken", async () => {
  const address = await served(["--port", "0", "--no-open"]);
  expect(address.hostname).toBe("127.0.0.1");
  const paths = ["/", "/?seed=1", "/page.json", "/undercroft.cjs", "/../package.json", "/%2e%2e/package.json", "//"];
  expect(await Promise.all(paths.map((path) => statusOf(address, path)))).toEqual([200, 200, 404, 404, 404, 404, 404]);
  expect(await statusOf(address, "/", "POST")).toBe(405);
  expect(undercroft(["web", "--port", address.port, "--no-open"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("is in use"),
  });
});

test.skipIf(process.platform === "win32")("web opens the browser on its address", async () => {
  const cwd = folder();
  const browser = join(cwd, "browser");
  writeFileSync(browser, `#!/bin/sh\necho "$1" > "${cwd}/opened"\n`, { mode: 0o755 });
  const address = await served(["--port", "0"], { BROWSER: browser });
  await expect.poll(() => readFileSync(join(cwd, "opened"), "utf8"), { timeout: 30_000 }).toBe(`${address}\n`);
});

browserTest("the served page plays", async () => {
  const page = await opened({ address: (await served(["--port", "0", "--no-open"])).href });
  await page.keyboard.press("Enter");
  await see(page, "Level 1 of 10");
});
