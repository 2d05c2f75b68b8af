import { writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { buildCommand, COMMAND } from "./build/command.ts";
import { compileContent } from "./build/content.ts";
import { buildLibrary } from "./build/library.ts";
import { buildPage } from "./build/page.ts";
import { smokeTest } from "./build/smoke-test.ts";

/** scripts/ready.mjs builds again unless this file is newer than the sources, so only a build that works writes it. */
const STAMP = "dist/.built";

// On Windows, `rmSync` fails under a path that is not ASCII in Node 23 to 24.13.
await rm("dist", { recursive: true, force: true });
compileContent();
await Promise.all([buildLibrary(), buildPage(), buildCommand()]);
await smokeTest(COMMAND);
writeFileSync(STAMP, "");
