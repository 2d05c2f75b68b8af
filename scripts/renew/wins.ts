// A winning run of each game, as the replay that `--record` would write.
import { bundled } from "#bundled";
import { dungeonSimulation } from "../../src/games/dungeon/bots/simulation.ts";
import { mazeSimulation } from "../../src/games/maze/bots/simulation.ts";
import { bundledStory } from "../../src/games/story/definition.ts";
import { storyGame } from "../../src/games/story/game.ts";
import type { Game } from "../../src/kit/game.ts";
import type { Simulation } from "../../src/kit/simulation.ts";
import { RecordedRun } from "../../src/runs/recorded-run.ts";
import { writeReplay } from "../../src/runs/replays/replay-file.ts";
import { playerOf } from "../../src/runs/simulation/simulation.ts";
import { captureScreen } from "../../src/ui/replays/capture-screen.ts";

const MOST_SEEDS = 500;

/** The clock stands still, so that a run that has not changed gives the same file. */
const RECORDER_DEPS = { now: (): string => new Date(0).toISOString(), captureScreen };

function recordWin<View>(
  game: Game<unknown, unknown, View>,
  seed: string,
  next: (view: View) => string | undefined,
): string {
  const recorded = RecordedRun.begin(game, seed, { sources: {}, options: {} }, RECORDER_DEPS);
  const { run } = recorded;
  while (run.status === "playing") {
    const command = next(run.view as View);
    if (command === undefined) break;
    recorded.send(command);
  }
  if (run.status !== "won") throw new Error(`${game.summarise(run.view as View).title} was not won`);
  return writeReplay(recorded.snapshot());
}

/** Of the first seed, counting from 1, with which the bot wins. */
function botWin<View>(simulation: Simulation<View>): string {
  const play = playerOf(simulation);
  const seed = Array.from({ length: MOST_SEEDS }, (_, index) => String(index + 1)).find(
    (each) => play(each).end === "won",
  );
  if (seed === undefined) throw new Error(`the bot wins with none of ${MOST_SEEDS} seeds`);
  return recordWin(simulation.game(seed), seed, simulation.bot(seed));
}

function storyWin(name: string): string {
  const story = bundledStory(bundled, name)!;
  const commands = story.walkthrough!.map(({ command }) => command);
  return recordWin(storyGame(story), "1", () => commands.shift());
}

export function winningReplays(): Record<string, string> {
  return {
    "dungeon.replay": botWin(dungeonSimulation({ pack: bundled.pack }, "careful")),
    "maze.replay": botWin(mazeSimulation({ warnings: true }, "careful")),
    ...Object.fromEntries(bundled.stories.map(({ name }) => [`${name}.replay`, storyWin(name)])),
  };
}
