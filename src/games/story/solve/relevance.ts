// What may still happen from a world, and so which parts of it still matter.
// The forecast is generous: it supposes that nothing gained is ever lost. What it rules out is truly impossible.
import { type Condition, type Effects, PLAYER } from "../content/model.ts";
import type { World } from "../rules/world.ts";
import type { Rule, RuleIndex } from "./rule-index.ts";

export interface Relevance {
  /** The rooms that may yet be stood in. */
  readonly rooms: ReadonlySet<string>;
  /** By index, 1 for each rule that may yet run and make a difference. */
  readonly active: Uint8Array;
  /** What those rules read. Worlds with the same active rules that agree on all this have the same future. */
  readonly live: Readonly<Record<"things" | "flags" | "visited" | "meters", Set<string>>>;
  readonly mayWin: boolean;
}

interface Forecast {
  readonly world: World;
  readonly rooms: Set<string>;
  readonly handedOut: Set<string>;
  readonly set: Set<string>;
  readonly cleared: Set<string>;
  readonly rules: Rule[];
}

const LIVE_SET = { has: "things", lies: "things", flag: "flags", visited: "visited", atLeast: "meters" } as const;

/** With `everything`, a rule matters even if it has no bearing on how the story ends. */
export function relevanceFrom(
  ruleIndex: RuleIndex,
  world: World,
  includeAllRules: boolean,
  spend: (effort: number) => void,
): Relevance {
  const { story } = ruleIndex;
  const future = forecast(ruleIndex, world, spend);
  const live: Relevance["live"] = { things: new Set(), flags: new Set(), visited: new Set(), meters: new Set() };
  const wins = (ending: string | undefined): boolean => ending !== undefined && story.endings.get(ending)!.win;
  let mayWin = future.rules.some((rule) => wins(rule.effects?.end));
  for (const { id, atMin, perMove } of story.meters.values()) {
    const lowers = ({ effects }: Rule): boolean => effects?.add.some(([meter, by]) => meter === id && by < 0) ?? false;
    if (atMin === undefined || (perMove >= 0 && !future.rules.some(lowers))) continue;
    live.meters.add(id);
    mayWin ||= wins(atMin);
  }

  const active = new Uint8Array(ruleIndex.rules.length);
  // Later rules mostly wait on earlier ones, so going backwards settles it in few rounds.
  untilSettled(future.rules.toReversed(), spend, (rule) => {
    const matters = rule.to !== undefined || (includeAllRules && rule.move) || changes(rule.effects!, live, future);
    if (!matters) return false;
    active[rule.index] = 1;
    for (const test of rule.tests) if (test.kind !== "in") live[LIVE_SET[test.kind]].add(test.id);
    return true;
  });
  return { rooms: future.rooms, active, live, mayWin };
}

function changes(effects: Effects, live: Relevance["live"], { world, set, cleared }: Forecast): boolean {
  return (
    effects.end !== undefined ||
    effects.give.some((thing) => live.things.has(thing)) ||
    effects.remove.some((thing) => live.things.has(thing)) ||
    effects.place.some(([thing]) => live.things.has(thing)) ||
    effects.set.some((flag) => live.flags.has(flag) && (!world.flags[flag] || cleared.has(flag))) ||
    effects.clear.some((flag) => live.flags.has(flag) && (world.flags[flag] || set.has(flag))) ||
    effects.add.some(([meter]) => live.meters.has(meter))
  );
}

function forecast({ byRoom, everywhere }: RuleIndex, world: World, spend: (effort: number) => void): Forecast {
  const rooms = new Set([world.room]);
  const future: Forecast = { world, rooms, handedOut: new Set(), set: new Set(), cleared: new Set(), rules: [] };
  const waiting = [...byRoom.get(world.room)!, ...everywhere];
  untilSettled(waiting, spend, (rule) => {
    const { kind, effects, to } = rule;
    if (kind === "first" && world.visited[rule.room!]) return false;
    if (!may(rule.condition, true, future) || (kind === "action" && world.spent.includes(rule.move!.id))) return false;
    future.rules.push(rule);
    if (to !== undefined && !rooms.has(to)) {
      rooms.add(to);
      waiting.push(...byRoom.get(to)!);
    }
    if (!effects) return true;
    for (const thing of effects.give) future.handedOut.add(thing);
    for (const [thing] of effects.place) future.handedOut.add(thing);
    for (const flag of effects.set) future.set.add(flag);
    for (const flag of effects.clear) future.cleared.add(flag);
    return true;
  });
  return future;
}

/** Offers each waiting rule to `admit`, which may add more, until a whole round admits none. */
function untilSettled(waiting: Rule[], spend: (effort: number) => void, admit: (rule: Rule) => boolean): void {
  for (let admitted = true; admitted; ) {
    let kept = 0;
    for (let index = 0; index < waiting.length; index++) if (!admit(waiting[index]!)) waiting[kept++] = waiting[index]!;
    spend(waiting.length);
    admitted = kept < waiting.length;
    waiting.length = kept;
  }
}

/** Whether the condition may ever come out as `wanted`. */
function may(condition: Condition, wanted: boolean, future: Forecast): boolean {
  const { world, rooms } = future;
  switch (condition.kind) {
    case "has":
      return !wanted || mayHandle(condition.id, future);
    case "lies":
      return (world.places[condition.id] === condition.room) === wanted || !wanted || mayHandle(condition.id, future);
    case "flag":
      return world.flags[condition.id] === wanted || (wanted ? future.set : future.cleared).has(condition.id);
    case "visited":
      return world.visited[condition.id] === wanted || (wanted && rooms.has(condition.id));
    case "in":
      return !wanted || rooms.has(condition.id);
    case "atLeast":
      return true;
    case "not":
      return may(condition.of, !wanted, future);
    default:
      return (condition.kind === "all") === wanted
        ? condition.of.every((part) => may(part, wanted, future))
        : condition.of.some((part) => may(part, wanted, future));
  }
}

function mayHandle(thing: string, { world, rooms, handedOut }: Forecast): boolean {
  const place = world.places[thing]!;
  return place === PLAYER || rooms.has(place) || handedOut.has(thing);
}
