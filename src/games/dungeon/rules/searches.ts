// Sight and distances on a level. Each is worked out when it is first needed, and kept until it goes stale.
// None of it is state: a copied or loaded level simply starts with nothing kept.
import { stepDistances, UNREACHED } from "../../../kit/distances.ts";
import { type Cell, NO_CELL } from "../../../kit/grid.ts";
import { Sight } from "../../../kit/sight.ts";
import { distancesFrom, TUNNEL_COSTS } from "../distance-maps.ts";
import type { Movement } from "../terrain.ts";
import { blockedCells } from "../terrain.ts";
import type { Level } from "./state.ts";

interface Cached<T> {
  readonly value: T;
  from: Cell;
  version: number;
}

type Blocking = Movement | "sight";

interface Searches {
  /** Derived from the terrain, as it was after this many openings. */
  blocked: Partial<Record<Blocking, Uint8Array>>;
  openings: number;
  /** By radius. */
  readonly sights: Cached<Sight>[];
  /** The most recently used first. */
  readonly maps: Record<Movement, (Cached<Int32Array> & { isWhole: boolean })[]>;
}

/** Enough for the hero's own cell, and several places where monsters last saw the hero. */
const MAPS_KEPT = 8;

const searchesByLevel = new WeakMap<Level, Searches>();

/** The same level is asked about many times a turn, and a comparison is far quicker than a weak map. */
let latest: { readonly level: Level; readonly searches: Searches } | undefined;

function searchesOf(level: Level): Searches {
  if (latest?.level === level) return latest.searches;
  const searches = searchesByLevel.get(level) ?? {
    blocked: {},
    openings: level.openings,
    sights: [],
    maps: { walk: [], tunnel: [], pass: [] },
  };
  searchesByLevel.set(level, searches);
  latest = { level, searches };
  return searches;
}

function blockedOn(level: Level, what: Blocking): Uint8Array {
  const searches = searchesOf(level);
  if (searches.openings !== level.openings) {
    searches.blocked = {};
    searches.openings = level.openings;
  }
  searches.blocked[what] ??= blockedCells(level.tiles, what);
  return searches.blocked[what];
}

export function sightFrom(level: Level, from: Cell, radius: number): Sight {
  const { sights } = searchesOf(level);
  sights[radius] ??= { value: new Sight(level), from: NO_CELL, version: 0 };
  const cached = sights[radius];
  if (cached.from !== from || cached.version !== level.openings) {
    cached.value.look(blockedOn(level, "sight"), from, radius);
    cached.from = from;
    cached.version = level.openings;
  }
  return cached.value;
}

/** What a step into a cell adds to a distance. A tunneller pays for the rock's hardness. */
export function stepCost(level: Level, movement: Movement, cell: Cell): number {
  return movement === "tunnel" ? TUNNEL_COSTS[level.hardness[cell]!]! : 1;
}

/** The result lasts until the next call. With `asFarAs`, it may leave out what is further off than that cell. */
export function distancesTo(level: Level, movement: Movement, from: Cell, asFarAs?: Cell): Int32Array {
  const maps = searchesOf(level).maps[movement];
  const version = movement === "tunnel" ? level.digs : movement === "walk" ? level.openings : 0;
  const index = maps.findIndex((map) => map.from === from);
  if (index !== 0) {
    const reused = index > 0 ? maps.splice(index, 1)[0] : maps.length >= MAPS_KEPT ? maps.pop() : undefined;
    maps.unshift(reused ?? { value: new Int32Array(level.tiles.length), from: NO_CELL, version, isWhole: false });
  }
  const cached = maps[0]!;
  const { value: distances } = cached;
  const isStale = cached.from !== from || cached.version !== version;
  if (!isStale && (cached.isWhole || (asFarAs !== undefined && distances[asFarAs] !== UNREACHED))) return distances;
  if (movement === "tunnel") distancesFrom(level, movement, from, distances, asFarAs);
  else stepDistances(blockedOn(level, movement), 0, level.width, from, distances, asFarAs);
  cached.from = from;
  cached.version = version;
  cached.isWhole = asFarAs === undefined || distances[asFarAs] === UNREACHED;
  return distances;
}
