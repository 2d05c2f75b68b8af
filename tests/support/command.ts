// Runs the built command as a user would, in a folder and a home of its own.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { onTestFinished } from "vitest";

export const COMMAND = resolve("dist/undercroft.cjs");

/** A folder holding these files, which is removed when the test ends. */
export function folder(files: Record<string, string | Uint8Array> = {}) {
  const path = mkdtempSync(join(tmpdir(), "undercroft-"));
  onTestFinished(() => rm(path, { recursive: true, force: true }));
  for (const [name, data] of Object.entries(files)) {
    mkdirSync(dirname(join(path, name)), { recursive: true });
    writeFileSync(join(path, name), data);
  }
  return path;
}

export function environment(home: string, extra: Record<string, string> = {}) {
  return { PATH: process.env.PATH ?? "", HOME: home, USERPROFILE: home, UNDERCROFT_HOME: join(home, "data"), ...extra };
}

export function undercroft(args: string[], { input = "", cwd = folder(), env = {} } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], {
    input,
    cwd,
    env: environment(cwd, env),
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  return { status, stdout, stderr };
}

export function jsonLines(text: string) {
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}
