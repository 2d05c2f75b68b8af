// What the hero and monsters have in common: sides, and where they can go.
import type { Cell } from "../../../kit/grid.ts";
import type { Pack } from "../content/model.ts";
import { movementOf } from "../content/model.ts";
import type { Movement } from "../terrain.ts";
import { admits } from "../terrain.ts";
import { monsterAt } from "./level.ts";
import type { Creature, DungeonState, Monster, World } from "./state.ts";
import { HERO_ID } from "./state.ts";

export function isMonster(creature: Creature): creature is Monster {
  return creature.id !== HERO_ID;
}

export function areEnemies(a: Creature, b: Creature): boolean {
  return a.side !== b.side;
}

export function enemiesOf({ hero, level }: DungeonState, creature: Creature): Creature[] {
  return [hero, ...level.monsters].filter((other) => areEnemies(creature, other));
}

export function creatureAt({ hero, level }: DungeonState, cell: Cell): Creature | undefined {
  return cell === hero.cell ? hero : monsterAt(level, cell);
}

/** The hero digs only by command, and so counts as a walker. */
function movementOfCreature(pack: Pack, creature: Creature): Movement {
  return isMonster(creature) ? movementOf(pack.monsters[creature.kind]!) : "walk";
}

/** Whether the terrain lets a creature in, after digging if it is a tunneller. Another creature may be there. */
function canEnter({ pack, state }: World, creature: Creature, cell: Cell): boolean {
  return admits(state.level.tiles, cell, movementOfCreature(pack, creature));
}

/** Whether the terrain lets a creature in as it is, with no digging. */
export function canStand({ pack, state }: World, creature: Creature, cell: Cell): boolean {
  const movement = movementOfCreature(pack, creature);
  return admits(state.level.tiles, cell, movement === "tunnel" ? "walk" : movement);
}

/** Whether a step into a cell would do something: move the creature, dig, or strike an enemy. */
export function canStepInto(world: World, creature: Creature, cell: Cell): boolean {
  if (canEnter(world, creature, cell)) return true;
  const other = creatureAt(world.state, cell);
  return other !== undefined && areEnemies(creature, other);
}
