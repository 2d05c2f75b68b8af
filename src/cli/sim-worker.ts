// The program that each thread of `sim` runs. A game joins by adding its job and its case.
import { dungeonSimulation } from "../games/dungeon/bots/simulation.ts";
import type { Setup } from "../games/dungeon/rules/state.ts";
import { type MazeJob, mazeSimulation } from "../games/maze/bots/simulation.ts";
import { type Player, playerOf } from "../runs/simulation/simulation.ts";
import { serveThread } from "../terminal/sim-threads.ts";

/** Plain data, because it is copied to each thread. */
export type SimJob =
  { readonly game: "dungeon"; readonly content: Setup } | { readonly game: "maze"; readonly content: MazeJob };

serveThread((job: SimJob, bot: string): Player => {
  switch (job.game) {
    case "dungeon":
      return playerOf(dungeonSimulation(job.content, bot));
    case "maze":
      return playerOf(mazeSimulation(job.content, bot));
  }
});
