// Exits, actions and arrivals in one shape, so that the solver can ask of each what it reads and what it changes.
import { ALWAYS, type Condition, type Effects } from "../content/logic.ts";
import type { Story } from "../content/model.ts";
import type { Move } from "../rules/world.ts";
import { changesOf, isBasic } from "./basic-story.ts";
import { type Change, metersLowered } from "./changes.ts";
import { conditionKind, type Test, testsIn } from "./conditions.ts";

export interface Rule {
  readonly index: number;
  readonly kind: "exit" | "action" | "first" | "again";
  /** The room that the rule belongs to. Undefined for an action of the whole story. */
  readonly room: string | undefined;
  /** The move that triggers the rule. Undefined for `first` and `again`, which entering a room triggers. */
  readonly move: Move | undefined;
  readonly condition: Condition;
  readonly tests: readonly Test[];
  /** What the rule's effects do. An exit has none. */
  readonly changes: readonly Change[];
  /** The room that the rule takes the player to. */
  readonly to: string | undefined;
  /** The ending that the rule brings. */
  readonly ending: string | undefined;
}

interface RuleParts extends Partial<Pick<Rule, "move" | "condition" | "to">> {
  readonly effects?: Effects;
}

export interface RuleIndex {
  readonly story: Story;
  readonly rules: readonly Rule[];
  readonly byRoom: ReadonlyMap<string, readonly Rule[]>;
  readonly everywhere: readonly Rule[];
}

export function indexRules(story: Story): RuleIndex {
  const rules: Rule[] = [];
  const add = (kind: Rule["kind"], room: string | undefined, parts: RuleParts): Rule => {
    const { move, condition = ALWAYS, effects } = parts;
    const changes = effects ? changesOf(effects) : [];
    const to = parts.to ?? changes.find((change) => change.kind === "go")?.id;
    const ending = changes.find((change) => change.kind === "end")?.id;
    const tests = isBasic(story) ? testsIn(condition) : [];
    // Whether a room has been visited chooses between its `first` and its `again`.
    if (!move) tests.push({ kind: "visited", id: room!, wanted: kind === "again" });
    rules.push({ index: rules.length, kind, room, move, condition, tests, changes, to, ending });
    return rules.at(-1)!;
  };
  const actions = (list: Story["actions"]): Rule[] =>
    list.map(({ id, room, condition, effects }) =>
      add("action", room, { move: { kind: "action", id }, condition, effects }),
    );
  const everywhere = actions(story.actions);
  const byRoom = new Map<string, Rule[]>();
  for (const room of story.rooms.values()) {
    byRoom.set(room.id, [
      ...(["first", "again"] as const).flatMap((kind) =>
        room[kind].length > 0 ? add(kind, room.id, { effects: room[kind] }) : [],
      ),
      ...actions(room.actions),
      ...room.exits.map(({ id, condition, to }) => add("exit", room.id, { move: { kind: "exit", id }, condition, to })),
    ]);
  }
  return { story, rules, byRoom, everywhere };
}

/**
 * The supplies: meters of which more is never worse, because no condition and no winning ending needs them to be low.
 */
export function meterSupplies({ story, rules }: RuleIndex): string[] {
  const watched = new Set(
    rules.flatMap((rule) =>
      rule.tests.filter((test) => conditionKind(test).reads === "meters" && !test.wanted).map((test) => test.id),
    ),
  );
  return [...story.meters.values()]
    .filter(({ id, atMin }) => !watched.has(id) && (atMin === undefined || !story.endings.get(atMin)!.win))
    .map((meter) => meter.id);
}

/** For each meter that never falls, the value above which no condition can tell its values apart. */
export function meterCeilings({ story, rules }: RuleIndex): Map<string, number> {
  const ceilings = new Map(
    [...story.meters.values()].filter(({ perMove }) => perMove >= 0).map(({ id, min }) => [id, min]),
  );
  for (const { tests, changes } of rules) {
    for (const id of metersLowered(changes)) ceilings.delete(id);
    for (const test of tests) {
      const threshold = conditionKind(test).threshold(test);
      if (threshold !== undefined && ceilings.has(test.id))
        ceilings.set(test.id, Math.max(ceilings.get(test.id)!, threshold));
    }
  }
  return ceilings;
}

/** The story with `per_move` set to 0 for every supply that drains. Returns the same object if none does. */
export function withoutDrain(story: Story): Story {
  const draining = meterSupplies(indexRules(story)).filter((id) => story.meters.get(id)!.perMove < 0);
  if (draining.length === 0) return story;
  const meters = new Map(story.meters);
  for (const id of draining) meters.set(id, { ...meters.get(id)!, perMove: 0 });
  return { ...story, meters };
}
