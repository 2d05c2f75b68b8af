// The states that a search tells apart. Each stands for every world that has the same future.
import { PLAYER, type Story } from "../content/model.ts";
import { Rules } from "../rules/rules.ts";
import type { World } from "../rules/world.ts";
import type { Budget } from "./budget.ts";
import { type Catalogue, catalogue, meterCeilings, meterSupplies } from "./catalogue.ts";
import { type Outlook, outlookFrom } from "./outlook.ts";
import { Terrain } from "./terrain.ts";

export interface State {
  /** One of the worlds that it stands for, with everything in reach picked up. */
  readonly world: World;
  /** All that tells it from another state, but for its supplies. */
  readonly shape: string;
  /** The values of the meters of which more is never worse. */
  readonly supplies: readonly number[];
  readonly active: Uint8Array;
  /** The things that still matter. */
  readonly things: readonly string[];
  readonly mayWin: boolean;
}

export class Space {
  readonly rules: Rules;
  readonly catalogue: Catalogue;
  readonly terrain: Terrain;
  /** The outlook from where the search starts. No later one is wider. */
  readonly outlook: Outlook;
  /** What a turn costs: copying a world takes longer in a bigger story. */
  readonly turnEffort: number;
  private readonly supplies: readonly string[];
  private readonly ceilings: ReadonlyMap<string, number>;
  private readonly activeActions: ReadonlySet<string>;
  /** Things that a rule looks for in a room, even one that the player can no longer reach. */
  private readonly lookedFor: ReadonlySet<string>;
  private readonly byWorld = new Map<string, State>();
  private readonly byFuture = new Map<string, State>();
  /** Short stand-ins for places, which keep keys small. */
  private readonly codes: ReadonlyMap<string | null, number>;

  constructor(
    readonly story: Story,
    readonly start: World,
    readonly budget: Budget,
    private readonly everything = false,
  ) {
    this.rules = new Rules(story);
    this.turnEffort = 10 + story.things.size + story.flags.length + story.rooms.size;
    this.catalogue = catalogue(story);
    this.outlook = this.outlookFrom(start);
    this.terrain = new Terrain(this.catalogue, this.outlook, budget);
    this.supplies = meterSupplies(this.catalogue);
    this.ceilings = meterCeilings(this.catalogue);
    const active = this.catalogue.rules.filter((rule) => this.outlook.active[rule.index]);
    this.activeActions = new Set(active.filter((rule) => rule.kind === "action").map((rule) => rule.move!.id));
    this.lookedFor = new Set(
      active.flatMap(({ tests }) => tests.filter(({ kind }) => kind === "lies").map(({ id }) => id)),
    );
    this.codes = new Map([null, PLAYER, ...story.rooms.keys()].map((place, index) => [place, index]));
  }

  /** The state of a world in which the story has not ended. */
  stateOf(given: World): State {
    const gathered = this.terrain.gather(given);
    let room = given.room;
    for (const other of gathered.zone) if (other < room) room = other;
    const world = { ...gathered.world, room };
    // An outlook is costly, and most worlds are met many times.
    const spent = world.spent.filter((id) => this.activeActions.has(id)).sort();
    const key = `${this.describe(world, this.outlook)}${this.suppliesIn(world, this.outlook)};${spent.join("\n")}`;
    const state = this.byWorld.get(key) ?? this.stateByFuture(world);
    this.byWorld.set(key, state);
    return state;
  }

  private stateByFuture(world: World): State {
    this.budget.holdState();
    const outlook = this.outlookFrom(world);
    const { active, live, mayWin } = outlook;
    // Rooms that are quiet in one world must be so in the other, or a walk planned in one might not be free in both.
    const unquiet = [...this.outlook.live.visited].map((room) => +(outlook.rooms.has(room) && !world.visited[room]));
    const shape = packed(active) + packed(unquiet) + this.describe(world, outlook);
    const supplies = this.suppliesIn(world, outlook);
    const key = shape + supplies;
    const state = this.byFuture.get(key) ?? { world, shape, supplies, active, things: [...live.things], mayWin };
    this.byFuture.set(key, state);
    return state;
  }

  /** The parts of a world that an outlook says matter, in a fixed order. */
  private describe(world: World, { live, rooms }: Outlook): string {
    const all = this.outlook.live;
    const places = [this.codes.get(world.room)!];
    const marks: number[] = [];
    let meters = "";
    for (const thing of all.things) {
      const place = world.places[thing] ?? null;
      const isGone = place !== PLAYER && !rooms.has(place!) && !this.lookedFor.has(thing);
      places.push(live.things.has(thing) && !isGone ? this.codes.get(place)! : 0);
    }
    for (const flag of all.flags) marks.push(+(live.flags.has(flag) && world.flags[flag]!));
    for (const room of all.visited) marks.push(+(live.visited.has(room) && world.visited[room]!));
    for (const id of all.meters)
      meters += live.meters.has(id) && !this.supplies.includes(id) ? `${this.reading(world, id)},` : ",";
    this.budget.spend(places.length + marks.length);
    return String.fromCharCode(...places) + packed(marks) + meters;
  }

  private suppliesIn(world: World, { live }: Outlook): number[] {
    return this.supplies.map((id) => (live.meters.has(id) ? this.reading(world, id) : 0));
  }

  private reading(world: World, meter: string): number {
    return Math.min(world.meters[meter]!, this.ceilings.get(meter) ?? Number.POSITIVE_INFINITY);
  }

  private outlookFrom(world: World): Outlook {
    return outlookFrom(this.catalogue, world, this.everything, (effort) => this.budget.spend(effort));
  }
}

/** Ones and zeros, eight to a character. */
function packed(bits: ArrayLike<number>): string {
  const bytes = new Array<number>((bits.length + 7) >> 3).fill(0);
  for (let index = 0; index < bits.length; index++) bytes[index >> 3]! |= bits[index]! << (index & 7);
  return String.fromCharCode(...bytes);
}
