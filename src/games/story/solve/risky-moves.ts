// Rules out, by reading the story alone, the moves that can never spoil it. The search need only judge the rest.
// A move is harmless if it brings nothing but gains that last, and the player can walk straight back.
import type { Condition, Effects } from "../content/model.ts";
import type { Move } from "../rules/world.ts";
import { sensesAbsence } from "./free-moves.ts";
import type { Rule } from "./rule-index.ts";
import type { StateSpace } from "./state-space.ts";

/** One name for a move, wherever it can be made. */
export function moveName(room: string | undefined, { kind, id }: Move): string {
  return kind === "exit" ? `exit ${room} ${id}` : `${kind} ${id}`;
}

/** The names of the moves that might lead into a dead end. */
export function riskyMoves(space: StateSpace): Set<string> {
  const analysis = new RiskAnalysis(space);
  const moves = analysis.rules.filter((rule) => rule.move && !analysis.isHarmless(rule));
  const takes = [...space.relevance.live.things].filter(
    (id) => space.story.things.get(id)!.keep && analysis.isAbsenceTested(id),
  );
  return new Set([
    ...moves.map((rule) => moveName(rule.room, rule.move!)),
    ...takes.map((id) => moveName(undefined, { kind: "take", id })),
  ]);
}

class RiskAnalysis {
  readonly rules: readonly Rule[];
  /** Facts, as "kind id", that some condition wants to be false. */
  private readonly unwanted = new Set<string>();
  /** Facts that some effect can make false. */
  private readonly undone = new Set<string>();

  constructor(private readonly space: StateSpace) {
    this.rules = space.ruleIndex.rules.filter((rule) => space.relevance.active[rule.index]);
    for (const { move, tests, effects } of this.rules) {
      for (const test of move ? tests : []) {
        if (sensesAbsence(test)) this.unwanted.add(`has ${test.id}`);
        else if (!test.wanted) this.unwanted.add(`${test.kind} ${test.id}`);
      }
      if (!effects) continue;
      for (const flag of effects.clear) this.undone.add(`flag ${flag}`);
      for (const thing of [...effects.remove, ...effects.place.map(([id]) => id)]) this.undone.add(`has ${thing}`);
    }
  }

  /** Whether it might ever be better not to carry this thing. */
  isAbsenceTested(thing: string): boolean {
    return this.unwanted.has(`has ${thing}`);
  }

  isHarmless(rule: Rule): boolean {
    const { effects, room, to } = rule;
    if (effects) return (effects.end !== undefined && to === undefined) || this.onlyGains(effects);
    if (this.space.freeMoves.exitsChangeMeters) return false;
    if (!this.isHarmlessToEnter(to!) || !this.isHarmlessToEnter(room!)) return false;
    return this.activeIn(to!).some(
      (back) => back.kind === "exit" && back.to === room && this.isSureAfter(back.condition, rule),
    );
  }

  private activeIn(room: string): Rule[] {
    const rules = this.space.ruleIndex.byRoom.get(room)!;
    this.space.budget.spend(rules.length);
    return rules.filter((rule) => this.space.relevance.active[rule.index]);
  }

  private isHarmlessToEnter(room: string): boolean {
    const arrivals = this.activeIn(room).filter((rule) => !rule.move);
    return !this.unwanted.has(`visited ${room}`) && arrivals.every((rule) => this.onlyGains(rule.effects!));
  }

  private onlyGains({ give, remove, place, set, clear, add, go, end }: Effects): boolean {
    const { live } = this.space.relevance;
    const lasts = (fact: string): boolean => !this.unwanted.has(fact) && !this.undone.has(fact);
    return (
      go === undefined &&
      end === undefined &&
      ![...remove, ...place.map(([id]) => id)].some((id) => live.things.has(id)) &&
      !clear.some((id) => live.flags.has(id)) &&
      !add.some(([id]) => live.meters.has(id)) &&
      set.every((id) => !live.flags.has(id) || lasts(`flag ${id}`)) &&
      give.every((id) => !live.things.has(id) || lasts(`has ${id}`))
    );
  }

  /** Whether the condition is sure to hold just after this exit has been taken. */
  private isSureAfter(condition: Condition, exit: Rule): boolean {
    if (condition.kind === "all") return condition.of.every((part) => this.isSureAfter(part, exit));
    if (condition.kind !== "flag" && condition.kind !== "has") return false;
    const fact = `${condition.kind} ${condition.id}`;
    if (demands(exit.condition, fact)) return true;
    const canBeDropped = condition.kind === "has" && !this.space.story.things.get(condition.id)!.keep;
    return !canBeDropped && !this.undone.has(fact) && !this.roomsWithout(fact).has(exit.room!);
  }

  /** The rooms that might be reached by no rule that demands this fact. */
  private roomsWithout(fact: string): Set<string> {
    const { start, ruleIndex } = this.space;
    const rooms = new Set([start.room, ...ruleIndex.everywhere.flatMap((rule) => rule.to ?? [])]);
    for (const room of rooms) {
      for (const { to, condition } of this.activeIn(room))
        if (to !== undefined && !demands(condition, fact)) rooms.add(to);
    }
    return rooms;
  }
}

function demands(condition: Condition, fact: string): boolean {
  if (condition.kind === "all") return condition.of.some((part) => demands(part, fact));
  return "id" in condition && `${condition.kind} ${condition.id}` === fact;
}
