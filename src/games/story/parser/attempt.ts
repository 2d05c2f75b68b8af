// Takes the moves that a command asks for through the rules. Every phrasing of a move ends here, so none can get past
// an author's rule. Nothing is changed: each move is tried on a world of its own.
import { holds } from "../rules/conditions.ts";
import type { Gate } from "../rules/operators.ts";
import { renderProse } from "../rules/prose.ts";
import type { Move, World } from "../rules/world.ts";
import type { Named } from "../words/wording.ts";
import { type Intent, type LoadedStory, reportText, type Scope } from "./scope.ts";

type Attempt =
  /** The moves to make, of which any before the last are remedies, and the world that they lead to. */
  | { readonly moves: readonly Move[]; readonly world: World }
  /** `text` is empty if nothing says why. `isRuled` is set if the words are those of one of the author's rules. */
  | { readonly text: string; readonly isRuled: boolean };

/** Taking a thing, unlocking a chest and opening it are the longest chain of remedies that any move needs. */
const MOST_REMEDIES = 5;

export function attempt(loaded: LoadedStory, world: World, move: Move, remediesLeft = MOST_REMEDIES): Attempt {
  const { story, rules } = loaded;
  const operator = rules.operatorFor(world, move);
  if (!operator || !holds(story, operator.scope, world)) return { text: "", isRuled: false };
  const gate = rules.gateOf(world, operator);
  if (!gate || gate.kind === "replace") return { moves: [move], world: rules.apply(world, move)! };
  if (gate.kind === "redirect") return attempt(loaded, world, gate.move, remediesLeft);
  if (!gate.remedy || remediesLeft === 0) return refusedBy(loaded, world, gate);

  const first = attempt(loaded, world, gate.remedy, remediesLeft - 1);
  if (!("moves" in first) || isInterrupted(world, first.world) || holds(story, gate.fails, first.world)) return first;
  const then = attempt(loaded, first.world, move, remediesLeft - 1);
  if ("moves" in then) return { moves: [...first.moves, ...then.moves], world: then.world };
  return then.text === "" ? first : then;
}

function refusedBy(loaded: LoadedStory, world: World, gate: Gate & { kind: "refuse" }): Attempt {
  const written = renderProse(loaded.story, gate.text ?? [], world);
  const stock = gate.rule ? { message: "not_now" as const } : gate.report;
  return { text: written || (stock ? reportText(loaded, stock) : ""), isRuled: gate.rule !== undefined };
}

function isInterrupted(before: World, after: World): boolean {
  return after.ending !== null || after.room !== before.room;
}

/** The intent to make each of these moves that can be made, in turn. */
export function intending(scope: Scope, wanted: readonly Move[], about?: Named): Intent {
  let { world } = scope;
  const moves: Move[] = [];
  const refusals = new Set<string>();
  let isRuled = false;
  for (const move of wanted) {
    if (isInterrupted(scope.world, world)) break;
    const result = attempt(scope.loaded, world, move);
    if ("moves" in result) {
      moves.push(...result.moves);
      world = result.world;
    } else {
      refusals.add(result.text || scope.say(scope.isDark ? "too_dark" : "not_now"));
      isRuled ||= result.isRuled;
    }
  }
  if (moves.length > 0) return { kind: "moves", moves, about, refusals: [...refusals] };
  return { kind: "refusal", text: [...refusals].join(" "), by: "rules", ...(isRuled && { isRuled }) };
}
