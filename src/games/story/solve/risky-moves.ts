// A static analysis that rules out the moves that can never make a story unwinnable. Only the rest need a search.
// A move is harmless if it brings nothing but gains that last, and the player can walk straight back.
import type { Condition } from "../content/logic.ts";
import type { Move } from "../rules/world.ts";
import type { Fact } from "./analysis.ts";
import { changeKind, factsUndone } from "./changes.ts";
import { conditionKind, factOf, passesByDropping } from "./conditions.ts";
import type { Rule } from "./rule-index.ts";
import type { StateSpace } from "./state-space.ts";

/** A key for a move. Only an exit's includes the room, since any other move is the same wherever it is made. */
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
  /** Facts that some condition wants to be false. */
  private readonly unwanted = new Set<Fact>();
  /** Facts that some effect can make false. */
  private readonly undone = new Set<Fact>();

  constructor(private readonly space: StateSpace) {
    this.rules = space.ruleIndex.rules.filter((rule) => space.relevance.active[rule.index]);
    for (const { move, tests, changes } of this.rules) {
      for (const test of move ? tests : []) {
        if (passesByDropping(test)) this.unwanted.add(`has ${test.id}`);
        else if (!test.wanted) this.unwanted.add(factOf(test));
      }
      for (const fact of factsUndone(changes)) this.undone.add(fact);
    }
  }

  /** Whether it might ever be better not to carry this thing. */
  isAbsenceTested(thing: string): boolean {
    return this.unwanted.has(`has ${thing}`);
  }

  isHarmless(rule: Rule): boolean {
    const { kind, room, to, ending } = rule;
    if (kind !== "exit") return (ending !== undefined && to === undefined) || this.onlyGains(rule);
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
    return !this.unwanted.has(`visited ${room}`) && arrivals.every((rule) => this.onlyGains(rule));
  }

  private onlyGains({ changes }: Rule): boolean {
    const { live } = this.space.relevance;
    const isLastingGain = (fact: Fact): boolean => !this.unwanted.has(fact) && !this.undone.has(fact);
    return changes.every((change) => changeKind(change).isHarmless(change, live, isLastingGain));
  }

  /** Whether the condition is sure to hold just after this exit has been taken. */
  private isSureAfter(condition: Condition, exit: Rule): boolean {
    if (condition.kind === "all") return condition.of.every((part) => this.isSureAfter(part, exit));
    if ("of" in condition || !conditionKind(condition).provesWayBack) return false;
    const fact = factOf(condition);
    if (demands(exit.condition, fact)) return true;
    const canBeDropped =
      conditionKind(condition).reads === "things" && !this.space.story.things.get(fact.slice(4))!.keep;
    return !canBeDropped && !this.undone.has(fact) && !this.roomsWithout(fact).has(exit.room!);
  }

  /** The rooms that might be reached by no rule that demands this fact. */
  private roomsWithout(fact: Fact): Set<string> {
    const { start, ruleIndex } = this.space;
    const rooms = new Set([start.room, ...ruleIndex.everywhere.flatMap((rule) => rule.to ?? [])]);
    for (const room of rooms) {
      for (const { to, condition } of this.activeIn(room))
        if (to !== undefined && !demands(condition, fact)) rooms.add(to);
    }
    return rooms;
  }
}

function demands(condition: Condition, fact: Fact): boolean {
  if (condition.kind === "all") return condition.of.some((part) => demands(part, fact));
  return "id" in condition && factOf(condition) === fact;
}
