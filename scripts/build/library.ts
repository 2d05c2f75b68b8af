import { cpSync } from "node:fs";
import { build } from "esbuild";

/** These hold nothing but types, so they serve as declaration files just as they are. */
const TYPE_FILES = ["library/api", "games/dungeon/json-view", "games/maze/json-view", "games/story/json-view"];

export async function buildLibrary(): Promise<void> {
  for (const file of TYPE_FILES) cpSync(`src/${file}.ts`, `dist/types/${file}.d.ts`);
  await build({
    entryPoints: { library: "src/library/index.ts" },
    outdir: "dist",
    bundle: true,
    // The library touches neither Node nor the DOM, so it runs on either.
    platform: "browser",
    target: "es2023",
    format: "esm",
    minify: true,
    logLevel: "warning",
  });
}
