// The numbered options, and the words that make each move.

import { firstCommand, parseCommand } from "../parser/parse-command.ts";
import type { Scope } from "../parser/scope.ts";
import { wordsOf } from "../parser/words.ts";
import { type Move, sameMove } from "../rules/world.ts";

/** The numbered options, in order. A drop is seldom wanted, so it is listed only if no typed words would make it. */
export function optionsIn(scope: Scope): Move[] {
  return scope.loaded.rules.moves(scope.world).filter((move) => move.kind !== "drop" || !wordsFor(scope, move));
}

/** The move as the author would word it. */
export function labelFor(scope: Scope, move: Move): string {
  return wordings(scope, move)[0]!;
}

/**
 * A command that makes exactly this move. It is the option's number if no words do, as when two actions share a phrase.
 */
export function commandFor(scope: Scope, move: Move): string {
  return wordsFor(scope, move) ?? String(optionsIn(scope).findIndex((option) => sameMove(option, move)) + 1);
}

function wordings({ story }: Scope, { kind, id }: Move): readonly string[] {
  if (kind === "exit") return [id, `go ${id}`];
  if (kind === "action") return story.allActions.get(id)!.phrases;
  return [`${kind} ${story.things.get(id)!.name.replace(/^(?:an?|the|some) (?=\S)/i, "")}`, `${kind} ${id}`];
}

function wordsFor(scope: Scope, move: Move): string | undefined {
  return wordings(scope, move).find((text) => {
    const words = wordsOf(text);
    if (words.length === 0 || optionNumber(words) !== undefined || firstCommand(scope, text)[1].trim() !== "")
      return false;
    const intent = parseCommand(scope, words);
    return intent.kind === "moves" && intent.moves.length === 1 && sameMove(intent.moves[0]!, move);
  });
}

export function optionNumber(words: readonly string[]): number | undefined {
  return words.length === 1 && /^\d+$/.test(words[0]!) ? Number(words[0]) : undefined;
}
