// Who can see what, and what the hero remembers of it.
import { type Cell, kingMoves, pointOf } from "../../../kit/grid.ts";
import type { Sight } from "../../../kit/sight.ts";
import { Tile } from "../layout.ts";
import { sightFrom } from "./searches.ts";
import type { DungeonState, Monster, World } from "./state.ts";

const MONSTER_SIGHT = 15;

/** A monster that was in view this few turns ago is not announced again. */
const STILL_IN_MIND = 8;

export function heroSight({ level, hero }: DungeonState): Sight {
  return sightFrom(level, hero.cell, hero.stats.sight);
}

export function heroSees(state: DungeonState, cell: Cell): boolean {
  return heroSight(state).mask[cell] === 1;
}

/** Asked of the hero's own lines of sight, so that it is symmetric even for a creature inside rock. */
export function seesHero({ level, hero }: DungeonState, cell: Cell): boolean {
  return (
    kingMoves(pointOf(level, cell), pointOf(level, hero.cell)) <= MONSTER_SIGHT &&
    sightFrom(level, hero.cell, MONSTER_SIGHT).mask[cell] === 1
  );
}

/** The monsters in sight, and any that attacked from the dark this turn. */
export function monstersInView(state: DungeonState): Monster[] {
  const { mask } = heroSight(state);
  return state.level.monsters.filter((monster) => mask[monster.cell] === 1 || monster.struckAt === state.turn);
}

export function notice({ state, events }: World, monster: Monster): void {
  if (state.turn - monster.seenAt > STILL_IN_MIND) events.push({ type: "sighted", monster: monster.kind });
  monster.seenAt = state.turn;
}

/** Commits what is in sight to memory, and reports whatever is new. */
export function lookAround(world: World): void {
  const { state, events } = world;
  const { tiles, known, piles, knownPiles } = state.level;
  const { cells, count, mask } = heroSight(state);
  for (let index = 0; index < count; index++) {
    const cell = cells[index]!;
    if (tiles[cell] === Tile.down && known[cell] !== Tile.down) events.push({ type: "found-stairs" });
    known[cell] = tiles[cell]!;
  }
  for (const cell of knownPiles.keys()) if (mask[cell] && !piles.has(cell)) knownPiles.delete(cell);
  for (const [cell, pile] of piles) {
    const remembered = knownPiles.get(cell);
    if (!mask[cell] || remembered === pile) continue;
    if (!remembered && cell !== state.hero.cell) for (const item of pile) events.push({ type: "found", item });
    knownPiles.set(cell, pile);
  }
  for (const monster of monstersInView(state)) notice(world, monster);
}

/** The monsters that the player is shown: all of them, with the fog of war off. */
export function monstersShown(state: DungeonState): Monster[] {
  return state.fog ? monstersInView(state) : state.level.monsters;
}
