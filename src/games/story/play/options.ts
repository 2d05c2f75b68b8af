// The numbered options, and the words that make each move.
import type { Scene } from "../parser/scene.ts";
import { firstCommand, understand } from "../parser/understand.ts";
import { wordsOf } from "../parser/words.ts";
import { type Move, sameMove } from "../rules/world.ts";

/** In the order of their numbers, from 1. Dropping is too seldom wanted to list, unless no words would do it. */
export function optionsIn(scene: Scene): Move[] {
  return scene.book.rules.moves(scene.world).filter((move) => move.kind !== "drop" || !wordsFor(scene, move));
}

/** The move as the author would word it. */
export function labelFor(scene: Scene, move: Move): string {
  return wordings(scene, move)[0]!;
}

/** A command that makes exactly this move: words if any do, since two actions may share theirs, or else its number. */
export function commandFor(scene: Scene, move: Move): string {
  return wordsFor(scene, move) ?? String(optionsIn(scene).findIndex((option) => sameMove(option, move)) + 1);
}

function wordings({ story }: Scene, { kind, id }: Move): readonly string[] {
  if (kind === "exit") return [id, `go ${id}`];
  if (kind === "action") return story.allActions.get(id)!.phrases;
  return [`${kind} ${story.things.get(id)!.name.replace(/^(?:an?|the|some) (?=\S)/i, "")}`, `${kind} ${id}`];
}

function wordsFor(scene: Scene, move: Move): string | undefined {
  return wordings(scene, move).find((text) => {
    const words = wordsOf(text);
    if (words.length === 0 || optionNumber(words) !== undefined || firstCommand(scene, text)[1].trim() !== "")
      return false;
    const intent = understand(scene, words);
    return intent.kind === "moves" && intent.moves.length === 1 && sameMove(intent.moves[0]!, move);
  });
}

export function optionNumber(words: readonly string[]): number | undefined {
  return words.length === 1 && /^\d+$/.test(words[0]!) ? Number(words[0]) : undefined;
}
