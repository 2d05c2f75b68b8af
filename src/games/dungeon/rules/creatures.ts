// What the hero and monsters have in common: sides, and where they can go.

import type { Noun } from "../../../kit/english.ts";
import type { Cell } from "../../../kit/grid.ts";
import { memoised } from "../../../kit/memo.ts";
import type { MonsterKind, Pack } from "../content/model.ts";
import { movementOf } from "../content/model.ts";
import { admits } from "../terrain.ts";
import { FLAG, hasFlag } from "./features.ts";
import { monsterAt } from "./level.ts";
import type { Passage } from "./searches.ts";
import type { Creature, DungeonState, Level, Monster } from "./state.ts";
import { HERO_ID } from "./state.ts";
import type { World } from "./world.ts";

export function isCreature(thing: Creature | Noun): thing is Creature {
  return "side" in thing;
}

export function isMonster(creature: Creature): creature is Monster {
  return creature.id !== HERO_ID;
}

export function areEnemies(a: Creature, b: Creature): boolean {
  return a.side !== b.side;
}

export function isAlly(monster: Monster): boolean {
  return monster.side === "hero";
}

export function creatureAt({ hero, level }: DungeonState, cell: Cell): Creature | undefined {
  return cell === hero.cell ? hero : monsterAt(level, cell);
}

const HERO_PASSAGE: Passage = { movement: "walk", blockedBy: FLAG.steps };

const passageOfKind = memoised((kind: MonsterKind): Passage => {
  const movement = movementOf(kind);
  const stoppedBy = kind.traits.includes("intelligent") ? FLAG.steps : FLAG.steps | FLAG.beasts;
  return { movement, blockedBy: movement === "pass" ? 0 : stoppedBy };
});

/** How a creature gets about, and which features stop it. The hero digs only by command, and so is a walker. */
export function passageOf(pack: Pack, creature: Creature): Passage {
  if (!isMonster(creature)) return HERO_PASSAGE;
  const passage = passageOfKind(pack.monsters[creature.kind]!);
  // An ally must be able to follow wherever the hero goes.
  return isAlly(creature) ? { ...passage, blockedBy: passage.blockedBy & FLAG.steps } : passage;
}

/** Whether the terrain lets a creature in as it is, with no digging. Another creature may be there. */
export function canStand({ pack, state: { level } }: World, creature: Creature, cell: Cell): boolean {
  const { movement, blockedBy } = passageOf(pack, creature);
  return admits(level.tiles, cell, movement === "tunnel" ? "walk" : movement) && !hasFlag(level, cell, blockedBy);
}

/** Whether the terrain lets a creature in, after digging if it is a tunneller. */
function canEnter(world: World, creature: Creature, cell: Cell): boolean {
  const digs = passageOf(world.pack, creature).movement === "tunnel";
  return digs ? admits(world.state.level.tiles, cell, "tunnel") : canStand(world, creature, cell);
}

/** Whether a step into a cell would do something: move the creature, dig, or strike an enemy. */
export function canStepInto(world: World, creature: Creature, cell: Cell): boolean {
  if (canEnter(world, creature, cell)) return true;
  const other = creatureAt(world.state, cell);
  return other !== undefined && areEnemies(creature, other);
}

export function rangeBetween({ width }: Level, a: Cell, b: Cell): number {
  return Math.max(Math.abs((a % width) - (b % width)), Math.abs(Math.floor(a / width) - Math.floor(b / width)));
}
