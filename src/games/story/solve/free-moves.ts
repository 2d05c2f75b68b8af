// Which moves are free: they change nothing that matters, and can be taken back.
// Walking round a zone and picking up or putting down what lies in it are free, so all such worlds are one state.
import { type Condition, PLAYER } from "../content/logic.ts";
import { type World, withThingsAt } from "../rules/world.ts";
import type { Fact } from "./analysis.ts";
import type { Budget } from "./budget.ts";
import { factsUndone } from "./changes.ts";
import { conditionKind, holds, passesByDropping } from "./conditions.ts";
import type { Relevance } from "./relevance.ts";
import type { Rule, RuleIndex } from "./rule-index.ts";

/** An exit that is free whenever it is open and entering the room beyond it changes nothing that matters. */
interface FreeExit extends Rule {
  readonly room: string;
  readonly to: string;
}

interface Gathering {
  /** The world with everything in the zone picked up. */
  readonly world: World;
  /** The rooms that the player can freely reach and return from. */
  readonly zone: ReadonlySet<string>;
  /** What was picked up, in an order that works. */
  readonly fetched: readonly string[];
}

export class FreeMoves {
  /** The things that matter and can be dropped. */
  readonly portable: readonly string[];
  /** The portable things that some free exit's condition needs. */
  readonly keys = new Set<string>();
  /** The portable things that it may be better not to carry, each with the rooms where a rule looks for it. */
  readonly absenceTested = new Map<string, Set<string>>();
  /** Whether taking any exit changes a meter that matters, so that no exit is free. */
  readonly exitsChangeMeters: boolean;
  private readonly leaving = new Map<string, FreeExit[]>();
  private readonly entering = new Map<string, FreeExit[]>();
  private readonly roomsWithAgain = new Set<string>();
  /** Facts that some effect can make false. */
  private readonly undone = new Set<Fact>();

  constructor(
    { story, rules }: RuleIndex,
    private readonly relevance: Relevance,
    private readonly budget: Budget,
  ) {
    this.portable = [...story.things.values()]
      .filter(({ id, keep }) => !keep && relevance.live.things.has(id))
      .map(({ id }) => id);
    this.exitsChangeMeters = [...relevance.live.meters].some((id) => story.meters.get(id)!.perMove !== 0);
    for (const room of story.rooms.keys()) for (const side of [this.leaving, this.entering]) side.set(room, []);
    const portable = new Set(this.portable);
    for (const rule of rules.filter(({ index }) => relevance.active[index])) {
      const ofThings = rule.tests.filter((test) => conditionKind(test).reads === "things" && portable.has(test.id));
      for (const test of ofThings.filter(passesByDropping)) {
        const rooms = this.absenceTested.get(test.id) ?? new Set();
        const room = conditionKind(test).looksIn(test);
        this.absenceTested.set(test.id, room === undefined ? rooms : rooms.add(room));
      }
      for (const fact of factsUndone(rule.changes)) this.undone.add(fact);
      if (rule.kind === "again") this.roomsWithAgain.add(rule.room!);
      if (rule.kind !== "exit" || this.exitsChangeMeters || ofThings.some(passesByDropping)) continue;
      for (const { id } of ofThings) this.keys.add(id);
      this.leaving.get(rule.room!)!.push(rule as FreeExit);
      this.entering.get(rule.to!)!.push(rule as FreeExit);
    }
  }

  /** Whether entering a room would change nothing that matters. */
  isInertToEnter(room: string, world: World): boolean {
    return world.visited.includes(room) ? !this.roomsWithAgain.has(room) : !this.relevance.live.visited.has(room);
  }

  /** For each room that free exits lead to, nearest first, the exit by which it is reached. */
  walks(world: World): Map<string, Rule | undefined> {
    const reached = new Map<string, Rule | undefined>([[world.room, undefined]]);
    for (const room of reached.keys()) {
      for (const exit of this.leaving.get(room)!) {
        if (!reached.has(exit.to) && this.isOpen(exit, world)) reached.set(exit.to, exit);
      }
    }
    this.budget.spend(reached.size * 4);
    return reached;
  }

  /** The rooms within a free walk there and back, with what is carried now. */
  zoneOf(world: World): Set<string> {
    const onward = this.walks(world);
    const zone = new Set([world.room]);
    for (const room of zone) {
      for (const exit of this.entering.get(room)!) {
        if (!zone.has(exit.room) && onward.has(exit.room) && this.isOpen(exit, world)) zone.add(exit.room);
      }
    }
    return zone;
  }

  /** Picks up all that lies in the zone, which grows with each key that is found. */
  gather(start: World): Gathering {
    const fetched: string[] = [];
    for (let world = start; ; ) {
      const zone = this.zoneOf(world);
      const { places } = world;
      const found = this.portable.filter((thing) => zone.has(places[thing]!));
      world = withThingsAt(world, found, PLAYER);
      fetched.push(...found);
      if (!found.some((thing) => this.keys.has(thing))) return { world, zone, fetched };
    }
  }

  /**
   * Splits a zone into clusters: rooms joined both ways by exits that will always be free. Where in a cluster a thing
   * lies cannot matter, except to a rule that looks for it. Maps each room to the one that represents its cluster.
   */
  clusters(world: World, zone: ReadonlySet<string>): Map<string, string> {
    const lasts = (exit: FreeExit): boolean =>
      this.isInertToEnter(exit.to, world) && this.holdsPermanently(exit.condition, world);
    const clusters = new Map<string, string>();
    for (const first of [...zone].sort()) {
      if (clusters.has(first)) continue;
      const cluster = new Set([first]);
      for (const room of cluster) {
        clusters.set(room, first);
        for (const out of this.leaving.get(room)!) {
          if (cluster.has(out.to) || !lasts(out)) continue;
          if (this.leaving.get(out.to)!.some((back) => back.to === room && lasts(back))) cluster.add(out.to);
        }
      }
    }
    return clusters;
  }

  isFree(rule: Rule, world: World): boolean {
    return this.leaving.get(rule.room!)!.some((exit) => exit === rule && this.isOpen(exit, world));
  }

  private isOpen({ room, to, condition }: FreeExit, world: World): boolean {
    return this.isInertToEnter(to, world) && holds(condition, world, room);
  }

  private holdsPermanently(condition: Condition, world: World): boolean {
    if (condition.kind === "all") return condition.of.every((part) => this.holdsPermanently(part, world));
    if (condition.kind === "any") return condition.of.some((part) => this.holdsPermanently(part, world));
    if ("of" in condition) return false;
    return conditionKind(condition).isPermanent(condition, this.undone) && holds(condition, world);
  }
}
