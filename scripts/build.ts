import { buildCommand } from "./build/command.ts";
import { compileContent } from "./build/content.ts";
import { buildLibrary } from "./build/library.ts";
import { buildPage } from "./build/page.ts";

compileContent();
await Promise.all([buildLibrary(), buildPage()]);
// Last, since scripts/ready.mjs takes a fresh command for a whole build.
await buildCommand();
