import { UNREACHED } from "../../../kit/distances.ts";
import { type Cell, cellsWhere } from "../../../kit/grid.ts";
import { lowest } from "../../../kit/numbers.ts";
import { draw, pick, randomStream } from "../../../kit/random.ts";
import { isBoss } from "../content/model.ts";
import { distancesFrom } from "../distance-maps.ts";
import { isFloor, Tile } from "../layout.ts";
import { addMonster, addToPile, makeItem } from "../rules/level.ts";
import type { Level, World } from "../rules/state.ts";

/** Monsters start more than this many steps from where the hero arrives, if the level has the space. */
const BREATHING_SPACE = 9;

/** Places what was dealt to a level. Each list of places is used up before the next, less fitting one. */
export function populate({ pack, state }: World, level: Level): void {
  const roster = state.rosters[level.depth - 1]!;
  const distances = distancesFrom(level, "walk", level.entry);
  const floor = cellsWhere(level, (cell) => isFloor(level.tiles[cell]!) && cell !== level.entry);
  const inRoom = (cell: Cell): boolean => level.tiles[cell] === Tile.room;
  const onStairs = (cell: Cell): boolean => level.tiles[cell] === Tile.up || level.tiles[cell] === Tile.down;
  const reachable = (cell: Cell): boolean => distances[cell] !== UNREACHED;

  const random = randomStream(state.seed, `lairs ${level.depth}`);
  const far = (cell: Cell): boolean => !reachable(cell) || distances[cell]! > BREATHING_SPACE;
  const lairs = ranked(floor, (cell) => (onStairs(cell) ? 3 : !far(cell) ? 2 : inRoom(cell) ? 0 : 1));
  for (const id of roster.monsters) {
    const kind = pack.monsters[id]!;
    let cell = isBoss(kind) ? lowest(floor, (lair) => -distances[lair]!) : undefined;
    while (cell === undefined || level.occupied[cell]) {
      cell = draw(random, lairs.find((places) => places.length > 0) ?? []);
      if (cell === undefined) break;
    }
    if (cell !== undefined) addMonster(state, level, kind, cell, random);
  }

  const loot = randomStream(state.seed, `loot ${level.depth}`);
  const hoards = ranked(floor, (cell) => (onStairs(cell) ? 3 : !reachable(cell) ? 2 : inRoom(cell) ? 0 : 1));
  const places = hoards.find((cells) => cells.length > 0) ?? [level.entry];
  for (const id of roster.objects) addToPile(level, pick(loot, places)!, makeItem(state, pack.objects[id]!, loot));
}

function ranked(cells: readonly Cell[], rank: (cell: Cell) => number): Cell[][] {
  const ranks: Cell[][] = [[], [], [], []];
  for (const cell of cells) ranks[rank(cell)]!.push(cell);
  return ranks;
}
