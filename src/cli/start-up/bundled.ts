// What `#bundled` means in the command: the same content, read from the data files in dist/content. The stories are
// most of it, so each is read only when it is used.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type * as Embedded from "#bundled";
import type { BundledContent } from "../../games/bundled-content.ts";
import type { TextFile } from "../../kit/text-file.ts";

/** The shape of dist/content/index.json. */
export interface ContentIndex extends Omit<BundledContent, "stories"> {
  readonly stories: readonly { readonly name: string; readonly title: string }[];
  readonly starters: typeof Embedded.starters;
  readonly contentKeys: typeof Embedded.contentKeys;
}

function read(name: string): string {
  return readFileSync(join(__dirname, "content", name), "utf8");
}

const index = JSON.parse(read("index.json")) as ContentIndex;

export const { pack: bundledPack, starters, contentKeys } = index;

export const bundled: BundledContent = {
  pack: index.pack,
  difficulties: index.difficulties,
  boards: index.boards,
  stories: index.stories.map(({ name, title }) => ({
    name,
    title,
    get encoded(): string {
      return read(`${name}.json`);
    },
  })),
};

export const storyFiles: readonly TextFile[] = index.stories.map(({ name }) => ({
  name,
  get text(): string {
    return read(`${name}.yaml`);
  },
}));
