// Carrying out what features and rules have queued.

import { sum } from "../../../kit/numbers.ts";
import type { Effect } from "../content/effect-model.ts";
import { strike } from "./combat.ts";
import { isCreature } from "./creatures.ts";
import { applyEffects } from "./effects.ts";
import type { World } from "./world.ts";

/** The most work that reactions may take in a turn. A whole level going up in flames takes under half of this. */
const MOST_WORK = 10_000;

/** Roughly in proportion to the time that an effect takes. */
function workOf({ blast, radius, dig = 0, noise = 0, teleport, reveal, summon }: Effect): number {
  return 1 + (blast ?? radius ?? 0) ** 2 * 2 + dig ** 2 + (noise >> 2) + (teleport || reveal || summon ? 50 : 0);
}

/** Carries out the queued reactions, and those that these set off, up to the limit for one turn. */
export function resolveReactions(world: World): void {
  for (const reaction of world.reactions) {
    const { by, victim, strikes, effects } = reaction;
    if (strikes) {
      world.work += sum(effects.map(workOf)) + 1;
      const isPossible = isCreature(by) && by.hp > 0 && victim?.hp && world.state.status === "playing";
      if (isPossible && world.work <= MOST_WORK) strike(world, by, victim, effects);
      continue;
    }
    for (const effect of effects) {
      world.work += workOf(effect);
      if (world.work <= MOST_WORK) applyEffects(world, [effect], reaction);
    }
  }
  world.reactions.length = 0;
}
