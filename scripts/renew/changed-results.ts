// Finds the games whose results have changed while their `rules` has not. Each is played on the content that was
// recorded, so that a change to the bundled content, or to how it is stored, does not count.
import type { Setup } from "../../src/games/dungeon/rules/state.ts";
import { readReplay } from "../../src/runs/replays/replay-file.ts";
import { verify } from "../../src/runs/replays/verify.ts";
import { loadGame } from "../../src/runs/stored-run.ts";
import { dungeonLevels } from "./seed-catalogue.ts";

export const SEED_CATALOGUE = "seeds.txt";

/** `recorded` has the text of each file in tests/recorded, by name. Gives a line for each game run that differs. */
export function changedResults(recorded: Readonly<Record<string, string>>): string[] {
  const replays = Object.entries(recorded).filter(([name]) => name.endsWith(".replay"));
  return replays.flatMap(([name, text]) => {
    const replay = readReplay(text, name);
    const { game } = loadGame(replay, name);
    if (game.rules > replay.metadata.rules.at(-1)!) return [];
    const { difference } = verify(replay, name);
    const catalogue = game.name === "dungeon" ? recorded[SEED_CATALOGUE] : undefined;
    const change = difference
      ? `${name}: ${difference.field} differs at turn ${difference.turn}`
      : catalogue && changedLevel(game.content as Setup, catalogue);
    const suggestion = `raise \`rules\` to ${game.rules + 1} in src/games/${game.name}/game.ts, or undo the change`;
    return change ? `${change}, on the same content; ${suggestion}` : [];
  });
}

function changedLevel({ pack }: Setup, catalogue: string): string | undefined {
  const entries = catalogue.trimEnd().split(/\n\n(?=== )/);
  const changed = dungeonLevels(pack).find((level) => !entries.includes(level));
  return changed && `${SEED_CATALOGUE}: ${changed.split("\n")[0]!.replace("== ", "")} differs`;
}
