import { hasErrors, type Place, Problems, type Reading } from "../../../kit/problems.ts";
import type { TextFile } from "../../../kit/text-file.ts";
import { readDocument } from "../../../kit/yaml-document.ts";
import type { Path } from "../../../kit/yaml-file.ts";
import { checkPack } from "./check-pack.ts";
import { mergePack, type Source } from "./merge.ts";
import type { Pack } from "./model.ts";
import { packFileSchema } from "./schema.ts";

/** Reads the files of one pack, and lays it over `base`, if there is one. */
export function readPack(files: readonly TextFile[], base?: Pack): Reading<Pack> {
  const { content, problems } = assemblePack(files, base);
  return { content: hasErrors(problems) ? undefined : content, problems };
}

/** As `readPack`, but it gives whatever could be put together, even if that cannot be played. */
export function assemblePack(files: readonly TextFile[], base?: Pack): Reading<Pack> {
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
  if (problems.errorCount === 0) checkPack(pack, (...paths) => placeAmong(sources, paths), problems);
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
