// Sight and distances on a level. Each is worked out when it is first needed, and kept until it goes stale.
// None of it is state: a copied or loaded level simply starts with nothing kept.
import { UNREACHED } from "../../../kit/distances.ts";
import { type Cell, NO_CELL } from "../../../kit/grid.ts";
import { Sight } from "../../../kit/sight.ts";
import { distancesFrom, type Gait } from "../distance-maps.ts";
import type { Level } from "./state.ts";

interface Kept<T> {
  readonly value: T;
  from: Cell;
  version: number;
}

interface Searches {
  /** By radius. */
  readonly sights: Kept<Sight>[];
  /** The most recently used first. */
  readonly maps: Record<Gait, (Kept<Int32Array> & { isWhole: boolean })[]>;
}

/** Enough for the hero's own cell, and several places where monsters last saw the hero. */
const MAPS_KEPT = 8;

const searchesByLevel = new WeakMap<Level, Searches>();

/** The same level is asked about many times a turn, and a comparison is far quicker than a weak map. */
let latest: { readonly level: Level; readonly searches: Searches } | undefined;

function searchesOf(level: Level): Searches {
  if (latest?.level === level) return latest.searches;
  const searches = searchesByLevel.get(level) ?? { sights: [], maps: { walk: [], tunnel: [], pass: [] } };
  searchesByLevel.set(level, searches);
  latest = { level, searches };
  return searches;
}

export function sightFrom(level: Level, from: Cell, radius: number): Sight {
  const { sights } = searchesOf(level);
  sights[radius] ??= { value: new Sight(level), from: NO_CELL, version: 0 };
  const kept = sights[radius];
  if (kept.from !== from || kept.version !== level.openings) {
    kept.value.look(level.hardness, from, radius);
    kept.from = from;
    kept.version = level.openings;
  }
  return kept.value;
}

/** The result lasts until the next call. With `asFarAs`, it may leave out what is further off than that cell. */
export function distancesTo(level: Level, gait: Gait, from: Cell, asFarAs?: Cell): Int32Array {
  const maps = searchesOf(level).maps[gait];
  const version = gait === "tunnel" ? level.digs : gait === "walk" ? level.openings : 0;
  const index = maps.findIndex((map) => map.from === from);
  if (index !== 0) {
    const reused = index > 0 ? maps.splice(index, 1)[0] : maps.length >= MAPS_KEPT ? maps.pop() : undefined;
    maps.unshift(reused ?? { value: new Int32Array(level.hardness.length), from: NO_CELL, version, isWhole: false });
  }
  const kept = maps[0]!;
  const isStale = kept.from !== from || kept.version !== version;
  if (!isStale && (kept.isWhole || (asFarAs !== undefined && kept.value[asFarAs] !== UNREACHED))) return kept.value;
  distancesFrom(level, gait, from, kept.value, asFarAs);
  kept.from = from;
  kept.version = version;
  kept.isWhole = asFarAs === undefined || kept.value[asFarAs] === UNREACHED;
  return kept.value;
}
