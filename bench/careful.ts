import { bundledPack as pack } from "#bundled";
import { dungeonSimulation } from "../src/games/dungeon/bots/simulation.ts";
import { seedOfGame } from "../src/runs/simulation/simulation.ts";

/** What the careful bot sends in the first game that it survives for so many turns. */
export function carefulCommands(turns: number): { seed: string; commands: string[] } {
  const simulation = dungeonSimulation({ pack }, "careful");
  for (let index = 0; ; index++) {
    const seed = seedOfGame("bench", index);
    const [game, bot] = [simulation.game(seed), simulation.bot(seed)];
    const { state } = game.start(seed);
    const commands: string[] = [];
    while (game.status(state) === "playing") {
      if (game.turn(state) >= turns) return { seed, commands };
      commands.push(bot(game.view(state)));
      game.play(state, commands.at(-1)!);
    }
  }
}
