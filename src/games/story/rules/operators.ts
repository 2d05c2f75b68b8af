// Compiles each move, with the author's rules about it, into one condition and one list of effects.
import {
  ALWAYS,
  allOf,
  anyOf,
  type Condition,
  type Effects,
  effectsIn,
  hasText,
  isAlways,
  isNever,
  isSet,
  NEVER,
  not,
  PLAYER,
  setFlag,
  stateFlag,
  when,
} from "../content/logic.ts";
import type { Action, Examinable, Rule, Story } from "../content/model.ts";
import type { Lexicon } from "../parser/lexicon.ts";
import { type BasicMove, BasicMoves, type Check } from "./basic-moves.ts";
import { MovePhrases } from "./move-phrases.ts";
import { type Move, OTHER, WAIT } from "./world.ts";

/** Something that may come between a command and what its move would do. The first one that applies decides. */
export type Gate =
  | ({ readonly kind: "refuse"; readonly rule?: Rule } & Check)
  | { readonly kind: "replace"; readonly fails: Condition; readonly rule: Rule }
  /** The author has an action for the same words, and the command makes that move. */
  | { readonly kind: "redirect"; readonly fails: Condition; readonly move: Move };

/** A move, compiled. The checker needs no more of it than `room`, `condition` and `effects`. */
export interface Operator extends BasicMove {
  /** When the move is allowed, given that the player is in its `room`. */
  readonly condition: Condition;
  /** Why `condition` is what it is, so that play can say what stands in the way. */
  readonly gates: readonly Gate[];
  /** The rules that name the move. */
  readonly rules: readonly Rule[];
  readonly secret: boolean;
}

/** Every move of a story, with those that are never allowed, since play must still say why not. */
export function compileOperators(story: Story, lexicon: Lexicon): Operator[] {
  return new Compiler(story, lexicon).operators();
}

class Compiler {
  private readonly basic: BasicMoves;
  private readonly phrases: MovePhrases;

  constructor(
    private readonly story: Story,
    lexicon: Lexicon,
  ) {
    this.basic = new BasicMoves(story);
    this.phrases = new MovePhrases(story, lexicon);
  }

  operators(): Operator[] {
    const { story, basic, phrases } = this;
    const rooms = [...story.rooms.values()];
    const things = [...story.things.values()];
    const holders = things.filter(({ holds }) => holds);
    const isNamed = ({ move, room }: BasicMove): boolean => phrases.isNamedByRule(move, room);
    const examining = (all: readonly Examinable[], room?: string): BasicMove[] =>
      story.rules.length === 0 ? [] : all.map((examinable) => basic.examine(examinable, room)).filter(isNamed);
    const moves = [
      ...rooms.flatMap(({ id, exits }) => exits.map((exit) => basic.exit(id, exit))),
      ...[...rooms, story].flatMap(({ actions }) => actions.map((action) => basic.action(action))),
      ...things.flatMap((thing) => basic.handlings(thing)),
      ...things
        .filter(({ fixed }) => !fixed)
        .flatMap((thing) => holders.filter((holder) => holder !== thing).map((holder) => basic.put(thing, holder))),
      ...examining([...things, ...story.scenery]),
      ...rooms.flatMap(({ id, scenery }) => examining(scenery, id)),
      ...(story.eachTurn.length > 0 || phrases.isNamedByRule(WAIT, undefined) ? [basic.wait()] : []),
      ...(phrases.rulesAbout(OTHER, undefined).length > 0 ? [basic.other()] : []),
    ];
    return moves.map((move) => this.compile(move));
  }

  private compile(basic: BasicMove): Operator {
    const { move, room } = basic;
    const rules = this.phrases.rulesAbout(move, room);
    const applies = (rule: Rule): Condition => allOf(this.isAtHand(rule, basic), rule.condition);
    const gates = this.gatesOf(basic, rules, applies).filter(({ fails }) => !isNever(fails));
    const before = rules.filter(({ kind }) => kind === "before").flatMap((rule) => when(applies(rule), rule.effects));
    let effects: Effects = [...before, ...basic.effects];
    for (const rule of rules) if (rule.kind === "after") effects = this.followedBy(rule, effects, basic);
    let passes = ALWAYS;
    for (const gate of gates.toReversed()) {
      passes = gate.kind === "replace" ? anyOf(gate.fails, passes) : allOf(not(gate.fails), passes);
      if (gate.kind === "replace") effects = when(gate.fails, gate.rule.effects, effects);
    }
    return {
      ...basic,
      condition: allOf(basic.scope, passes),
      effects,
      gates,
      rules,
      secret: move.kind === "action" && this.story.allActions.get(move.id)!.secret,
      hint: basic.hint ?? rules.find(({ hint }) => hint !== undefined)?.hint,
      isMeantDeadEnd: basic.isMeantDeadEnd || rules.some((rule) => rule.isMeantDeadEnd),
    };
  }

  /** The player is where the rule applies. It is `ALWAYS` if the move could not be tried otherwise. */
  private isAtHand(rule: Rule, { move, room }: BasicMove): Condition {
    const isHandled = move.kind !== "exit" && move.kind !== "action" && move.id.split(" ").includes(rule.owner!);
    return allOf(rule.room === room ? ALWAYS : isIn(rule.room), isHandled ? ALWAYS : this.basic.inSight(rule.owner));
  }

  /** An `after` rule must be at hand as the move begins, but its condition is tested once the move is done. */
  private followedBy(rule: Rule, effects: Effects, basic: BasicMove): Effects {
    const isAtHand = this.isAtHand(rule, basic);
    const mayLeave = effectsIn(effects).some(({ kind }) => kind === "go" || kind === "return");
    if (isAlways(isAtHand) || (rule.owner === undefined && !mayLeave))
      return [...effects, ...when(allOf(isAtHand, rule.condition), rule.effects)];
    const due = stateFlag("due", rule.id);
    return [
      ...when(isAtHand, [setFlag(due, true)]),
      ...effects,
      ...when(isSet(due), [setFlag(due, false), ...when(rule.condition, rule.effects)]),
    ];
  }

  private gatesOf(basic: BasicMove, rules: readonly Rule[], applies: (rule: Rule) => Condition): Gate[] {
    const { move, room } = basic;
    const checks = basic.checks.map((check): Gate => ({ kind: "refuse", ...check }));
    const ruleGates = rules.flatMap((rule): Gate[] => {
      if (rule.kind === "stop") return [{ kind: "refuse", fails: applies(rule), text: rule.refusal, rule }];
      return rule.kind === "instead" ? [{ kind: "replace", fails: applies(rule), rule }] : [];
    });
    // An action's own condition comes before any rule, or a rule about "anything" would get every action listed.
    if (move.kind === "action") return [...checks, ...this.twinGates(move.id), ...ruleGates];
    const actions = this.phrases.actionsFor(move, room);
    const gates = [
      ...ruleGates,
      ...actions.map((action) => this.redirectTo(action, room)),
      ...actions.flatMap((action) => this.guardOf(action, basic)),
      ...checks,
    ];
    if (move.kind !== "examine" && move.kind !== "other") return gates;
    return [...gates, { kind: "refuse", fails: not(anyOf(...rules.map(applies))) }];
  }

  /** A secret action has no number, so it cannot be chosen while an earlier one with the same words is allowed. */
  private twinGates(id: string): Gate[] {
    const action = this.story.allActions.get(id)!;
    if (!action.secret) return [];
    const twins = this.phrases.actionsBefore(action);
    return twins.map((twin) => this.redirectTo(twin, action.room));
  }

  private redirectTo(action: Action, room: string | undefined): Gate {
    const isAllowed = allOf(this.isOpen(action, room), action.condition);
    return { kind: "redirect", fails: isAllowed, move: { kind: "action", id: action.id } };
  }

  /** An action that cannot be done, and says why, stops the built-in move that has the same words. */
  private guardOf(action: Action, { move, room }: BasicMove): Gate[] {
    // An action that brings a thing into the story says nothing about picking it up again later.
    const isGift =
      move.kind === "take" &&
      this.story.things.get(move.id)!.start === null &&
      effectsIn(action.effects).some((each) => each.kind === "move" && each.id === move.id && each.place === PLAYER);
    const fails = isGift ? NEVER : allOf(this.isOpen(action, room), hasText(action.refusal));
    return [{ kind: "refuse", fails, text: action.refusal }];
  }

  /** The action is at hand and not used up, for a move that is made in `room`. */
  private isOpen(action: Action, room: string | undefined): Condition {
    return allOf(
      action.room === room ? ALWAYS : isIn(action.room),
      this.basic.action(action).scope,
      action.once ? not(isSet(stateFlag("done", action.id))) : ALWAYS,
    );
  }
}

function isIn(room: string | undefined): Condition {
  return room === undefined ? ALWAYS : { kind: "in", id: room };
}
