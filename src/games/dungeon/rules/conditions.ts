// Conditions coming and going.
import { isHarmful } from "../content/effect-model.ts";
import { entryOf } from "../content/model.ts";
import { isMonster } from "./creatures.ts";
import { refTo } from "./events.ts";
import { report } from "./senses.ts";
import type { Affliction, Creature } from "./state.ts";
import { activeObjects, refreshHero } from "./stats.ts";
import type { World } from "./world.ts";

/** For this many turns after being helpless, a creature cannot be made helpless again. */
const STEADY_TURNS = 3;

function isImmune({ pack, state }: World, creature: Creature, id: string): boolean {
  if (isMonster(creature)) return pack.monsters[creature.kind]!.immune.includes(id);
  return activeObjects(pack, state.hero).some((item) => pack.objects[item.kind]!.immune.includes(id));
}

export function addCondition(world: World, creature: Creature, id: string, turns: number): void {
  const { pack, state } = world;
  const condition = entryOf(pack.conditions, id);
  if (!condition || turns < 1) return;
  if (isImmune(world, creature, id)) {
    report(world, creature, { type: "resisted", who: refTo(creature), condition: id });
    return;
  }
  const held = creature.afflictions.find((affliction) => affliction.condition === id);
  if (condition.mood === "helpless") {
    // If one helplessness could follow straight on another, one blow could begin a chain that never ends.
    if (state.turn <= creature.steadyUntil) return;
    creature.steadyUntil = Math.min(Number.MAX_SAFE_INTEGER, state.turn + turns + STEADY_TURNS);
  }
  const until = Math.max(held?.until ?? 0, state.turn + turns);
  creature.afflictions = [
    ...creature.afflictions.filter((affliction) => affliction !== held),
    { condition: id, until },
  ];
  if (!held) report(world, creature, { type: "afflicted", who: refTo(creature), condition: id });
  if (!isMonster(creature)) refreshHero(world);
}

export function removeConditions(world: World, creature: Creature, ends: (affliction: Affliction) => boolean): void {
  const ended = creature.afflictions.filter(ends);
  if (ended.length === 0) return;
  creature.afflictions = creature.afflictions.filter((affliction) => !ended.includes(affliction));
  for (const { condition } of ended) report(world, creature, { type: "relieved", who: refTo(creature), condition });
  if (!isMonster(creature)) refreshHero(world);
}

export function cure(world: World, creature: Creature): void {
  removeConditions(world, creature, ({ condition }) => isHarmful(world.pack.conditions[condition]!));
}
