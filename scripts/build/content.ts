// Compiles content/ into build/bundled.ts, so that every game starts without reading YAML.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { stringify } from "devalue";
import { readPack } from "../../src/games/dungeon/content/read-pack.ts";
import { readStory } from "../../src/games/story/content/read-story.ts";
import { formatProblem, type Reading } from "../../src/kit/problems.ts";
import { decodeText, type TextFile } from "../../src/kit/text-file.ts";

function readContentFolder(): TextFile[] {
  return readdirSync("content", { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative("content", join(entry.parentPath, entry.name)))
    .sort()
    .map((path) => ({ name: path.replaceAll(sep, "/"), text: decodeText(readFileSync(join("content", path))) }));
}

function faultless<Content>(name: string, { content, problems }: Reading<Content>): Content {
  for (const problem of problems) console.error(formatProblem(`content/${problem.file || name}`, problem));
  return content && problems.length === 0 ? content : process.exit(1);
}

/** Engines read JSON faster than the same data as code, and the mark lets a bundle that needs none of it drop it. */
function literal(value: unknown): string {
  return `/* @__PURE__ */ JSON.parse(${JSON.stringify(JSON.stringify(value))})`;
}

export function compileContent(): void {
  const files = readContentFolder();
  const under = (folder: string): TextFile[] => files.filter(({ name }) => name.startsWith(`${folder}/`));
  // A number before a name only sets the order.
  const bare = (folder: string): TextFile[] =>
    under(folder).map(({ name, text }) => ({ name: name.replace(/^\w+\/(?:\d+-)?|\.\w+$/g, ""), text }));

  const pack = faultless("dungeon", readPack(under("dungeon")));
  const stories = bare("story").map(({ name, text }) => {
    const story = faultless(`story/${name}`, readStory({ name: "", text }));
    return `{ name: ${JSON.stringify(name)}, title: ${JSON.stringify(story.title)}, encoded: ${JSON.stringify(stringify(story))} }`;
  });
  const starters = Object.fromEntries(bare("starters").map(({ name, text }) => [name, text]));

  mkdirSync("build", { recursive: true });
  writeFileSync(
    "build/bundled.ts",
    `// Written by scripts/build/content.ts from content/.
import type { Pack } from "../src/games/dungeon/content/model.ts";
import type { TextFile } from "../src/kit/text-file.ts";
import type { BundledContent } from "../src/games/bundled-content.ts";
export const bundledPack: Pack = ${literal(pack)};
export const bundled: BundledContent = { pack: bundledPack, boards: ${JSON.stringify(bare("maze"))}, stories: [${stories.join(", ")}] };
export const storyFiles: readonly TextFile[] = ${JSON.stringify(bare("story"))};
export const packFiles: readonly TextFile[] = ${JSON.stringify(under("dungeon"))};
export const starters: Readonly<Record<"pack" | "maze" | "story", string>> = ${JSON.stringify(starters)};
`,
  );
}
