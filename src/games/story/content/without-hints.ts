import type { Story } from "./model.ts";

/** A story for a handout. It gives no hints, and holds neither the author's hints nor the walkthrough. */
export function withoutHints(story: Story): Story {
  // Actions and rules are each held in several places, so they are changed in a copy, which keeps them shared.
  const copy = structuredClone(story);
  const exits = [...copy.rooms.values()].flatMap((room) => room.exits);
  for (const part of [...exits, ...copy.allActions.values(), ...copy.rules]) Object.assign(part, { hint: undefined });
  return { ...copy, hints: false, walkthrough: undefined };
}
