import { bundled, storyFiles } from "#bundled";
import { reportOnPack } from "../../games/dungeon/content/kind.ts";
import type { Pack } from "../../games/dungeon/content/model.ts";
import { type Checked, checkFile, fileKinds, kindOf, promoted } from "../../games/kinds.ts";
import { reportOnStory } from "../../games/story/kind.ts";
import type { AnyFile, FileKind } from "../../kit/file-kind.ts";
import { decodeText } from "../../kit/text-file.ts";
import { STORED_KINDS } from "../../runs/stored-kinds.ts";
import { Progress } from "../../terminal/progress.ts";
import { SETTINGS_KIND } from "../../ui/settings/read-settings.ts";
import { FileFailure } from "../failure.ts";
import { isFolder, readBytes } from "../files.ts";
import { bundledUnlessFile } from "./bundled.ts";
import { type FileSummary, kindOfWhole, readFolder, summaryOf, worksIn } from "./folders.ts";
import { withStoryFolder } from "./story-files.ts";
import { readYamlFiles } from "./yaml-files.ts";

function allKinds(base: Pack): FileKind[] {
  return [...STORED_KINDS, ...fileKinds({ ...bundled, pack: base }, [SETTINGS_KIND])];
}

function fileOf(name: string, bytes: Uint8Array): AnyFile {
  return { name, bytes, text: decodeText(bytes) };
}

function builtIn(path: string): { readonly text: string } | undefined {
  return bundledUnlessFile(path, [...bundled.boards, ...storyFiles]);
}

/** Gives `fallback` of a file that cannot be read. */
function orIfUnreadable<T>(read: () => T, fallback: (failure: FileFailure) => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof FileFailure) return fallback(error);
    throw error;
  }
}

function summariser(base: Pack): (path: string) => FileSummary {
  const kinds = allKinds(base);
  return (each: string): FileSummary =>
    orIfUnreadable(
      () => {
        const file = fileOf(each, readBytes(each));
        return summaryOf(file.text, kindOf(file, kinds)?.name);
      },
      () => summaryOf("", undefined),
    );
}

/**
 * The paths to check one by one, if `path` is a folder of separate works. With `always`, it is never taken for one
 * work. A folder that cannot be read gives nothing here, and `checkPath` reports it.
 */
export function separateWorks(path: string, base: Pack, always = false): string[] | undefined {
  if (builtIn(path) || !isFolder(path)) return undefined;
  const summarise = summariser(base);
  const folder = orIfUnreadable(
    () => readFolder(path),
    () => undefined,
  );
  const works = folder && (always || !kindOfWhole(folder, summarise)) ? worksIn(folder, summarise) : [];
  return works.length > 0 ? works : undefined;
}

/** Checks a file, or a folder that is one work. `base` is what a pack is laid over. */
export function checkPath(path: string, strict: boolean, base: Pack, effort?: number): Checked {
  const progress = new Progress();
  const check = (): Checked => {
    const text = builtIn(path)?.text;
    const show = (words: string): void => progress.show(`${path}: ${words}`);
    if (text === undefined && isFolder(path)) {
      const isStory = kindOfWhole(readFolder(path), summariser(base)) === "story";
      const report = isStory
        ? withStoryFolder(path, (files) => reportOnStory(files, { strict, effort, progress: show }))
        : reportOnPack(readYamlFiles(path), base, path);
      return { ...(strict ? promoted(report) : report), kind: isStory ? "story" : "pack" };
    }
    const file = fileOf(path, text === undefined ? readBytes(path) : Buffer.from(text));
    return checkFile(file, allKinds(base), { strict, effort, progress: show });
  };
  try {
    return orIfUnreadable(check, ({ problem }) => ({ kind: "unknown", problems: [problem] }));
  } finally {
    progress.clear();
  }
}
