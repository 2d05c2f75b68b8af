// Saves from the middle of each game, made by letting its bot or its solver play.
import { bundled, storyFiles } from "#bundled";
import { bundledGame } from "../../src/games/bundled-content.ts";
import type { AnyGame } from "../../src/games/catalogue.ts";
import { dungeonSimulation } from "../../src/games/dungeon/bots/simulation.ts";
import { isFloor } from "../../src/games/dungeon/terrain.ts";
import type { DungeonView } from "../../src/games/dungeon/view.ts";
import { STORY_KIND } from "../../src/games/story/kind.ts";
import { cellsWhere } from "../../src/kit/grid.ts";
import { RECORDER_DEPS } from "../../src/library/handle.ts";
import type { LaunchOptions } from "../../src/runs/metadata.ts";
import { RecordedRun } from "../../src/runs/recorded-run.ts";
import { Run } from "../../src/runs/run.ts";
import { writeSave } from "../../src/runs/saves/save-file.ts";

const MOST_SEEDS = 200;

export function saveAfter(
  game: AnyGame,
  seed: string,
  commands: readonly string[],
  sources: LaunchOptions["sources"] = {},
): string {
  const recorded = RecordedRun.begin(game, seed, { sources, options: {} }, RECORDER_DEPS);
  for (const command of commands) recorded.send(command);
  return writeSave(recorded.snapshot()).text;
}

/** Lets the bot play until a command's result passes `isWanted`. Gives that command, and a save from just before it. */
export function dungeonBefore(isWanted: (view: DungeonView, said: string) => boolean): {
  save: string;
  command: string;
} {
  const simulation = dungeonSimulation({ pack: bundled.pack }, "careful");
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const run = new Run(simulation.game(String(seed)), String(seed));
    const bot = simulation.bot(run.seed);
    const commands: string[] = [];
    while (run.status === "playing") {
      const command = bot(run.view);
      const said = run.send(command).messages.map(({ text }) => text);
      if (isWanted(run.view, said.join(" "))) return { save: saveAfter(run.game, run.seed, commands), command };
      commands.push(command);
    }
  }
  throw new Error(`no such moment came in ${MOST_SEEDS} games`);
}

/** Whether a monster has just dug into a lit room, while the hero has a pot to throw. */
export function isBreakIn(view: DungeonView, said: string): boolean {
  if (!said.includes("bursts through") || !view.inventory.some((item) => item?.kind === "blasting-pot")) return false;
  const isRoomy = view.lit.filter((lit, cell) => lit && isFloor(view.tiles, cell)).length > 35;
  return view.monsters.length > 2 && isRoomy && cellsWhere(view, (cell) => isFloor(view.tiles, cell)).length > 300;
}

export function solutionOf(story: string): string[] {
  const { text } = storyFiles.find(({ name }) => name === story)!;
  const { facts } = STORY_KIND.check({ name: story, text, bytes: new Uint8Array() }, { strict: false, progress() {} });
  return facts!.solution as string[];
}

/** A save from when a share of the solution has been played, and the few commands that come next. */
export function storyAt(story: string, share: number): { save: string; next: string[] } {
  const solution = solutionOf(story);
  const played = Math.floor(solution.length * share);
  const game = bundledGame(bundled, "story", { sources: { story }, options: {} }, "")!;
  return { save: saveAfter(game, "1", solution.slice(0, played), { story }), next: solution.slice(played, played + 4) };
}
