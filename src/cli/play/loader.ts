// Makes a game from launch options that may name files on the disk.
import { statSync } from "node:fs";
import { bundled } from "#bundled";
import { bundledGame } from "../../games/bundled-content.ts";
import { GAMES } from "../../games/catalogue.ts";
import type { GameName } from "../../kit/game.ts";
import type { GameLoader } from "../../runs/open-session.ts";
import { asTyped } from "../content/sources.ts";
import { Failure } from "../failure.ts";
import { onFile, withoutPrintingProblems } from "../files.ts";
import { CLI_GAMES } from "../games/catalogue.ts";

/** A pipe can be read only once, and may be the one that the commands come by. */
function canBeReadAgain(source: unknown): boolean {
  const stats =
    typeof source === "string" ? onFile(source, () => statSync(source, { throwIfNoEntry: false })) : undefined;
  return !stats || stats.isFile() || stats.isDirectory();
}

export function loaderOf(game: GameName): GameLoader {
  const make: GameLoader["make"] = async (launch, seed) => {
    const sources = Object.fromEntries(Object.entries(launch.sources).map(([flag, source]) => [flag, asTyped(source)]));
    return bundledGame(bundled, game, launch, seed) ?? CLI_GAMES[game].fromFiles({ ...launch, sources });
  };
  return {
    usual: GAMES[game].defaultSources(bundled),
    make,
    peek: (launch, seed) =>
      // A file that has gone or has errors is no failure here, because the saved run has its own content.
      withoutPrintingProblems(async () =>
        Object.values(launch.sources).flat().every(canBeReadAgain) ? make(launch, seed) : undefined,
      ).catch((error: unknown) => {
        if (error instanceof Failure) return undefined;
        throw error;
      }),
  };
}
