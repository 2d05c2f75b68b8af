// Numbers the places of a story, and finds where each thing may ever be.

import { memoised } from "../../../../kit/memo.ts";
import { type Effect, effectsIn, HERE, inside, PLAYER, WORN } from "../../content/logic.ts";
import type { Rules } from "../../rules/rules.ts";
import { CARRIED, FIRST_HOLDER, NOWHERE, ON_BODY, THIS_ROOM } from "./model.ts";

export interface Places {
  readonly numbers: ReadonlyMap<string | null, number>;
  /** The thing of which each place is the inside. */
  readonly holders: ReadonlyMap<number, string>;
  /** By thing, the place where it starts and every place to which some effect moves it. */
  readonly possible: ReadonlyMap<string, ReadonlySet<number>>;
}

/** Every effect that a story may run. */
export const everyEffect = memoised(({ story, operators }: Rules): Effect[] => {
  const arrivals = [...story.rooms.values()].flatMap(({ first, again }) => [first, again]);
  return [story.eachTurn, ...arrivals, ...operators.map(({ effects }) => effects)].flatMap(effectsIn);
});

export const placesOf = memoised((rules: Rules): Places => {
  const { story } = rules;
  const holders = new Map([...story.things.keys()].map((id, index) => [FIRST_HOLDER - index, id]));
  const numbers = new Map<string | null, number>([
    ...[...story.rooms.keys()].map((id, index) => [id, index] as const),
    ...[...holders].map(([place, id]) => [inside(id), place] as const),
    [PLAYER, CARRIED],
    [null, NOWHERE],
    [WORN, ON_BODY],
    [HERE, THIS_ROOM],
  ]);
  const possible = new Map([...story.things.values()].map(({ id, start }) => [id, new Set([numbers.get(start)!])]));
  // A thing that never comes into the player's hands, such as a fixed chest, is never dropped either.
  const drops = rules.operators.filter(({ move, rules: named }) => move.kind === "drop" && named.length === 0);
  const dropping = new Set(drops.flatMap(({ effects }) => effects));
  const effects = everyEffect(rules).filter((effect) => !dropping.has(effect));
  for (const effect of effects) if (effect.kind === "move") possible.get(effect.id)!.add(numbers.get(effect.place)!);
  for (const effect of effects) {
    if (effect.kind !== "swap") continue;
    // Things that are swapped share one set, so a chain of swaps needs no second pass.
    const [kept, merged] = [possible.get(effect.id)!, possible.get(effect.other)!];
    for (const place of merged) kept.add(place);
    for (const [id, places] of possible) if (places === merged) possible.set(id, kept);
  }
  for (const { move } of drops) if (possible.get(move.id)!.has(CARRIED)) possible.get(move.id)!.add(THIS_ROOM);
  return { numbers, holders, possible };
});
