// What may still happen from a world, and so which parts of it still matter.
// The forecast over-approximates: it supposes that nothing gained is ever lost. So what it rules out is impossible.

import type { World } from "../rules/world.ts";
import type { Forecast, LiveIds } from "./analysis.ts";
import { isSpent } from "./basic-story.ts";
import { type Change, changeKind } from "./changes.ts";
import { conditionKind, mayBe } from "./conditions.ts";
import type { Rule, RuleIndex } from "./rule-index.ts";

export interface Relevance {
  /** The rooms that may yet be stood in. */
  readonly rooms: ReadonlySet<string>;
  /** By index, 1 for each rule that may yet run and make a difference. */
  readonly active: Uint8Array;
  /** What those rules read. Worlds with the same active rules that agree on all this have the same future. */
  readonly live: LiveIds;
  readonly mayWin: boolean;
}

interface RuleForecast extends Forecast {
  /** The rules that may yet run. */
  readonly rules: Rule[];
}

/** With `includeAllRules`, a rule matters even if it has no bearing on how the story ends. */
export function relevanceFrom(
  ruleIndex: RuleIndex,
  world: World,
  includeAllRules: boolean,
  spend: (effort: number) => void,
): Relevance {
  const { story } = ruleIndex;
  const future = forecast(ruleIndex, world, spend);
  const live: LiveIds = { things: new Set(), flags: new Set(), visited: new Set(), meters: new Set() };
  const wins = (ending: string | undefined): boolean => ending !== undefined && story.endings.get(ending)!.win;
  let mayWin = future.rules.some((rule) => wins(rule.ending));
  for (const { id, atMin, perMove } of story.meters.values()) {
    const isLowering = (change: Change): boolean => change.id === id && changeKind(change).lowersMeter(change);
    const lowers = ({ changes }: Rule): boolean => changes.some(isLowering);
    if (atMin === undefined || (perMove >= 0 && !future.rules.some(lowers))) continue;
    live.meters.add(id);
    mayWin ||= wins(atMin);
  }

  const active = new Uint8Array(ruleIndex.rules.length);
  const changeMatters = (change: Change): boolean => changeKind(change).matters(change, live, future);
  // Later rules mostly depend on earlier ones, so going backwards reaches a fixed point in fewer rounds.
  untilSettled(future.rules.toReversed(), spend, (rule) => {
    const matters = rule.to !== undefined || (includeAllRules && rule.move) || rule.changes.some(changeMatters);
    if (!matters) return false;
    active[rule.index] = 1;
    for (const test of rule.tests) {
      const { reads } = conditionKind(test);
      if (reads !== "position") live[reads].add(test.id);
    }
    return true;
  });
  return { rooms: future.rooms, active, live, mayWin };
}

function forecast({ byRoom, everywhere }: RuleIndex, world: World, spend: (effort: number) => void): RuleForecast {
  const rooms = new Set([world.room]);
  const future: RuleForecast = { world, rooms, handedOut: new Set(), set: new Set(), cleared: new Set(), rules: [] };
  const waiting = [...byRoom.get(world.room)!, ...everywhere];
  untilSettled(waiting, spend, (rule) => {
    const { kind, changes, to } = rule;
    if (kind === "first" && world.visited.includes(rule.room!)) return false;
    if (!mayBe(rule.condition, true, future) || (kind === "action" && isSpent(world, rule.move!.id))) return false;
    future.rules.push(rule);
    if (to !== undefined && !rooms.has(to)) {
      rooms.add(to);
      waiting.push(...byRoom.get(to)!);
    }
    for (const change of changes) changeKind(change).extend(change, future);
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
