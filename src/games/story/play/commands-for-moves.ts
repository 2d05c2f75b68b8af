import { type LoadedStory, Scope } from "../parser/scope.ts";
import type { Move, World } from "../rules/world.ts";
import { commandFor } from "./options.ts";

/** The commands that make these moves, one for each. */
export function commandsForMoves(loaded: LoadedStory, start: World, moves: readonly Move[]): string[] {
  let world = start;
  return moves.map((move) => {
    const command = commandFor(new Scope(loaded, world), move);
    world = loaded.rules.takeTurn(world, move)!.world;
    return command;
  });
}
