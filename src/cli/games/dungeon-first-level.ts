// `dungeon --save`. The course's programs overwrite one dungeon file each time, so this does too, but keeps a `.bak`.
import { closeSync, copyFileSync, existsSync, openSync, readSync, statSync } from "node:fs";
import { BARE_MARKER, F2018, S2017 } from "../../games/dungeon/rlg327/formats.ts";
import { writeDungeonFile } from "../../games/dungeon/rlg327/write-dungeon.ts";
import { firstLayout } from "../../games/dungeon/rules/start.ts";
import type { Setup } from "../../games/dungeon/rules/state.ts";
import { oneLine } from "../../kit/text.ts";
import type { Run } from "../../runs/run.ts";
import { isSource, onFile, refuseToReplace, writeOutput } from "../files.ts";
import type { GameOutput } from "../play/outputs.ts";

/** `force` lets it replace a file that is not a dungeon. */
export function firstLevelOutput(path: string, force: boolean | undefined): GameOutput {
  return {
    flag: "--save",
    path,
    refuseToReplace() {
      if (holdsData(path) && !isDungeonFile(path)) refuseToReplace(path, force);
    },
    write: ({ run }) => saveFirstLevel(run, path),
  };
}

function holdsData(path: string): boolean {
  return existsSync(path) && statSync(path).isFile() && statSync(path).size > 0;
}

/** It goes by the marker alone, since a student's dungeon may well be faulty. In a description file, a space follows. */
function isDungeonFile(path: string): boolean {
  if (!holdsData(path)) return false;
  const start = Buffer.alloc(BARE_MARKER.length + 1);
  onFile(path, () => {
    const descriptor = openSync(path, "r");
    readSync(descriptor, start);
    closeSync(descriptor);
  });
  return start.includes(BARE_MARKER) && !start.includes(" ");
}

/** An earlier backup is replaced only if it is a dungeon, and not the one that was loaded. */
function backupPath(path: string): string {
  let backup = `${path}.bak`;
  for (let number = 2; existsSync(backup) && (!isDungeonFile(backup) || isSource(backup)); number++) {
    backup = `${path}.bak${number}`;
  }
  return backup;
}

function saveFirstLevel({ game, seed }: Run, path: string): void {
  if (isSource(path) && isDungeonFile(path)) {
    console.error(oneLine(`${path} is the level that was loaded, so it is left as it is.`));
    return;
  }
  refuseToReplace(path, true);
  const layout = firstLayout(game.content as Setup, seed);
  // Only S2017 can hold a level of that term's size.
  const { content } = writeDungeonFile(layout, layout.width > F2018.width ? S2017 : F2018);
  if (holdsData(path)) onFile(path, () => copyFileSync(path, backupPath(path)));
  writeOutput(path, content!, true);
}
