// The table of effects. Every field of `Effects` must have a row, which says what the effect does and declares that to
// the solver. An effect speaks by pushing a `RuleEvent`, and each of those must have a sentence in words/narrate.ts.
import { type EffectName, type Effects, PLAYER, type Prose } from "../content/model.ts";
import type { Change } from "./changes.ts";
import { addToMeter, arrive, earnPoints, endStory, moveThing, sayProse, setFlags, type Turn } from "./turn.ts";

/** A run through one block of effects, and on through those of each room that a `go` leads to. */
interface Chain {
  blockId: string;
  /** The room to enter once this block is done. */
  nextRoom: string | undefined;
  /** The ending to bring once the whole chain is done. */
  ending: string | undefined;
}

interface EffectKind<Value> {
  apply(turn: Turn, value: Value, chain: Chain): void;
  /** Every change that `apply` may make to what a condition can read. The solver and the checker know nothing else. */
  changes(value: Value): Change[];
  /** The text that it may show, so that the conditions in it can be validated. */
  prose(value: Value): Prose;
}

const none = (): [] => [];

/** The effects of a block run in this order, whatever order the author wrote them in. */
const EFFECT_KINDS: { readonly [Name in EffectName]: EffectKind<NonNullable<Effects[Name]>> } = {
  say: {
    apply: sayProse,
    changes: none,
    prose: (prose) => prose,
  },
  give: {
    apply(turn, things) {
      for (const thing of things) moveThing(turn, thing, PLAYER);
    },
    changes: (things) => things.map((id) => ({ kind: "give", id })),
    prose: none,
  },
  remove: {
    apply(turn, things) {
      for (const thing of things) moveThing(turn, thing, null);
    },
    changes: (things) => things.map((id) => ({ kind: "remove", id })),
    prose: none,
  },
  place: {
    apply(turn, placements) {
      for (const [thing, place] of placements) moveThing(turn, thing, place);
    },
    changes: (placements) => placements.map(([id, place]) => ({ kind: "place", id, place })),
    prose: none,
  },
  set: {
    apply: (turn, flags) => setFlags(turn, flags, true),
    changes: (flags) => flags.map((id) => ({ kind: "set", id })),
    prose: none,
  },
  clear: {
    apply: (turn, flags) => setFlags(turn, flags, false),
    changes: (flags) => flags.map((id) => ({ kind: "clear", id })),
    prose: none,
  },
  points: {
    apply: (turn, points, { blockId }) => earnPoints(turn, blockId, points),
    // No condition reads the score.
    changes: none,
    prose: none,
  },
  add: {
    apply(turn, amounts) {
      for (const [meter, amount] of amounts) addToMeter(turn, turn.story.meters.get(meter)!, amount);
    },
    changes: (amounts) => amounts.map(([id, amount]) => ({ kind: "add", id, amount })),
    prose: none,
  },
  go: {
    apply(_turn, room, chain) {
      chain.nextRoom = room;
    },
    changes: (id) => [{ kind: "go", id }],
    prose: none,
  },
  end: {
    apply(_turn, ending, chain) {
      chain.ending = ending;
    },
    changes: (id) => [{ kind: "end", id }],
    prose: none,
  },
};

const ROWS = Object.entries(EFFECT_KINDS) as [EffectName, EffectKind<unknown>][];

/** Runs a block of effects, and those of each room that a `go` leads to. Of several `end`s, the last stands. */
export function runEffects(turn: Turn, first: Effects | undefined): void {
  const chain: Chain = { blockId: "", nextRoom: undefined, ending: undefined };
  // A loop and not a recursion, since a chain may be thousands of rooms long.
  for (let effects = first; effects; ) {
    chain.blockId = effects.id;
    chain.nextRoom = undefined;
    for (const [name, kind] of ROWS) {
      const value = effects[name];
      if (value !== undefined) kind.apply(turn, value, chain);
    }
    effects = chain.nextRoom === undefined || turn.world.ending !== null ? undefined : arrive(turn, chain.nextRoom);
  }
  if (chain.ending !== undefined) endStory(turn, chain.ending);
}

export function changesOf(effects: Effects): Change[] {
  return ROWS.flatMap(([name, kind]) => (effects[name] === undefined ? [] : kind.changes(effects[name])));
}

export function proseOf(effects: Effects): Prose {
  return ROWS.flatMap(([name, kind]) => (effects[name] === undefined ? [] : kind.prose(effects[name])));
}
