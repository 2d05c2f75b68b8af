// Treasure hunts of classic size. The tests and the benchmark both use them.
// biome-ignore-all lint/suspicious/noThenProperty: "then" is a field of the story format.
import { between, chance, pick, randomStream } from "../../src/kit/random.ts";

export interface HuntShape {
  readonly rooms: number;
  readonly treasures: number;
  /** Doors that are each opened once, by a tool that is used up. */
  readonly doors: number;
  /** Oil that every move uses, and without which the story is lost. */
  readonly oil?: number;
  /** A lamp that burns for this many turns, and dark rooms. */
  readonly lampTurns?: number;
  readonly carry?: number;
  /** Locked chests that each hold a treasure. */
  readonly chests?: number;
  /** One-way drops to a room from which there is a long way back. */
  readonly drops?: number;
  /** One-way drops with no way back. */
  readonly pits?: number;
  /** Every treasure scores when it is first put down at home. */
  readonly isScored?: boolean;
}

interface HuntRoom {
  readonly exits: Record<string, object>;
  readonly actions: object[];
  readonly rules: object[];
  dark?: boolean;
}

/** A tree of rooms, in which each tool and key lies nearer home than what it opens. */
export function hunt(seed: string, shape: HuntShape): string {
  const random = randomStream(seed, "hunt");
  const { oil, lampTurns, carry, chests = 0, drops = 0, pits = 0 } = shape;
  const rooms = Array.from({ length: shape.rooms }, (): HuntRoom => ({ exits: {}, actions: [], rules: [] }));
  const things: Record<string, object> = lampTurns ? { lamp: { in: "r0", lit: false, fuel: lampTurns } } : {};
  const anyRoom = (from: number, to = shape.rooms - 1): number => between(random, from, to);
  const parents = rooms.map((_, room) => (room === 0 ? 0 : anyRoom(Math.max(0, room - 25), room - 1)));
  for (const [room, parent] of parents.entries()) {
    if (room === 0) continue;
    rooms[parent]!.exits[`on${room}`] = { to: `r${room}` };
    rooms[room]!.exits[`back${room}`] = { to: `r${parent}` };
    if (lampTurns && room > 5 && chance(random, 50)) rooms[room]!.dark = true;
  }
  for (let door = 0; door < shape.doors; door++) {
    const room = Math.floor(((door + 1) * (shape.rooms - 1)) / shape.doors);
    const [tool, opened] = [`tool${door}`, `opened${door}`];
    things[tool] = { in: `r${anyRoom(0, room - 1)}` };
    rooms[parents[room]!]!.exits[`on${room}`] = { to: `r${room}`, if: { flag: opened } };
    rooms[parents[room]!]!.actions.push({
      do: `apply ${tool}`,
      if: { has: tool },
      then: { set: opened, remove: tool },
    });
  }
  const gems = Array.from({ length: shape.treasures }, (_, index) => `gem${index}`);
  for (const [index, gem] of gems.entries()) {
    const place = `r${anyRoom(5)}`;
    things[gem] = { in: index < chests ? `chest${index}` : place };
    if (shape.isScored) rooms[0]!.rules.push({ after: `drop ${gem}`, then: { points: 5 } });
    if (index >= chests) continue;
    things[`key${index}`] = { in: `r${anyRoom(0)}` };
    things[`chest${index}`] = { in: place, container: true, fixed: true, open: false, key: `key${index}` };
  }
  for (let drop = 0; drop < drops; drop++) {
    const from = anyRoom(shape.rooms >> 1);
    const above = [parents[parents[from]!]!, parents[parents[parents[from]!]!]!];
    rooms[from]!.exits[`drop${drop}`] = { to: `r${pick(random, above)}` };
  }
  for (let pit = 0; pit < pits; pit++) {
    rooms[anyRoom(5)]!.exits[`pit${pit}`] = { to: `r${rooms.length}` };
    rooms.push({ exits: {}, actions: [], rules: [] });
  }
  const atHome = Object.fromEntries(gems.map((gem) => [gem, "r0"]));
  rooms[0]!.actions.push({ do: "claim prize", if: { lies: atHome }, then: { end: "won" } });
  return JSON.stringify({
    format: "story/1",
    title: "Hunt",
    start: "r0",
    carry,
    meters: oil ? { oil: { label: "Oil", start: oil, max: oil, per_move: -1, at_min: "lost" } } : {},
    things,
    rooms: Object.fromEntries(rooms.map((room, index) => [`r${index}`, room])),
    endings: { won: { win: true }, ...(oil && { lost: {} }) },
  });
}

/** Rooms in a row, with the win in the last. */
export function corridor(length: number, isOneWay = false): string {
  const room = (index: number): object => ({
    exits: {
      ...(index < length - 1 && { east: `r${index + 1}` }),
      ...(index > 0 && !isOneWay && { west: `r${index - 1}` }),
    },
    ...(index === length - 1 && { first: { end: "won" } }),
  });
  const rooms = Object.fromEntries(Array.from({ length }, (_, index) => [`r${index}`, room(index)]));
  return JSON.stringify({ format: "story/1", title: "Corridor", start: "r0", rooms, endings: { won: { win: true } } });
}
