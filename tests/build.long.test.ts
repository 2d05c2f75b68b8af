import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { folder } from "./support/command.ts";

test("a build whose command crashes fails, and is not taken for finished the next time", () => {
  const cwd = folder();
  for (const name of ["src", "content", "scripts", "package.json", "tsconfig.json"])
    cpSync(name, join(cwd, name), { recursive: true });
  symlinkSync(resolve("node_modules"), join(cwd, "node_modules"), "junction");
  appendFileSync(join(cwd, "src/cli/main.ts"), 'throw new Error("planted");\n');

  for (let attempt = 0; attempt < 2; attempt++) {
    const { status, stderr } = spawnSync(process.execPath, ["scripts/ready.mjs"], { cwd, encoding: "utf8" });
    expect(status).toBe(1);
    expect(stderr).toMatch(/The built command failed to start.*Error: planted.*src\/cli\/main\.ts:\d+/s);
  }
});
