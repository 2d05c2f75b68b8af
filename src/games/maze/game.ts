import type { Game } from "../../kit/game.ts";
import { perform } from "./commands.ts";
import { publish } from "./publish.ts";
import { begin } from "./rules/actions.ts";
import type { MazeEvent, MazeState, Setup } from "./rules/state.ts";
import { type MazeView, validActions, viewOf } from "./view.ts";
import { narrate, situation } from "./words/narrate.ts";
import { standing } from "./words/standing.ts";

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
    situation,
    commands: validActions,
    publish,
    standing,
  };
}
