import type { Game } from "../../kit/game.ts";
import { perform } from "./commands.ts";
import { begin } from "./rules/actions.ts";
import type { MazeEvent, MazeState, Setup } from "./rules/state.ts";
import { toJson } from "./to-json.ts";
import { type MazeView, validActions, viewOf } from "./view.ts";
import { describeSituation, narrate } from "./words/narrate.ts";
import { summarise } from "./words/summary.ts";

type MazeGame = Game<MazeState, MazeEvent, MazeView>;

export function mazeGame(setup: Setup): MazeGame {
  const { board, warnings } = setup;
  return {
    name: "maze",
    rules: 1,
    content: setup,
    playsOnAfterEnd: true,
    start: (seed) => {
      const { state, events } = begin(setup, seed);
      return { state, events };
    },
    play: (state, command) => perform({ board, warnings, state, events: [] }, command),
    status: (state) => state.attempt.status,
    turn: (state) => state.turn,
    view: (state) => viewOf(setup, state),
    narrate,
    describeSituation,
    commands: validActions,
    toJson,
    summarise,
  };
}
