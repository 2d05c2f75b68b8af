// Sight and distances on a level. Each is worked out when it is first needed, and kept until it goes stale.
// None of it is state: a copied or loaded level simply starts with nothing kept.
import { costTable, stepDistances, UNREACHED, weightedDistances } from "../../../kit/distances.ts";
import { type Cell, cellAt, NO_CELL, neighbourSteps, pointOf, translated } from "../../../kit/grid.ts";
import { clamp } from "../../../kit/numbers.ts";
import { Sight } from "../../../kit/sight.ts";
import { TUNNEL_COSTS } from "../distance-maps.ts";
import { borderCells, DIG_STRENGTH, UNBREAKABLE } from "../layout.ts";
import type { Movement } from "../terrain.ts";
import { blockedCells } from "../terrain.ts";
import { FLAG, hasFlag } from "./features.ts";
import type { Level } from "./state.ts";

interface Cached<T> {
  readonly value: T;
  from: Cell;
  version: number;
}

interface DistanceMap extends Cached<Int32Array> {
  isWhole: boolean;
}

/** What stops a movement or a line, and the flags of the features that do too. Each has its own searches. */
export interface Passage {
  readonly movement: Movement;
  readonly blockedBy: number;
}

interface Searches {
  /** Arrays derived from the terrain, by purpose, with the version of the level that each was derived from. */
  readonly grids: Map<string | number, { readonly cells: Uint8Array; readonly version: number }>;
  /** By radius. */
  readonly sights: Cached<Sight>[];
  /** For each passage, the most recently used first. */
  readonly maps: Map<number, DistanceMap[]>;
  lit?: Cached<Lit> & { readonly radius: number };
  /** Arrays that are used again, since making one takes as long as a search. */
  glowing?: Sight;
  burst?: Sight;
  sound?: Int32Array;
}

/** The cells that the hero can see. */
export type Lit = Pick<Sight, "mask" | "cells" | "count">;

/** How far a creature can see anything, however well lit. */
export const FURTHEST_SIGHT = 15;

/** Enough for the hero's own cell, and several places where monsters last saw the hero. */
const MAPS_KEPT = 8;

const searchesByLevel = new WeakMap<Level, Searches>();

/** The same level is asked about many times a turn, and a comparison is far quicker than a weak map. */
let latest: { readonly level: Level; readonly searches: Searches } | undefined;

function searchesOf(level: Level): Searches {
  if (latest?.level === level) return latest.searches;
  const searches: Searches = searchesByLevel.get(level) ?? { grids: new Map(), sights: [], maps: new Map() };
  searchesByLevel.set(level, searches);
  latest = { level, searches };
  return searches;
}

function derivedGrid(level: Level, key: string | number, version: number, derive: () => Uint8Array): Uint8Array {
  const { grids } = searchesOf(level);
  const kept = grids.get(key);
  if (kept?.version === version) return kept.cells;
  const cells = derive();
  grids.set(key, { cells, version });
  return cells;
}

/** A copy of what the rock alone gives. Features change far more often than rock does, so that part is kept. */
function rockGrid(level: Level, key: string, derive: () => Uint8Array): Uint8Array {
  return derivedGrid(level, key, level.digs, derive).slice();
}

function blockedByRock(level: Level, what: Movement | "sight"): Uint8Array {
  return rockGrid(level, `rock ${what}`, () => blockedCells(level.tiles, what));
}

/** Sets a value wherever a feature has one of the flags. */
function withFeatures(level: Level, cells: Uint8Array, flags: number, value: number): Uint8Array {
  for (const cell of level.features.keys())
    if (hasFlag(level, cell, flags)) cells[cell] = Math.max(cells[cell]!, value);
  return cells;
}

function opaqueCells(level: Level, what: "sight" | "flow"): Uint8Array {
  return derivedGrid(level, what, level.openings, () =>
    withFeatures(level, blockedByRock(level, "sight"), FLAG[what], 1),
  );
}

export function sightFrom(level: Level, from: Cell, radius: number): Sight {
  const { sights } = searchesOf(level);
  sights[radius] ??= { value: new Sight(level), from: NO_CELL, version: 0 };
  const cached = sights[radius];
  if (cached.from !== from || cached.version !== level.openings) {
    cached.value.look(opaqueCells(level, "sight"), from, radius);
    cached.from = from;
    cached.version = level.openings;
  }
  return cached.value;
}

/** The cells that a burst from one cell reaches. Smoke does not stop it, as it does sight. */
export function cellsInBurst(level: Level, from: Cell, radius: number): Cell[] {
  const searches = searchesOf(level);
  searches.burst ??= new Sight(level);
  const { cells, count } = searches.burst.look(opaqueCells(level, "flow"), from, radius);
  return Array.from(cells.subarray(0, count));
}

const NO_GLOW = new Uint8Array(0);

/** 1 for each cell that a glowing feature lights. A level with none gives an empty array. */
export function glowingCells(level: Level): Uint8Array {
  return derivedGrid(level, "glow", level.openings, () => {
    let glow = NO_GLOW;
    for (const cell of level.features.keys()) {
      if (!hasFlag(level, cell, FLAG.glows)) continue;
      if (glow === NO_GLOW) glow = new Uint8Array(level.tiles.length);
      glow[cell] = 1;
      for (const step of neighbourSteps(level)) glow[cell + step] = 1;
    }
    return glow;
  });
}

function withGlow(level: Level, from: Cell, radius: number): Lit {
  const [glow, near, far] = [
    glowingCells(level),
    sightFrom(level, from, radius),
    sightFrom(level, from, FURTHEST_SIGHT),
  ];
  const searches = searchesOf(level);
  searches.glowing ??= new Sight(level);
  const { mask, cells } = searches.glowing;
  mask.set(near.mask);
  cells.set(near.cells.subarray(0, near.count));
  let { count } = near;
  for (let index = 0; index < far.count; index++) {
    const cell = far.cells[index]!;
    if (!glow[cell] || mask[cell]) continue;
    mask[cell] = 1;
    cells[count++] = cell;
  }
  return { mask, cells, count };
}

/** What is seen by a light of this radius, and what glowing features light further off. */
export function litFrom(level: Level, from: Cell, radius: number): Lit {
  const searches = searchesOf(level);
  const { lit } = searches;
  if (lit?.from === from && lit.radius === radius && lit.version === level.openings) return lit.value;
  const value = glowingCells(level).length === 0 ? sightFrom(level, from, radius) : withGlow(level, from, radius);
  searches.lit = { value, from, radius, version: level.openings };
  return searches.lit.value;
}

/** What sound pays to leave a cell. */
const SOUND_COST = { open: 1, muffled: 3 } as const;
const COST_IS_VALUE = costTable((value) => Math.min(value, SOUND_COST.muffled));

/** How far each cell is from a sound, or `UNREACHED` past its loudness. The result lasts until the next call. */
export function soundDistances(level: Level, from: Cell, loudness: number): Int32Array {
  const costs = derivedGrid(level, "sound", level.openings, () => {
    const throughRock = rockGrid(level, "rock sound", () => {
      const cells = translated(blockedByRock(level, "walk"), Uint8Array.of(SOUND_COST.open, SOUND_COST.muffled));
      for (const cell of borderCells(level)) cells[cell] = UNBREAKABLE;
      return cells;
    });
    return withFeatures(level, throughRock, FLAG.sound, SOUND_COST.muffled);
  });
  // A sound made on the border is moved inside it, since no search checks bounds.
  const { x, y } = pointOf(level, from);
  const start = cellAt(level, { x: clamp(x, 1, level.width - 2), y: clamp(y, 1, level.height - 2) });
  const searches = searchesOf(level);
  searches.sound ??= new Int32Array(costs.length);
  return weightedDistances(costs, COST_IS_VALUE, level.width, 8, start, searches.sound, undefined, loudness);
}

const MOVEMENT_KEYS: Readonly<Record<Movement, number>> = { walk: 0, tunnel: 256, pass: 512 };

function versionFor(level: Level, movement: Movement): number {
  return movement === "tunnel" ? level.digs + level.openings : level.openings;
}

/** For a tunneller, each cell's hardness, where a feature in its way counts as rock. For others, 1 where they cannot go. */
export function gridFor(level: Level, { movement, blockedBy }: Passage): Uint8Array {
  return derivedGrid(level, MOVEMENT_KEYS[movement] + blockedBy, versionFor(level, movement), () =>
    movement === "tunnel"
      ? withFeatures(level, level.hardness.slice(), blockedBy, DIG_STRENGTH)
      : withFeatures(level, blockedByRock(level, movement), blockedBy, 1),
  );
}

/** The result lasts until the next call. With `asFarAs`, it may leave out what is further off than that cell. */
export function distancesTo(level: Level, passage: Passage, from: Cell, asFarAs?: Cell): Int32Array {
  const { movement } = passage;
  const key = MOVEMENT_KEYS[movement] + passage.blockedBy;
  const byPassage = searchesOf(level).maps;
  if (!byPassage.has(key)) byPassage.set(key, []);
  const maps = byPassage.get(key)!;
  const version = versionFor(level, movement);
  const index = maps.findIndex((map) => map.from === from);
  if (index !== 0) {
    const reused = index > 0 ? maps.splice(index, 1)[0] : maps.length >= MAPS_KEPT ? maps.pop() : undefined;
    maps.unshift(reused ?? { value: new Int32Array(level.tiles.length), from: NO_CELL, version, isWhole: false });
  }
  const cached = maps[0]!;
  const { value: distances } = cached;
  const isStale = cached.from !== from || cached.version !== version;
  if (!isStale && (cached.isWhole || (asFarAs !== undefined && distances[asFarAs] !== UNREACHED))) return distances;
  const grid = gridFor(level, passage);
  if (movement === "tunnel") weightedDistances(grid, TUNNEL_COSTS, level.width, 8, from, distances, asFarAs);
  else stepDistances(grid, 0, level.width, from, distances, asFarAs);
  cached.from = from;
  cached.version = version;
  cached.isWhole = asFarAs === undefined || distances[asFarAs] === UNREACHED;
  return distances;
}
