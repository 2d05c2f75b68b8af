// The bots of docs/bots.md, run as that page says to run them.
import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { COMMAND, environment, folder } from "./support/command.ts";
import { needs } from "./support/systems.ts";

const listing = (language: string) =>
  new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "ms").exec(readFileSync("docs/bots.md", "utf8"))![1];

test("the TypeScript bot gets below the first level", (context) => {
  needs(context, "a Unix shell", "Unix permissions and links");
  const cwd = folder({ "bot.mts": listing("ts") });
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(resolve("."), join(cwd, "node_modules/undercroft"));
  const output = execFileSync(resolve("node_modules/.bin/tsx"), ["bot.mts"], { cwd, encoding: "utf8" });
  expect(Number(/^\w+ on level (\d+), turn \d+\n$/.exec(output)?.[1]), output).toBeGreaterThan(1);
});

// No other test needs Python, so this one is skipped without it. scripts/check-installs.sh always runs this bot.
test.skipIf(spawnSync("python3", ["--version"]).error)("the Python bot gets out of its maze", (context) => {
  needs(context, "a Unix shell");
  const cwd = folder({
    "bot.py": listing("python"),
    undercroft: `#!/bin/sh\nexec "${process.execPath}" "${COMMAND}" "$@"\n`,
  });
  chmodSync(join(cwd, "undercroft"), 0o755);
  // A version manager's python3 may need the real environment to find itself.
  const env = {
    ...process.env,
    UNDERCROFT_HOME: environment(cwd).UNDERCROFT_HOME,
    PATH: cwd + delimiter + process.env.PATH,
  };
  expect(execFileSync("python3", ["bot.py"], { cwd, env, encoding: "utf8" })).toMatch(
    /^won with \d+ gold, turn \d+\n$/,
  );
});
