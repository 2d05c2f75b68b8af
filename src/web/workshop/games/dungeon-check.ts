// A dungeon made of a project's files, as the command makes one of --pack, --monsters, --objects and --load.
import { bundled } from "#bundled";
import { reportOnPack } from "../../../games/dungeon/content/kind.ts";
import { readPack } from "../../../games/dungeon/content/read-pack.ts";
import { dungeonGame } from "../../../games/dungeon/game.ts";
import { readMonsterDescriptions, readObjectDescriptions } from "../../../games/dungeon/rlg327/read-descriptions.ts";
import { readDungeonFile } from "../../../games/dungeon/rlg327/read-dungeon.ts";
import { withDescriptions } from "../../../games/dungeon/rlg327/with-descriptions.ts";
import type { Setup } from "../../../games/dungeon/rules/state.ts";
import { checkFile, fileKinds, promoted } from "../../../games/kinds.ts";
import type { CheckOptions } from "../../../kit/file-kind.ts";
import { hasErrors, type Reading } from "../../../kit/problems.ts";
import type { KnownFile, ProjectReport } from "./previewer.ts";

/** Any number of a pack's files, and the first of each kind of RLG327 file. */
export function dungeonParts(files: readonly KnownFile[]): KnownFile[] {
  return files.filter((file) => file.kind === "pack" || file === files.find(({ kind }) => kind === file.kind));
}

export function checkDungeon(files: readonly KnownFile[], options: CheckOptions): ProjectReport {
  const packFiles = files.filter(({ kind }) => kind === "pack");
  const packReport = packFiles.length > 0 ? reportOnPack(packFiles, bundled.pack, "") : { problems: [] };
  const reports = [options.strict ? promoted(packReport) : packReport];
  for (const file of files.filter(({ kind }) => kind !== "pack")) {
    const report = checkFile(file, fileKinds(bundled), options);
    reports.push({ ...report, problems: report.problems.map((problem) => ({ ...problem, file: file.name })) });
  }

  // Play forgives what checking does not: it goes on past an entry that is skipped, and a pack that cannot be won.
  let isPlayable = !hasErrors(packReport.problems) || readPack(packFiles, bundled.pack).content !== undefined;
  const contentOf = <Content>(kind: string, read: (file: KnownFile) => Reading<Content>): Content | undefined => {
    const file = files.find((each) => each.kind === kind);
    const content = file && read(file).content;
    if (file && !content) isPlayable = false;
    return content;
  };
  const monsters = contentOf("rlg327-monsters", ({ text }) => readMonsterDescriptions(text));
  const objects = contentOf("rlg327-objects", ({ text }) => readObjectDescriptions(text));
  const firstLayout = contentOf("rlg327-dungeon", ({ bytes }) => readDungeonFile(bytes))?.layout;
  const game = (): ReturnType<typeof dungeonGame> => {
    const pack = (reports[0]!.game?.().content as Setup | undefined)?.pack ?? bundled.pack;
    return dungeonGame({ pack: withDescriptions(pack, { monsters, objects }), ...(firstLayout && { firstLayout }) });
  };
  return {
    problems: reports.flatMap(({ problems }) => problems),
    // A page has no command line, but has the bots below.
    summary: reports.flatMap(({ summary = [] }) =>
      summary.map((line) => line.replace(/: undercroft sim .*/, ", see Bots")),
    ),
    isPlayable,
    game,
  };
}
