// Who can see what, and what the hero remembers of it.

import type { Cell } from "../../../kit/grid.ts";
import type { Sight } from "../../../kit/sight.ts";
import type { Pack } from "../content/model.ts";
import { isFloor, Tile } from "../layout.ts";
import type { DungeonEvent } from "./events.ts";
import { sightFrom } from "./searches.ts";
import type { Creature, DungeonState, Monster, World } from "./state.ts";
import { isHarmless } from "./stats.ts";

const MONSTER_SIGHT = 15;
export const HEARING = 8;
const SOUNDING = 5;

/** A monster that was in view this few turns ago is not announced again. */
const STILL_IN_MIND = 8;

export function heroSight({ level, hero }: DungeonState): Sight {
  return sightFrom(level, hero.cell, hero.stats.sight);
}

export function heroSees(state: DungeonState, cell: Cell): boolean {
  return heroSight(state).mask[cell] === 1;
}

/** Asked of the hero's own lines of sight, so that it is symmetric even for a creature inside rock. */
export function seesHero(state: DungeonState, cell: Cell): boolean {
  return (
    rangeToHero(state, cell) <= MONSTER_SIGHT && sightFrom(state.level, state.hero.cell, MONSTER_SIGHT).mask[cell] === 1
  );
}

/** The monsters in sight, and any that attacked from the dark this turn or are about to. */
export function monstersInView(state: DungeonState): Monster[] {
  const { mask } = heroSight(state);
  return state.level.monsters.filter(
    (monster) => mask[monster.cell] === 1 || monster.struckAt === state.turn || monster.windup !== undefined,
  );
}

export function isThreat(pack: Pack, monster: Monster): boolean {
  return !monster.asleep && !isHarmless(pack.monsters[monster.kind]!);
}

export function threatsInView({ pack, state }: World): Monster[] {
  return monstersInView(state).filter((monster) => isThreat(pack, monster));
}

export function notice({ state, events }: World, monster: Monster): void {
  // A sleeper stays where it was, so seeing it again is no news.
  const forgotten = monster.asleep ? monster.seenAt < 0 : state.turn - monster.seenAt > STILL_IN_MIND;
  if (forgotten) events.push({ type: "sighted", monster: monster.kind, asleep: monster.asleep });
  monster.seenAt = state.turn;
}

/** Tells of something that befell the hero, or a monster in sight. `event` is given the monster's kind. */
export function report(
  { state, events }: World,
  creature: Creature,
  event: (monster: string | undefined) => DungeonEvent,
): void {
  const { kind, struckAt } = creature as Partial<Monster>;
  if (kind === undefined || struckAt === state.turn || heroSees(state, creature.cell)) events.push(event(kind));
}

/** A digger that is hunting out of sight can be heard through the rock. */
export function listenTo({ state, events }: World, monster: Monster): void {
  if (rangeToHero(state, monster.cell) > HEARING || heroSees(state, monster.cell)) return;
  if (state.turn - Math.max(monster.heardAt, monster.seenAt) > STILL_IN_MIND)
    events.push({ type: "heard", cell: monster.cell });
  monster.heardAt = state.turn;
}

export function rangeToHero({ level: { width }, hero }: DungeonState, cell: Cell): number {
  return Math.max(
    Math.abs((cell % width) - (hero.cell % width)),
    Math.abs(Math.floor(cell / width) - Math.floor(hero.cell / width)),
  );
}

/** A sealed vault rings hollow from nearby, and an open one is told of when it is first seen. */
function noticeVaults({ state, events }: World): void {
  const { level } = state;
  for (const vault of level.vaults) {
    if (vault.sealed) {
      const near = vault.sounded ? undefined : vault.cells.find((cell) => rangeToHero(state, cell) <= SOUNDING);
      if (near === undefined) continue;
      vault.sounded = true;
      for (const cell of vault.cells) level.known[cell] = Tile.hollow;
      events.push({ type: "sounded", cell: near });
    } else if (!vault.seen && vault.cells.some((cell) => level.tiles[cell] === Tile.room && heroSees(state, cell))) {
      vault.seen = true;
      // What was remembered as solid is to be explored after all.
      for (const cell of vault.cells) if (level.known[cell] === Tile.hollow) level.known[cell] = Tile.unknown;
      events.push({ type: "vault", vault: vault.id });
    }
  }
}

/** Commits what is in sight to memory, and reports whatever is new. */
export function lookAround(world: World): void {
  const { state, events } = world;
  const { tiles, known, piles, knownPiles } = state.level;
  noticeVaults(world);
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
    if (!remembered && cell !== state.hero.cell)
      for (const item of pile) events.push({ type: "found", item, buried: !isFloor(tiles[cell]!) });
    knownPiles.set(cell, pile);
  }
  for (const monster of monstersInView(state)) notice(world, monster);
}

/** The monsters that the player is shown: also those that the hero senses, and all with the fog of war off. */
export function monstersShown(state: DungeonState): Monster[] {
  if (!state.fog) return state.level.monsters;
  const inView = monstersInView(state);
  if (!state.hero.stats.moods.includes("sensing")) return inView;
  return state.level.monsters.filter(
    (monster) => inView.includes(monster) || rangeToHero(state, monster.cell) <= HEARING,
  );
}
