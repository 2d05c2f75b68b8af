// Lays the visited rooms out on a grid. Each host draws the result in its own way.
import { stateFlag } from "../content/logic.ts";
import type { Room } from "../content/model.ts";
import { type LoadedStory, Scope } from "../parser/scope.ts";
import { holds } from "../rules/conditions.ts";
import type { World } from "../rules/world.ts";

export interface MapExit {
  readonly direction: string;
  /** The exit's offset on the grid, if its direction is a point of the compass. */
  readonly step: readonly [dx: number, dy: number] | undefined;
  /** The id of the room beyond, if that has been visited. */
  readonly to: string | undefined;
  /** It has a door, which is closed. */
  readonly isShut: boolean;
}

export interface MapRoom {
  readonly id: string;
  readonly number: number;
  readonly name: string;
  readonly x: number;
  readonly y: number;
  readonly isHere: boolean;
  /** It has no light of its own. */
  readonly isDark: boolean;
  readonly exits: readonly MapExit[];
}

/** Rooms joined by points of the compass, with x and y counted from 0. Stairs and the like lead to other areas. */
export type MapArea = readonly MapRoom[];

const STEPS = new Map<string | undefined, readonly [number, number]>([
  ["north", [0, -1]],
  ["south", [0, 1]],
  ["east", [1, 0]],
  ["west", [-1, 0]],
  ["northeast", [1, -1]],
  ["northwest", [-1, -1]],
  ["southeast", [1, 1]],
  ["southwest", [-1, 1]],
]);

export function layOutMap(loaded: LoadedStory, world: World): MapArea[] {
  const visited = [...loaded.story.rooms.values()].filter(({ id }) => world.visited.includes(id));
  const exitsFrom = ({ id }: Room): MapExit[] =>
    new Scope(loaded, { ...world, room: id }).exits.map((exit) => ({
      direction: exit.id,
      step: STEPS.get(loaded.lexicon.vocabulary.directionOf(loaded.lexicon.phrase(exit.id).words)),
      to: world.visited.includes(exit.to) ? exit.to : undefined,
      isShut: exit.door !== undefined && world.flags[stateFlag("closed", exit.door)] === true,
    }));
  const exits = new Map(visited.map((room) => [room.id, exitsFrom(room)]));
  const neighbours = new Map(visited.map(({ id }): [string, [string, number, number][]] => [id, []]));
  for (const [from, list] of exits) {
    for (const { step, to } of list) {
      if (!step || to === undefined) continue;
      neighbours.get(from)!.push([to, step[0], step[1]]);
      neighbours.get(to)!.push([from, -step[0], -step[1]]);
    }
  }

  const placed = new Set<string>();
  const areas: MapArea[] = [];
  for (const first of visited) {
    if (placed.has(first.id)) continue;
    const squares = new Map([["0,0", { id: first.id, x: 0, y: 0 }]]);
    placed.add(first.id);
    for (const { id, x, y } of squares.values()) {
      for (const [to, dx, dy] of neighbours.get(id)!) {
        // A room whose square is taken starts an area of its own.
        if (placed.has(to) || squares.has(`${x + dx},${y + dy}`)) continue;
        placed.add(to);
        squares.set(`${x + dx},${y + dy}`, { id: to, x: x + dx, y: y + dy });
      }
    }
    const all = [...squares.values()];
    const [left, top] = [Math.min(...all.map(({ x }) => x)), Math.min(...all.map(({ y }) => y))];
    areas.push(
      all.map(({ id, x, y }) => {
        const { number, name, dark } = loaded.story.rooms.get(id)!;
        const isDark = holds(loaded.story, dark, { ...world, room: id });
        return { id, isDark, number, name, x: x - left, y: y - top, isHere: id === world.room, exits: exits.get(id)! };
      }),
    );
  }
  return areas;
}
