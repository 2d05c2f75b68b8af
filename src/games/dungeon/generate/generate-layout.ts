import { cellAt, cellsIn, centreOf, type Point, type Rect } from "../../../kit/grid.ts";
import { between, pick, type Random, randomStream } from "../../../kit/random.ts";
import type { LevelStyle, Pack, Vault } from "../content/model.ts";
import { distancesFrom } from "../distance-maps.ts";
import { type Layout, LEVEL_SIZE, OPEN } from "../layout.ts";
import { erode } from "./caves.ts";
import { joinRooms, rockIslands } from "./corridors.ts";
import { solidRock } from "./rock.ts";
import { FEWEST_ROOMS, rankedHalls, scatterRooms } from "./rooms.ts";
import { chooseVaults, placeVaults, stampVault } from "./vaults.ts";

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

/** The shape of one level. It depends on the seed and the pack's plan, and on nothing that happens in play. */
export function generateLayout(pack: Pack, seed: string, depth: number): Layout {
  const random = randomStream(seed, `layout ${depth}`);
  const vaults = chooseVaults(pack, seed, depth);
  for (let tries = 1; ; tries++) {
    const layout = tryLayout(random, pack, depth, vaults);
    if (layout) return layout;
    if (tries % TRIES_PER_VAULT === 0) vaults.pop();
  }
}

function tryLayout(random: Random, pack: Pack, depth: number, chosen: readonly Vault[]): Layout | undefined {
  const recipe = RECIPES[pack.levels[depth - 1]!.style];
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
  const hero = somewhereIn(random, door ? farRoom(door) : pick(random, rooms)!);
  const down = depth < pack.levels.length ? [somewhereIn(random, farRoom(hero))] : [];
  return { ...ground, rooms, chambers, vaults, hero, up: depth > 1 ? [hero] : [], down };
}

/** A cell of a room that is not at its edge, and so never in a doorway. */
function somewhereIn(random: Random, { x, y, width, height }: Rect): Point {
  return { x: between(random, x + 1, x + width - 2), y: between(random, y + 1, y + height - 2) };
}
