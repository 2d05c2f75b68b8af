// Compiles content/, so that every game starts without reading YAML. The page and the library embed build/bundled.ts,
// and the command reads the same content from dist/content.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { stringify } from "devalue";
import type { ContentIndex } from "../../src/cli/start-up/bundled.ts";
import { type BundledContent, bundledGame } from "../../src/games/bundled-content.ts";
import type { Pack } from "../../src/games/dungeon/content/model.ts";
import { readPack } from "../../src/games/dungeon/content/read-pack.ts";
import { readStory } from "../../src/games/story/content/read-story.ts";
import { formatProblem, type Reading } from "../../src/kit/problems.ts";
import { decodeText, type TextFile } from "../../src/kit/text-file.ts";
import { contentKey } from "../../src/runs/known-content.ts";

function readContentFolder(): TextFile[] {
  return readdirSync("content", { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative("content", join(entry.parentPath, entry.name)))
    .sort()
    .map((path) => ({ name: path.replaceAll(sep, "/"), text: decodeText(readFileSync(join("content", path))) }));
}

function contentOrExit<Content>(name: string, { content, problems }: Reading<Content>): Content {
  for (const problem of problems) console.error(formatProblem(`content/${problem.file || name}`, problem));
  return content && problems.length === 0 ? content : process.exit(1);
}

/** Engines read JSON faster than the same data as code, and the PURE comment lets a bundle that never uses it drop it. */
function literal(value: unknown): string {
  return `/* @__PURE__ */ JSON.parse(${JSON.stringify(JSON.stringify(value))})`;
}

interface Compiled {
  readonly bundled: BundledContent;
  readonly storyFiles: readonly TextFile[];
  readonly packFiles: readonly TextFile[];
  readonly starters: ContentIndex["starters"];
  readonly contentKeys: readonly string[];
}

/** The pack goes through JSON first, as it does on its way to the program, since that changes which parts are shared. */
function contentKeysOf(compiled: BundledContent): string[] {
  const bundled = JSON.parse(JSON.stringify(compiled)) as BundledContent;
  return [undefined, ...Object.keys(bundled.pack.kits)].map((kit) => {
    const launch = { sources: {}, options: { kit } };
    return contentKey("dungeon", launch, stringify(bundledGame(bundled, "dungeon", launch, "")!.content));
  });
}

/** These come before the other stories, since the first is the default and the first two have keys of their own. */
const FIRST_STORIES = ["deep-shift", "low-water"];

function compile(files: readonly TextFile[]): Compiled {
  const under = (folder: string): TextFile[] => files.filter(({ name }) => name.startsWith(`${folder}/`));
  // A file's id is its name without the folder, the extension, or the leading number that sets its place in lists.
  const byId = (folder: string): TextFile[] =>
    under(folder).map(({ name, text }) => ({ name: name.replace(/^\w+\/(?:\d+-)?|\.\w+$/g, ""), text }));

  const packFiles = under("dungeon");
  const rank = ({ name }: TextFile): number => (FIRST_STORIES.includes(name) ? 0 : 1);
  const storyFiles = byId("story").sort((a, b) => rank(a) - rank(b));
  const pack = contentOrExit("dungeon", readPack(packFiles));
  const stories = storyFiles.map(({ name, text }) => {
    const story = contentOrExit(`story/${name}`, readStory({ name: "", text }));
    return { name, title: story.title, encoded: stringify(story) };
  });
  const starters = Object.fromEntries(byId("starters").map(({ name, text }) => [name, text])) as Compiled["starters"];
  const difficulties = byId("difficulties").map((file) => {
    const changed = contentOrExit(`difficulties/${file.name}`, readPack([file], pack));
    const changes = Object.entries(changed).filter(
      ([key, value]) => !isDeepStrictEqual(value, pack[key as keyof Pack]),
    );
    return [file.name, Object.fromEntries(changes)] as const;
  });
  const bundled = { pack, difficulties: Object.fromEntries(difficulties), boards: byId("maze"), stories };
  return { bundled, storyFiles, packFiles, starters, contentKeys: contentKeysOf(bundled) };
}

function writeModule({ bundled, storyFiles, packFiles, starters, contentKeys }: Compiled): void {
  mkdirSync("build", { recursive: true });
  writeFileSync(
    "build/bundled.ts",
    `// Written by scripts/build/content.ts from content/.
import type { Pack } from "../src/games/dungeon/content/model.ts";
import type { TextFile } from "../src/kit/text-file.ts";
import type { BundledContent } from "../src/games/bundled-content.ts";
export const bundledPack: Pack = ${literal(bundled.pack)};
export const difficulties: BundledContent["difficulties"] = ${JSON.stringify(bundled.difficulties)};
export const boards: BundledContent["boards"] = ${JSON.stringify(bundled.boards)};
export const bundled: BundledContent = { pack: bundledPack, difficulties, boards, stories: ${JSON.stringify(bundled.stories)} };
export const storyTitles: readonly string[] = ${JSON.stringify(bundled.stories.map(({ title }) => title))};
export const storyFiles: readonly TextFile[] = ${JSON.stringify(storyFiles)};
export const packFiles: readonly TextFile[] = ${JSON.stringify(packFiles)};
export const starters: Readonly<Record<"pack" | "maze" | "story", string>> = ${JSON.stringify(starters)};
export const contentKeys: readonly string[] = ${JSON.stringify(contentKeys)};
`,
  );
}

function writeDataFiles({ bundled, storyFiles, starters, contentKeys }: Compiled): void {
  const stories = bundled.stories.map(({ name, title }) => ({ name, title }));
  const index: ContentIndex = { ...bundled, stories, starters, contentKeys };
  mkdirSync("dist/content", { recursive: true });
  writeFileSync("dist/content/index.json", JSON.stringify(index));
  for (const { name, encoded } of bundled.stories) writeFileSync(`dist/content/${name}.json`, encoded);
  for (const { name, text } of storyFiles) writeFileSync(`dist/content/${name}.yaml`, text);
}

export function compileContent(): void {
  const compiled = compile(readContentFolder());
  writeModule(compiled);
  writeDataFiles(compiled);
}
