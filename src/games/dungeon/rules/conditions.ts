// Conditions coming and going.
import { isHarmful } from "../content/effect-model.ts";
import { entryOf } from "../content/model.ts";
import { report } from "./senses.ts";
import type { Affliction, Creature, World } from "./state.ts";
import { refreshHero } from "./stats.ts";
import { isMonster } from "./wounds.ts";

function isImmune({ pack, state }: World, creature: Creature, id: string): boolean {
  if (isMonster(creature)) return pack.monsters[creature.kind]!.immune.includes(id);
  return state.hero.equipment.some((item) => item && pack.objects[item.kind]!.immune.includes(id));
}

export function afflict(world: World, creature: Creature, id: string, turns: number): void {
  const { pack, state } = world;
  const condition = entryOf(pack.conditions, id);
  if (!condition || turns < 1) return;
  if (isImmune(world, creature, id)) {
    report(world, creature, (monster) => ({ type: "resisted", monster, condition: id }));
    return;
  }
  const held = creature.afflictions.find((affliction) => affliction.condition === id);
  // If helplessness could be renewed, one blow could begin a chain that never ends.
  if (held && condition.mood === "helpless") return;
  const until = Math.max(held?.until ?? 0, state.turn + turns);
  creature.afflictions = [
    ...creature.afflictions.filter((affliction) => affliction !== held),
    { condition: id, until },
  ];
  if (!held) report(world, creature, (monster) => ({ type: "afflicted", monster, condition: id }));
  if (!isMonster(creature)) refreshHero(world);
}

export function relieve(world: World, creature: Creature, ends: (affliction: Affliction) => boolean): void {
  const ended = creature.afflictions.filter(ends);
  if (ended.length === 0) return;
  creature.afflictions = creature.afflictions.filter((affliction) => !ended.includes(affliction));
  for (const { condition } of ended) report(world, creature, (monster) => ({ type: "relieved", monster, condition }));
  if (!isMonster(creature)) refreshHero(world);
}

export function cure(world: World, creature: Creature): void {
  relieve(world, creature, ({ condition }) => isHarmful(world.pack.conditions[condition]!));
}
