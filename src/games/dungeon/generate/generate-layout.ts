import { cellAt, cellsIn, centreOf, type Point, type Rect } from "../../../kit/grid.ts";
import { between, pick, type Random, randomStream } from "../../../kit/random.ts";
import type { Pack } from "../content/model.ts";
import { distancesFrom } from "../distance-maps.ts";
import { type Layout, LEVEL_SIZE, OPEN } from "../layout.ts";
import { joinRooms, rockIslands } from "./corridors.ts";
import { solidRock } from "./rock.ts";
import { scatterRooms } from "./rooms.ts";

/** The shape of one level. It depends on the seed and the pack's plan, and on nothing that happens in play. */
export function generateLayout(pack: Pack, seed: string, depth: number): Layout {
  const random = randomStream(seed, `layout ${depth}`);
  for (;;) {
    const ground = solidRock(random, LEVEL_SIZE);
    const rooms = scatterRooms(random, LEVEL_SIZE);
    for (const room of rooms) for (const cell of cellsIn(ground, room)) ground.hardness[cell] = OPEN;
    joinRooms(ground, rooms, between(random, 2, 3));
    if (rockIslands(ground) === 0) continue;

    const hero = somewhereIn(random, rooms[0]!);
    const distances = distancesFrom(ground, "walk", cellAt(ground, hero));
    const away = (room: Rect): number => distances[cellAt(ground, centreOf(room))]!;
    const farRooms = rooms.toSorted((a, b) => away(b) - away(a)).slice(0, 3);
    const down = depth < pack.levels.length ? [somewhereIn(random, pick(random, farRooms)!)] : [];
    return { ...ground, rooms, hero, up: depth > 1 ? [hero] : [], down };
  }
}

/** A cell of a room that is not at its edge, and so never in a doorway. */
function somewhereIn(random: Random, { x, y, width, height }: Rect): Point {
  return { x: between(random, x + 1, x + width - 2), y: between(random, y + 1, y + height - 2) };
}
