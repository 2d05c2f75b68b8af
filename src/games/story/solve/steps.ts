// The steps out of a state: each move that is not free, with each choice of things left behind that could matter.
// A thing that can still be fetched after the move might as well have been carried, so only the others are tried.
import { PLAYER } from "../content/logic.ts";
import type { RuleEvent } from "../rules/turn.ts";
import { type Move, type World, withThingsAt } from "../rules/world.ts";
import { conditionKind, passesByDropping } from "./conditions.ts";
import type { Rule } from "./rule-index.ts";
import type { State, StateSpace } from "./state-space.ts";

export interface Step {
  readonly before: World;
  readonly move: Move;
  readonly after: World;
  readonly events: readonly RuleEvent[];
}

/**
 * Which things the search tries leaving behind.
 * - `best`: a thing that only ever helps is always carried. That loses no way of winning.
 * - `every`: it may be left behind too, which is how players get stuck.
 * - `careless`: as `every`, but at most two at once, such as a key and what it locks in.
 */
export type DropPolicy = "best" | "every" | "careless";

/** Returns false if the story cannot be won after the step. The same step with less carried is then not tried. */
type Visitor = (step: Step) => boolean;

export function eachStep(space: StateSpace, state: State, policy: DropPolicy, visit: Visitor): void {
  new StepGenerator(space, state, policy, visit).tryAll();
}

class StepGenerator {
  private readonly zone: ReadonlySet<string>;
  private readonly clusters: ReadonlyMap<string, string>;
  /** The carried things that matter and can be dropped. Those whose absence some rule tests come first. */
  private readonly held: readonly string[];
  private readonly mostLeft: number;

  constructor(
    private readonly space: StateSpace,
    private readonly state: State,
    policy: DropPolicy,
    private readonly visit: Visitor,
  ) {
    const { freeMoves } = space;
    this.zone = freeMoves.zoneOf(state.world);
    this.clusters = freeMoves.clusters(state.world, this.zone);
    const held = freeMoves.portable.filter((id) => state.world.places[id] === PLAYER && state.things.includes(id));
    const helpful = policy === "best" ? [] : held.filter((id) => !freeMoves.absenceTested.has(id));
    this.mostLeft = policy === "careless" ? 2 : Number.POSITIVE_INFINITY;
    this.held = [...held.filter((id) => freeMoves.absenceTested.has(id)), ...helpful];
  }

  tryAll(): void {
    const { ruleIndex, story, budget } = this.space;
    const { world, active, things } = this.state;
    for (const room of this.zone) {
      const there = { ...world, room };
      // An action of the whole story does the same anywhere in a cluster, so it is tried in one room of each, unless
      // its condition tests the player's position.
      const general = ruleIndex.everywhere.filter(
        (rule) =>
          this.clusters.get(room) === room || rule.tests.some((test) => conditionKind(test).reads === "position"),
      );
      const rules = [...ruleIndex.byRoom.get(room)!, ...general];
      budget.spend(rules.length + things.length);
      for (const id of things) {
        if (world.places[id] === room && story.things.get(id)!.keep)
          this.tryLosing(there, { kind: "take", id }, this.held);
      }
      for (const rule of rules)
        if (rule.move && active[rule.index] && !this.staysInState(rule)) this.tryRule(there, rule);
    }
  }

  /** Whether a rule is a free exit within the zone. Such an exit changes the state only if a key is left behind it. */
  private staysInState(rule: Rule): boolean {
    const { freeMoves } = this.space;
    if (rule.kind !== "exit" || !this.zone.has(rule.to!) || !freeMoves.isFree(rule, this.state.world)) return false;
    return (
      this.clusters.get(rule.to!) === this.clusters.get(rule.room!) || !this.held.some((id) => freeMoves.keys.has(id))
    );
  }

  /** Tries a rule with each thing whose absence it tests left in every place, even one from which it can be fetched. */
  private tryRule(there: World, rule: Rule): void {
    const tested = this.held.filter((id) => rule.tests.some((test) => test.id === id && passesByDropping(test)));
    const others = tested.length === 0 ? this.held : this.held.filter((id) => !tested.includes(id));
    const arrange = (world: World, index: number): void => {
      const thing = tested[index];
      if (thing === undefined) {
        this.tryLosing(world, rule.move!, others);
        return;
      }
      arrange(world, index + 1);
      for (const left of this.waysToLeave(world, thing, this.zone)) arrange(left, index + 1);
    };
    arrange(there, 0);
  }

  /** Which rooms a move cuts off depends on which keys are lost by it, so each set of keys is supposed in turn. */
  private tryLosing(world: World, move: Move, things: readonly string[]): void {
    const { rules, freeMoves, budget } = this.space;
    const keys = things.filter((id) => freeMoves.keys.has(id));
    const suppose = (lost: readonly string[], from: number): void => {
      budget.spend(this.space.turnEffort);
      const after = rules.takeTurn(withThingsAt(world, lost, null), move)?.world;
      if (!after) return;
      if (after.ending !== null || things.length === 0) {
        this.visitStep(world, move);
        return;
      }
      const { zone } = freeMoves.gather(after);
      const cutOff = [...this.zone].filter((room) => !zone.has(room));
      const losable = things.filter((id) => lost.includes(id) || !freeMoves.keys.has(id));
      if (cutOff.length > 0) this.leaveBehind(world, move, losable, cutOff, this.mostLeft - lost.length);
      else if (lost.length === 0) this.visitStep(world, move);
      if (lost.length === this.mostLeft) return;
      for (let index = from; index < keys.length; index++) suppose([...lost, keys[index]!], index + 1);
    };
    suppose([], 0);
  }

  /**
   * Tries the move with each key among `things` left in a room that is cut off, and with each choice of at most `most`
   * other things left there too.
   */
  private leaveBehind(
    start: World,
    move: Move,
    things: readonly string[],
    cutOff: readonly string[],
    most: number,
  ): void {
    const { absenceTested, keys } = this.space.freeMoves;
    const decide = (world: World, index: number, spare: number, untried: boolean): void => {
      const thing = things[index];
      // Once only helpful things remain, carrying them all is the best case. If that is hopeless, so is the rest.
      const isBestCase = thing === undefined || !absenceTested.has(thing);
      if (untried && isBestCase && !this.visitStep(world, move)) return;
      if (thing === undefined) return;
      const cost = keys.has(thing) ? 0 : 1;
      if (cost > 0) decide(world, index + 1, spare, !isBestCase);
      if (cost > spare) return;
      for (const left of this.waysToLeave(world, thing, cutOff)) decide(left, index + 1, spare - cost, true);
    };
    decide(start, 0, most, true);
  }

  /**
   * The worlds with a thing put down in each of these rooms that makes a difference. It leaves out any in which
   * dropping a key would already shrink the zone.
   */
  private waysToLeave(world: World, thing: string, rooms: Iterable<string>): World[] {
    const { freeMoves, budget } = this.space;
    const named = freeMoves.absenceTested.get(thing);
    const spots = new Map<string, string>();
    for (const room of [...rooms].sort()) {
      const kind = named?.has(room) ? `in ${room}` : this.clusters.get(room)!;
      if (!spots.has(kind)) spots.set(kind, room);
    }
    budget.spend(this.zone.size + spots.size * this.space.turnEffort);
    return [...spots.values()]
      .map((room) => withThingsAt(world, [thing], room))
      .filter((left) => !freeMoves.keys.has(thing) || freeMoves.gather(left).zone.size === this.zone.size);
  }

  private visitStep(before: World, move: Move): boolean {
    this.space.budget.spend(this.space.turnEffort);
    const turn = this.space.rules.takeTurn(before, move);
    return turn !== undefined && this.visit({ before, move, after: turn.world, events: turn.events });
  }
}
