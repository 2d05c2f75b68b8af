// Compiles content/ into build/bundled.ts, so that the game starts without parsing YAML, then bundles the command.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { build } from "esbuild";
import { readPack } from "../src/games/dungeon/content/read-pack.ts";
import { formatProblem } from "../src/kit/problems.ts";
import { decodeText, type TextFile } from "../src/kit/text-file.ts";

function readContentFolder(): TextFile[] {
  return readdirSync("content", { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative("content", join(entry.parentPath, entry.name)))
    .sort()
    .map((path) => ({ name: path.replaceAll(sep, "/"), text: decodeText(readFileSync(join("content", path))) }));
}

function compileContent(): void {
  const files = readContentFolder();
  const { content, problems } = readPack(files.filter((file) => file.name.startsWith("dungeon/")));
  for (const problem of problems) console.error(formatProblem(`content/${problem.file ?? "dungeon"}`, problem));
  if (!content || problems.length > 0) process.exit(1);

  const texts = Object.fromEntries(files.map((file) => [file.name, file.text]));
  mkdirSync("build", { recursive: true });
  writeFileSync(
    "build/bundled.ts",
    `// Written by scripts/build.ts from content/.
import type { Pack } from "../src/games/dungeon/content/model.ts";
export const bundledPack: Pack = ${JSON.stringify(content)};
/** The text of every file, by its path under content/. */
export const bundledTexts: Readonly<Record<string, string>> = ${JSON.stringify(texts)};
`,
  );
}

compileContent();
await build({
  entryPoints: { undercroft: "src/cli/main.ts", "sim-worker": "src/cli/sim-worker.ts" },
  outdir: "dist",
  outExtension: { ".js": ".cjs" },
  bundle: true,
  platform: "node",
  target: "node20",
  // Several dependencies call require(), which an ES module bundle lacks.
  format: "cjs",
  minify: true,
  banner: { js: "#!/usr/bin/env node" },
  logLevel: "warning",
});
