// Making a level, and the few ways in which its rock, monsters and objects change.
import { roll } from "../../../kit/dice.ts";
import { type Cell, cellAt, NO_CELL, neighbours } from "../../../kit/grid.ts";
import { clamp } from "../../../kit/numbers.ts";
import type { Random } from "../../../kit/random.ts";
import { type MonsterKind, type ObjectKind, ROLLED } from "../content/model.ts";
import { storedHero } from "../generate/playable.ts";
import { type Layout, OPEN, terrainOfHardness, tilesOf, UNBREAKABLE } from "../layout.ts";
import { setTerrain } from "../terrain.ts";
import type { DungeonState, Item, Level, LevelVault, Monster } from "./state.ts";

/** A turn number that is long before any game. */
export const NEVER = -1000;

export function makeLevel(layout: Layout, depth: number): Level {
  const { width, height, hardness, rooms } = layout;
  return {
    depth,
    width,
    height,
    rooms,
    hardness,
    tiles: tilesOf(layout),
    known: new Uint8Array(hardness.length),
    piles: new Map(),
    knownPiles: new Map(),
    features: new Map(),
    knownFeatures: new Map(),
    flags: new Uint8Array(hardness.length),
    active: new Set(),
    pockets: [],
    sounds: [],
    turns: 0,
    leftAt: 0,
    monsters: [],
    occupied: new Uint8Array(hardness.length),
    vaults: [],
    stir: 0,
    huntersSent: 0,
    clock: 0,
    entry: cellAt(layout, storedHero(layout)),
    exits: [],
    digs: 0,
    openings: 0,
  };
}

/** Takes hardness off a diggable cell, by default all of it. Returns whether that opened it. */
export function dig({ level, hero }: DungeonState, cell: Cell, strength = UNBREAKABLE): boolean {
  const hardness = Math.max(OPEN, level.hardness[cell]! - strength);
  level.hardness[cell] = hardness;
  setTerrain(level.tiles, cell, terrainOfHardness(hardness));
  level.digs++;
  if (hardness !== OPEN) return false;
  level.openings++;
  const touched = [cell, ...neighbours(level, cell)];
  for (const vault of level.vaults)
    if (vault.sealed && touched.some((near) => vault.cells.includes(near))) unseal(level, vault, [cell, hero.cell]);
  return true;
}

function unseal(level: Level, vault: LevelVault, taken: readonly Cell[]): void {
  vault.sealed = false;
  for (const cell of vault.cells) {
    level.hardness[cell] = OPEN;
    setTerrain(level.tiles, cell, "room");
  }
  for (const monster of vault.entombed.splice(0)) {
    if (level.occupied[monster.cell] || taken.includes(monster.cell)) continue;
    monster.nextAt = level.clock + ticksPerMove(monster.speed);
    putMonster(level, monster, monster.cell);
  }
}

export function ticksPerMove(speed: number): number {
  return Math.floor(1000 / speed);
}

export function clampSpeed(speed: number): number {
  return clamp(speed, 1, 1000);
}

export function addMonster(state: DungeonState, level: Level, kind: MonsterKind, cell: Cell, random: Random): Monster {
  const hp = Math.max(1, roll(random, kind.hp));
  const monster: Monster = {
    id: state.nextId++,
    side: kind.traits.includes("wild") ? "wild" : "dungeon",
    kind: kind.id,
    cell,
    hp,
    maxHp: hp,
    speed: clampSpeed(roll(random, kind.speed)),
    nextAt: level.clock,
    quarry: NO_CELL,
    followsUntil: NEVER,
    owesBlow: false,
    steadyUntil: NEVER,
    heading: cell % 8,
    seenAt: NEVER,
    struckAt: NEVER,
    heardAt: NEVER,
    carried: [],
    afflictions: [],
    asleep: false,
    stage: 0,
    readyAt: [],
    windup: undefined,
    master: undefined,
  };
  putMonster(level, monster, cell);
  return monster;
}

export function putMonster(level: Level, monster: Monster, cell: Cell): void {
  monster.cell = cell;
  level.monsters.push(monster);
  level.occupied[cell] = 1;
}

export function monsterAt(level: Level, cell: Cell): Monster | undefined {
  return level.occupied[cell] ? level.monsters.find((monster) => monster.cell === cell) : undefined;
}

export function moveMonster(level: Level, monster: Monster, to: Cell): void {
  level.occupied[monster.cell] = 0;
  level.occupied[to] = 1;
  monster.cell = to;
}

export function removeMonster(level: Level, monster: Monster): void {
  level.occupied[monster.cell] = 0;
  level.monsters = level.monsters.filter((other) => other !== monster);
}

/** Whether an object's `power` is the number of times that it can be used. */
export function isCounted({ type, stacks }: ObjectKind): boolean {
  return stacks || type === "wand" || type === "ammunition";
}

export function makeItem(state: DungeonState, kind: ObjectKind, random: Random): Item {
  const item = { id: state.nextId++, kind: kind.id } as Item;
  for (const name of ROLLED) item[name] = roll(random, kind[name]);
  if (isCounted(kind)) item.power = Math.max(1, item.power);
  return item;
}

export function addToPile(level: Level, cell: Cell, item: Item): void {
  level.piles.set(cell, [...(level.piles.get(cell) ?? []), item]);
}

export function takeFromPile(level: Level, cell: Cell, item: Item): void {
  const left = (level.piles.get(cell) ?? []).filter((other) => other !== item);
  if (left.length > 0) level.piles.set(cell, left);
  else level.piles.delete(cell);
}

/** Whether taking an object costs gold, quiet, or the other relics beside it. */
export function hasCost({ price, toll, offered }: Item): boolean {
  return (price ?? toll ?? offered) !== undefined;
}
