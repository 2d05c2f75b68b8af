import { cellAt, cellsIn, centreOf, type Point, type Rect } from "../../../kit/grid.ts";
import { between, pick, type Random, randomStream } from "../../../kit/random.ts";
import type { LevelStyle } from "../content/level-model.ts";
import type { Pack, Vault } from "../content/model.ts";
import { canBeLeft } from "../content/model.ts";
import { MARK } from "../content/vault-map.ts";
import { distancesFrom } from "../distance-maps.ts";
import { isOpen, type Layout, LEVEL_SIZE, OPEN } from "../layout.ts";
import { erode } from "./caves.ts";
import { joinRooms, rockIslands } from "./corridors.ts";
import { solidRock } from "./rock.ts";
import { FEWEST_ROOMS, rankedHalls, scatterRooms } from "./rooms.ts";
import { planOf, routeFrom, themesOffered } from "./route.ts";
import { chooseVaults, placeMarked, placeVaults, stampVault } from "./vaults.ts";

interface Recipe {
  /** Added to the hardness of all its rock. */
  readonly harder: number;
  readonly hardnessPerPoint: number;
  readonly loops: number;
  readonly eroded: boolean;
  rooms(random: Random, taken: readonly Rect[]): Rect[];
}

const RECIPES: Readonly<Record<LevelStyle, Recipe>> = {
  rooms: {
    harder: 0,
    hardnessPerPoint: 24,
    loops: 2,
    eroded: false,
    rooms: (random, taken) => scatterRooms(random, LEVEL_SIZE, taken, { width: 13, height: 6 }),
  },
  caves: {
    harder: -25,
    hardnessPerPoint: 10,
    loops: 2,
    eroded: true,
    rooms: (random, taken) => scatterRooms(random, LEVEL_SIZE, taken, { width: 6, height: 3 }),
  },
  fortress: {
    harder: 75,
    hardnessPerPoint: 200,
    loops: 4,
    eroded: false,
    rooms: (random, taken) => rankedHalls(random, LEVEL_SIZE, taken),
  },
};

/** Vaults that leave no space for six rooms are given up one by one, after this many tries each. */
const TRIES_PER_VAULT = 20;

/** The shape of one level. It depends on the seed, the pack's plan and the stairways taken, and on nothing else in play. */
export function generateLayout(pack: Pack, seed: string, depth: number, route = routeFrom(pack, seed)): Layout {
  const random = randomStream(seed, `layout ${depth}`);
  const vaults = chooseVaults(pack, seed, route, depth);
  const recipe = RECIPES[planOf(pack, route, depth).style];
  const ways = {
    up: depth > 1 || canBeLeft(pack),
    down: depth < pack.levels.length ? Math.max(1, themesOffered(pack, seed, route, depth + 1).length) : 0,
  };
  for (let tries = 1; ; tries++) {
    const layout = tryLayout(random, pack, recipe, vaults, ways);
    if (layout) return layout;
    if (tries % TRIES_PER_VAULT === 0) vaults.pop();
  }
}

function tryLayout(
  random: Random,
  pack: Pack,
  recipe: Recipe,
  chosen: readonly Vault[],
  ways: { readonly up: boolean; readonly down: number },
): Layout | undefined {
  const vaults = placeVaults(random, LEVEL_SIZE, chosen);
  const rooms = recipe.rooms(random, vaults);
  if (rooms.length < FEWEST_ROOMS || vaults.length < chosen.length) return undefined;

  const ground = solidRock(random, LEVEL_SIZE, recipe.harder);
  for (const room of rooms) for (const cell of cellsIn(ground, room)) ground.hardness[cell] = OPEN;
  const stamped = vaults.map((vault) => stampVault(pack, ground, vault));
  joinRooms(ground, { ...recipe, rooms, vaults, doors: stamped.flatMap(({ doors }) => doors) });
  const chambers = [
    ...stamped.flatMap(({ floor }) => floor),
    ...(recipe.eroded ? erode(random, ground, rooms, vaults) : []),
  ];
  if (rockIslands(ground) === 0) return undefined;

  const farRoom = (from: Point): Rect => {
    const distances = distancesFrom(ground, "walk", cellAt(ground, from));
    const away = (room: Rect): number => distances[cellAt(ground, centreOf(room))]!;
    return pick(random, rooms.toSorted((a, b) => away(b) - away(a)).slice(0, 3))!;
  };
  // The hero starts well away from the first vault, which may be the boss's lair.
  const door = stamped[0]?.doors[0];
  const marked = placeMarked(pack, vaults, MARK.start);
  const hero =
    marked && isOpen(ground, marked) ? marked : somewhereIn(random, door ? farRoom(door) : pick(random, rooms)!);
  const down = stairwaysIn(random, farRoom(hero)).slice(0, ways.down);
  return { ...ground, rooms, chambers, vaults, hero, up: ways.up ? [hero] : [], down };
}

/** Two places side by side, so that whoever finds one stairway sees the choice. */
function stairwaysIn(random: Random, room: Rect): Point[] {
  const { x, y } = somewhereIn(random, room);
  return [
    { x, y },
    { x: x + 2 < room.x + room.width ? x + 2 : x - 2, y },
  ];
}

/** A cell of a room that is not at its edge, and so never in a doorway. */
function somewhereIn(random: Random, { x, y, width, height }: Rect): Point {
  return { x: between(random, x + 1, x + width - 2), y: between(random, y + 1, y + height - 2) };
}
