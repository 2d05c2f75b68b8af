import { hasErrors, type Place, type Problem, Problems, type Reading } from "../../../kit/problems.ts";
import type { TextFile } from "../../../kit/text-file.ts";
import { readDocument } from "../../../kit/yaml-document.ts";
import type { Path } from "../../../kit/yaml-file.ts";
import { checkPack, type Locate } from "./check-pack.ts";
import { mergePack, type Source } from "./merge.ts";
import type { Pack } from "./model.ts";
import { packFileSchema } from "./schema.ts";
import { checkWinnable } from "./winnable.ts";

/** Reads the files of one pack, and lays it over `base`, if there is one. */
export function readPack(files: readonly TextFile[], base?: Pack): Reading<Pack> {
  const { content, problems } = assemblePack(files, base, "warning");
  return { content: hasErrors(problems) ? undefined : content, problems };
}

/**
 * As `readPack`, but it gives whatever could be put together, even if that cannot be played. `ifUnwinnable` is
 * how grave it is for a pack to be one that plays but cannot be won.
 */
export function assemblePack(
  files: readonly TextFile[],
  base: Pack | undefined,
  ifUnwinnable: Problem["severity"],
): Reading<Pack> {
  const problems = new Problems();
  const sources = files.flatMap((file): Source[] => {
    if (/^\s*(?:RLG327|BEGIN (?:MONSTER|OBJECT))/.test(file.text)) {
      problems.error(
        { file: file.name, line: 1 },
        "this is an RLG327 file, not a pack",
        "pass it to --monsters, --objects or --load",
      );
      return [];
    }
    const document = readDocument(packFileSchema, file, problems);
    return document ? [document] : [];
  });
  if (problems.errorCount > 0) return { problems: problems.list() };

  const pack = mergePack(base, sources, problems);
  const locate: Locate = (...paths) => placeAmong(sources, paths);
  if (problems.errorCount === 0) checkPack(pack, locate, problems);
  if (problems.errorCount === 0) checkWinnable(pack, locate, ifUnwinnable, problems);
  return { content: pack, problems: problems.list() };
}

/** The place of the first of these paths that the pack's own files mention. */
function placeAmong(sources: readonly Source[], paths: readonly Path[]): Place | undefined {
  for (const path of paths) {
    const mentions = ({ data }: Source): boolean =>
      path.reduce<unknown>((value, key) => (value as Record<string, unknown> | undefined)?.[key], data) !== undefined;
    const source = sources.find(mentions);
    if (source) return source.placeOf(path);
  }
  return undefined;
}
