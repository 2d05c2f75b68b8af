// The stored shapes of conditions, prose and effects.
import * as v from "valibot";
import { integer, list, optional, type StoredSchema, shape, text } from "../../../kit/stored-schema.ts";
import {
  type Chance,
  type Condition,
  type Effect,
  type Effects,
  type Prose,
  type ProsePart,
  TEXT_ORDERS,
  type Variants,
} from "../content/logic.ts";
import { LARGEST_NUMBER, MOST_POINTS } from "../content/model.ts";
import { MESSAGE_IDS } from "../words/messages.ts";

/** The size of the largest story file, which no text or list in a story can exceed. */
export const LONGEST = 1_000_000;

/** The longest is an action's, which joins a room's id to a phrase that may hold two names. */
export const LONGEST_ID = 2000;

/** The schema for each kind of a union, chosen by the value's `kind`. */
function byKind<Union extends { readonly kind: string }>(
  what: string,
  schemas: (self: StoredSchema<Union>) => { readonly [Kind in Union["kind"]]: StoredSchema<Union & { kind: Kind }> },
): StoredSchema<Union> {
  const unknownKind = v.never(`it is not ${what}`);
  const self: StoredSchema<Union> = v.lazy((value) => {
    const kind = (value as Partial<Union> | null | undefined)?.kind;
    return typeof kind === "string" && Object.hasOwn(table, kind) ? table[kind as Union["kind"]] : unknownKind;
  });
  const table = schemas(self);
  return self;
}

function conditionSchema(): StoredSchema<Condition> {
  type Of<Kind> = Condition & { kind: Kind };
  const id = text(LONGEST_ID);
  return byKind<Condition>("a condition", (condition) => ({
    has: shape<Of<"has">>({ kind: v.literal("has"), id }),
    near: shape<Of<"near">>({ kind: v.literal("near"), id }),
    flag: shape<Of<"flag">>({ kind: v.literal("flag"), id }),
    visited: shape<Of<"visited">>({ kind: v.literal("visited"), id }),
    in: shape<Of<"in">>({ kind: v.literal("in"), id }),
    lies: shape<Of<"lies">>({ kind: v.literal("lies"), id, place: id }),
    at: shape<Of<"at">>({ kind: v.literal("at"), id, place: v.nullable(id) }),
    // "at_most: n" is stored as "not at least n + 1".
    atLeast: shape<Of<"atLeast">>({
      kind: v.literal("atLeast"),
      id,
      value: integer(-LARGEST_NUMBER, LARGEST_NUMBER + 1),
    }),
    load: shape<Of<"load">>({ kind: v.literal("load"), place: id, value: integer(1, LONGEST) }),
    light: shape<Of<"light">>({ kind: v.literal("light") }),
    not: shape<Of<"not">>({ kind: v.literal("not"), of: condition }),
    all: shape<Of<"all">>({ kind: v.literal("all"), of: list(condition, LONGEST) }),
    any: shape<Of<"any">>({ kind: v.literal("any"), of: list(condition, LONGEST) }),
    several: shape<Of<"several">>({
      kind: v.literal("several"),
      least: integer(1, LONGEST),
      of: list(condition, LONGEST),
    }),
  }));
}

export function logicSchemas(): {
  condition: StoredSchema<Condition>;
  prose: StoredSchema<Prose>;
  effects: StoredSchema<Effects>;
} {
  type Of<Kind> = Effect & { kind: Kind };
  const id = text(LONGEST_ID);
  const anyText = text(LONGEST);
  const amount = integer(-LARGEST_NUMBER, LARGEST_NUMBER);
  const condition = conditionSchema();
  const texts = v.pipe(list(anyText, LONGEST), v.minLength(1));
  const variants = optional(shape<Variants>({ id, order: v.picklist(TEXT_ORDERS), texts }));
  const prose = list(shape<ProsePart>({ condition, text: anyText, otherwise: anyText, variants }), LONGEST);
  const effect = byKind<Effect>("an effect", (self) => {
    const effects = list(self, LONGEST);
    const outcome = shape<Chance["outcomes"][number]>({ weight: integer(1, LONGEST), effects });
    const message = v.picklist(MESSAGE_IDS);
    return {
      say: shape<Of<"say">>({ kind: v.literal("say"), text: prose }),
      report: shape<Of<"report">>({ kind: v.literal("report"), message, thing: optional(id), other: optional(id) }),
      move: shape<Of<"move">>({ kind: v.literal("move"), id, place: v.nullable(id), silent: v.boolean() }),
      swap: shape<Of<"swap">>({ kind: v.literal("swap"), id, other: id }),
      flag: shape<Of<"flag">>({ kind: v.literal("flag"), id, value: v.boolean() }),
      add: shape<Of<"add">>({ kind: v.literal("add"), id, amount }),
      setMeter: shape<Of<"setMeter">>({ kind: v.literal("setMeter"), id, value: amount }),
      points: shape<Of<"points">>({ kind: v.literal("points"), id, points: integer(1, MOST_POINTS) }),
      mark: shape<Of<"mark">>({ kind: v.literal("mark"), id }),
      return: shape<Of<"return">>({ kind: v.literal("return"), id }),
      go: shape<Of<"go">>({ kind: v.literal("go"), id }),
      end: shape<Of<"end">>({ kind: v.literal("end"), id }),
      if: shape<Of<"if">>({ kind: v.literal("if"), condition, effects, otherwise: effects }),
      chance: shape<Of<"chance">>({
        kind: v.literal("chance"),
        id,
        outcomes: v.pipe(list(outcome, LONGEST), v.minLength(1)),
      }),
    };
  });
  return { condition, prose, effects: list(effect, LONGEST) };
}
