// Small random caves, built as the classic ones are: a tool opens the way to a treasure, which must be brought home.
// Most have one or two random rules thrown in, so they lie on both sides of the line between safe and not.
// biome-ignore-all lint/suspicious/noThenProperty: "then" is a field of the story format.
import { between } from "../../src/kit/random.ts";
import { type Feature, StoryMaker } from "./story-random.ts";

export const CAVE_PARTS = [
  "refill",
  "gift",
  "keeper",
  "packing",
  "tally",
  "pit",
  "spoiler",
  "magic word",
  "last door",
] as const;

export class CaveMaker extends StoryMaker {
  readonly parts = new Set<(typeof CAVE_PARTS)[number]>();

  constructor(seed: string) {
    super(seed);
    const odds = { lamp: 50, limit: 50, character: 25, container: 15, door: 15, counter: 20, chance: 10, swap: 5 };
    this.features.clear();
    for (const [feature, percent] of Object.entries({ ...odds, branches: 30, rules: 15, marks: 4 }))
      if (this.odds(percent)) this.features.add(feature as Feature);
    this.rooms = ["r0", "r1", "r2"];
    this.things = ["t0", "t1"];
    this.flags = ["f0", "f1"];
  }

  override file() {
    const { one, odds } = this;
    const base = super.file();
    const blank = () => ({ exits: {} as Record<string, object>, actions: [] as object[] });
    const rooms: Record<string, ReturnType<typeof blank> & Record<string, unknown>> = {
      r0: blank(),
      r1: blank(),
      r2: blank(),
    };
    const things: Record<string, object> = {
      ...base.things,
      t0: { in: one(["r0", "r1", "player"]) },
      t1: { in: "r2" },
    };
    const cave = { ...base, things, rooms, actions: [] as object[], rules: base.rules.slice(0, 1) };
    this.dig(cave);
    this.hideThings(cave);
    this.light(cave);
    this.bringHome(cave);
    for (let flaws = one([0, 1, 1, 2]); flaws > 0; flaws--) this.addFlaw(cave);
    if (this.uses("limit")) cave.carry = between(this.random, 1, 3);
    if (this.uses("door") && odds(70)) cave.rules.push({ stop: ["close gate", "lock gate"], say: "No." });
    return cave;
  }

  private has(part: (typeof CAVE_PARTS)[number], percent: number) {
    if (this.odds(percent)) this.parts.add(part);
    return this.parts.has(part);
  }

  private dig({ rooms, actions }) {
    const { one, odds } = this;
    const door = this.uses("door") && { door: "gate" };
    rooms.r0.exits.in = { to: "r1" };
    rooms.r1.exits.out = { to: "r0" };
    rooms.r1.exits.on = { to: "r2", if: { flag: "f0" }, ...door };
    rooms.r2.exits.back = { to: one(["r1", "r1", "r0"]), ...(odds(40) && { if: { flag: "f0" } }), ...door };
    rooms[one(["r0", "r1"])].actions.push({
      do: "dig",
      once: odds(30),
      if: { has: "t0" },
      then: { set: "f0", ...(odds(70) && { remove: "t0" }) },
    });
    if (this.has("magic word", 20)) actions.push({ do: "shazam", in_dark: odds(70), then: { go: one(this.rooms) } });
    if (!this.has("pit", 15)) return;
    rooms[one(this.rooms)].exits.down = { to: "pit" };
    rooms.pit = { exits: odds(30) ? { up: { to: "r0", if: this.test() } } : {} };
  }

  private hideThings({ rooms, things }) {
    const { one, odds } = this;
    if (this.uses("container")) things[one(this.things)] = { in: "box" };
    if (things.ned && this.has("keeper", 80)) {
      things.t0 = {};
      things.ned = { ...things.ned, given: {}, actions: [{ do: "beg", once: odds(85), then: { give: "t0" } }] };
    }
    if (!this.has("gift", 35)) return;
    things.t1 = {};
    rooms.r2.actions.push({
      do: "pry",
      once: true,
      then: odds(60) ? { give: "t1" } : { place: { t1: one(["here", "r1"]) } },
    });
  }

  private light({ rooms, things, meters }) {
    const { one, odds } = this;
    if (!this.uses("lamp")) return;
    const hasFuel = odds(40);
    things.lamp = {
      in: one(["r0", "r0", "r1", "player"]),
      lit: odds(20),
      keep: odds(50),
      ...(hasFuel && { fuel: "oil" }),
    };
    for (const id of this.rooms) if (odds(id === "r0" ? 10 : 65)) rooms[id].dark = odds(85) || { not: { flag: "f0" } };
    if (!hasFuel) return;
    const oil = between(this.random, 3, 6);
    meters.oil = { start: oil, max: oil };
    if (this.has("refill", 85))
      rooms[one(["r0", "r0", "r1"])].actions.push({ do: "refuel", once: odds(10), then: { set_meter: { oil } } });
  }

  private bringHome(cave) {
    const { one, odds } = this;
    const { r0 } = cave.rooms;
    const isTallied = this.uses("counter") && this.has("tally", 80);
    const isPacked = isTallied || this.has("packing", 40);
    const packing = { remove: "t1", ...(isTallied ? { add: { count: one([1, 2, 2]) } } : { set: "f1" }) };
    if (isPacked) r0.each_turn = [{ if: { has: "t1" }, once: odds(85), then: packing }];
    const isHome = one([{ has: "t1" }, { lies: { t1: "r0" } }]);
    const isDone = isTallied ? { at_least: { count: one([1, 2]) } } : isPacked ? { flag: "f1" } : isHome;
    if (this.has("last door", 25)) {
      // There is no way back, so whatever the win needs must have been done or brought along.
      const needs = one([isDone, { has: "t1" }, { flag: "f0" }]);
      r0.exits.away = { to: "town", if: odds(80) ? { all: [isDone, needs] } : isDone };
      cave.rooms.town = {
        exits: {},
        dark: this.uses("lamp", 20),
        actions: [{ do: "finish", if: needs, then: { end: "win" } }],
      };
      this.rooms.push("town");
    } else if (odds(80)) r0.actions.push({ do: "finish", if: isDone, then: { end: "win" } });
    else {
      r0.exits.away = { to: "town", if: isDone };
      cave.rooms.town = { first: { end: "win" } };
    }
  }

  private addFlaw(cave) {
    const { one, odds } = this;
    const room = cave.rooms[one(this.rooms)];
    const exit = one<object>(Object.values(room.exits));
    one([
      () => room.actions.push(this.action()),
      () => cave.actions.push(this.action()),
      () => Object.assign(exit ?? {}, { if: this.test() }),
      () => Object.assign(exit ?? {}, { then: this.effects(false) }),
      () => Object.assign(room, { [one(["first", "again"])]: this.effects(odds(20)) }),
      () => cave.rules.push(this.rule()),
      () => cave.each_turn.push({ ...(odds(70) && { if: this.test(), once: odds(50) }), then: this.effects(false) }),
      () => room.actions.push({ do: "fidget", if: { not: { flag: "f0" } }, then: [{ set: "f0" }, { clear: "f0" }] }),
      () => {
        const thing = one(this.things);
        this.parts.add("spoiler");
        cave.actions.push({ do: `smash ${thing}`, if: { has: thing }, then: { remove: thing } });
      },
    ])();
  }
}
