// Stories of the size that people write, in the shapes that are hardest on a search.
import { between, chance, randomStream } from "../../src/kit/random.ts";

/** A tree of 30 rooms with 20 things. Some doors need a key carried, and others are unlocked once with one. */
export function mansion(seed: string, { carriedKeys = 0, unlockedDoors = 8, chutes = 0, oxygen = 0 }) {
  const random = randomStream(seed, "mansion");
  const rooms = Array.from({ length: 30 }, () => ({ exits: {} as Record<string, object>, actions: [] as object[] }));
  const things = Array.from({ length: 20 }, () => ({ in: between(random, 0, 29) }));
  const doors = carriedKeys + unlockedDoors;
  for (let room = 1, door = 0; room < 30; room++) {
    const parent = between(random, Math.max(0, room - 4), room - 1);
    rooms[room]!.exits[`back${room}`] = { to: parent };
    rooms[parent]!.exits[`on${room}`] = { to: room };
    if (door >= doors || (!chance(random, (doors * 100) / 29) && 30 - room > doors - door)) continue;
    const key = `t${door}`;
    things[door]!.in = between(random, 0, room - 1);
    const isCarried = (++door * carriedKeys) % doors < carriedKeys;
    rooms[parent]!.exits[`on${room}`] = { to: room, if: isCarried ? { has: key } : { flag: key } };
    const then = { set: key };
    if (!isCarried) rooms[parent]!.actions.push({ do: `unlock ${room}`, if: { has: key }, then });
  }
  for (let chute = 1; chute <= chutes; chute++) delete rooms[chute * 9]!.exits[`back${chute * 9}`];
  const then = { end: "won" };
  rooms[29]!.actions.push({ do: "finish", if: { has: ["t17", "t18", "t19"] }, then });
  return JSON.stringify({
    format: "story/1",
    title: "Mansion",
    start: 0,
    meters: oxygen ? { oxygen: { start: oxygen, per_move: -1, at_min: "lost" } } : {},
    things: Object.fromEntries(things.map((thing, index) => [`t${index}`, thing])),
    rooms: { ...rooms },
    endings: { won: { win: true }, lost: {} },
  });
}

/** One room of switches that can be set in any order, and a door that needs them all and is never opened. */
export function switchboard(count: number) {
  const flags = Array.from({ length: count }, (_, index) => `f${index}`);
  const action = (phrase: string, then: object, condition: object = {}) => ({ do: phrase, if: condition, then });
  const switches = flags.flatMap((flag) => [
    action(`set ${flag}`, { set: flag }),
    action(`clear ${flag}`, { clear: flag }),
  ]);
  return JSON.stringify({
    format: "story/1",
    title: "Switchboard",
    start: "a",
    rooms: { a: { actions: [...switches, action("leave", { end: "won" }, { flag: flags, not: { flag: "f0" } })] } },
    endings: { won: { win: true } },
  });
}
