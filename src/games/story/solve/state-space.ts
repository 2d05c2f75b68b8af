// The states that a search tells apart. Each stands for every world that has the same future.
import { PLAYER } from "../content/logic.ts";
import type { Story } from "../content/model.ts";
import { Rules } from "../rules/rules.ts";
import type { World } from "../rules/world.ts";
import { isBasic, isSpent } from "./basic-story.ts";
import { type Budget, LimitReached, turnEffortOf } from "./budget.ts";
import { conditionKind } from "./conditions.ts";
import { FreeMoves } from "./free-moves.ts";
import { type Relevance, relevanceFrom } from "./relevance.ts";
import { indexRules, meterCeilings, meterSupplies, type RuleIndex } from "./rule-index.ts";

export interface State {
  /** One of the worlds that the state stands for, with everything in reach picked up. */
  readonly world: World;
  /** A key for everything that tells this state from another, except its supplies. */
  readonly baseKey: string;
  /** The values of the meters of which more is never worse. */
  readonly supplies: readonly number[];
  readonly active: Uint8Array;
  /** The things that still matter. */
  readonly things: readonly string[];
  readonly mayWin: boolean;
}

export class StateSpace {
  readonly rules: Rules;
  readonly ruleIndex: RuleIndex;
  readonly freeMoves: FreeMoves;
  /** What is relevant where the search starts. Nothing more can become relevant later. */
  readonly relevance: Relevance;
  readonly turnEffort: number;
  private readonly supplies: readonly string[];
  private readonly ceilings: ReadonlyMap<string, number>;
  private readonly activeActions: ReadonlySet<string>;
  /** Things that a rule looks for in a room, even one that the player can no longer reach. */
  private readonly lookedFor: ReadonlySet<string>;
  private readonly byWorld = new Map<string, State>();
  private readonly byFuture = new Map<string, State>();
  /** A number for each place, which keeps keys short. */
  private readonly codes: ReadonlyMap<string | null, number>;

  constructor(
    readonly story: Story,
    readonly start: World,
    readonly budget: Budget,
    private readonly includeAllRules = false,
  ) {
    this.rules = new Rules(story);
    if (!isBasic(story)) throw new LimitReached("what it can follow");
    this.turnEffort = turnEffortOf(story);
    this.ruleIndex = indexRules(story);
    this.relevance = this.relevanceFrom(start);
    this.freeMoves = new FreeMoves(this.ruleIndex, this.relevance, budget);
    this.supplies = meterSupplies(this.ruleIndex);
    this.ceilings = meterCeilings(this.ruleIndex);
    const active = this.ruleIndex.rules.filter((rule) => this.relevance.active[rule.index]);
    this.activeActions = new Set(active.filter((rule) => rule.kind === "action").map((rule) => rule.move!.id));
    this.lookedFor = new Set(
      active.flatMap(({ tests }) =>
        tests.filter((test) => conditionKind(test).looksIn(test) !== undefined).map(({ id }) => id),
      ),
    );
    this.codes = new Map([null, PLAYER, ...story.rooms.keys()].map((place, index) => [place, index]));
  }

  /** The state of a world in which the story has not ended. */
  stateOf(given: World): State {
    const gathered = this.freeMoves.gather(given);
    let room = given.room;
    for (const other of gathered.zone) if (other < room) room = other;
    const world = { ...gathered.world, room };
    // Working out relevance is costly and most worlds are met many times, so states are cached by a cheaper key first.
    const spent = [...this.activeActions].filter((id) => isSpent(world, id));
    const key = `${this.describe(world, this.relevance)}${this.suppliesIn(world, this.relevance)};${spent.join("\n")}`;
    const state = this.byWorld.get(key) ?? this.stateByFuture(world);
    this.byWorld.set(key, state);
    return state;
  }

  private stateByFuture(world: World): State {
    this.budget.countState();
    const relevance = this.relevanceFrom(world);
    const { active, live, mayWin } = relevance;
    // Two worlds share a state only if the same first visits lie ahead. Otherwise a walk that is free in one might
    // trigger effects in the other.
    const pendingVisits = [...this.relevance.live.visited].map(
      (room) => +(relevance.rooms.has(room) && !world.visited.includes(room)),
    );
    const baseKey = encodeBits(active) + encodeBits(pendingVisits) + this.describe(world, relevance);
    const supplies = this.suppliesIn(world, relevance);
    const key = baseKey + supplies;
    const state = this.byFuture.get(key) ?? { world, baseKey, supplies, active, things: [...live.things], mayWin };
    this.byFuture.set(key, state);
    return state;
  }

  /** A key made of the parts of a world that are relevant, in a fixed order. */
  private describe(world: World, { live, rooms }: Relevance): string {
    const all = this.relevance.live;
    const places = [this.codes.get(world.room)!];
    const marks: number[] = [];
    let meters = "";
    for (const thing of all.things) {
      const place = world.places[thing] ?? null;
      const isGone = place !== PLAYER && !rooms.has(place!) && !this.lookedFor.has(thing);
      places.push(live.things.has(thing) && !isGone ? this.codes.get(place)! : 0);
    }
    for (const flag of all.flags) marks.push(+(live.flags.has(flag) && world.flags[flag]!));
    for (const room of all.visited) marks.push(+(live.visited.has(room) && world.visited.includes(room)!));
    for (const id of all.meters)
      meters += live.meters.has(id) && !this.supplies.includes(id) ? `${this.cappedValue(world, id)},` : ",";
    this.budget.spend(places.length + marks.length);
    return String.fromCharCode(...places) + encodeBits(marks) + meters;
  }

  private suppliesIn(world: World, { live }: Relevance): number[] {
    return this.supplies.map((id) => (live.meters.has(id) ? this.cappedValue(world, id) : 0));
  }

  private cappedValue(world: World, meter: string): number {
    return Math.min(world.meters[meter]!, this.ceilings.get(meter) ?? Number.POSITIVE_INFINITY);
  }

  private relevanceFrom(world: World): Relevance {
    return relevanceFrom(this.ruleIndex, world, this.includeAllRules, (effort) => this.budget.spend(effort));
  }
}

/** Encodes ones and zeros as a string, eight to a character. */
function encodeBits(bits: ArrayLike<number>): string {
  const bytes = new Array<number>((bits.length + 7) >> 3).fill(0);
  for (let index = 0; index < bits.length; index++) bytes[index >> 3]! |= bits[index]! << (index & 7);
  return String.fromCharCode(...bytes);
}
