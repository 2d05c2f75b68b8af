import { type Book, Scene } from "../parser/scene.ts";
import type { Move, World } from "../rules/world.ts";
import { commandFor } from "./options.ts";

/** The commands that make these moves, one for each. */
export function script(book: Book, start: World, moves: readonly Move[]): string[] {
  let world = start;
  return moves.map((move) => {
    const command = commandFor(new Scene(book, world), move);
    world = book.rules.takeTurn(world, move)!.world;
    return command;
  });
}
