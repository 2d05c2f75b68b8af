// Exports the page with all three games once, for every browser test that needs no page of its own.
import { execFileSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { COMMAND } from "../../scripts/build/command.ts";

export default function setup(project) {
  const home = mkdtempSync(join(tmpdir(), "undercroft-"));
  const page = join(home, "page.html");
  execFileSync(process.execPath, [COMMAND, "export", "--out", page], { env: { UNDERCROFT_HOME: home }, stdio: "pipe" });
  project.provide("wholePage", pathToFileURL(page).href);
  return () => rm(home, { recursive: true });
}
