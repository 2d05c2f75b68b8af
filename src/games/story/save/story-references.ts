// Lists every id that a story uses, with what it must name.
import { sameFor } from "../../../kit/stored-schema.ts";
import { type Condition, type Effect, effectsIn, type Prose, testsIn } from "../content/logic.ts";
import { effectListsOf, type Story, type Thing } from "../content/model.ts";

/** A `place` is where a thing can be, and a `target` is that or the room that the player is in. */
export type Reference = readonly [
  kind: "thing" | "room" | "place" | "target" | "flag" | "meter" | "ending",
  id: string | null | undefined,
];

/** An id that is null or undefined stands for a field that is left out. */
export function* storyReferences(story: Story): Generator<Reference> {
  yield ["room", story.start];
  for (const { atMin, atMax } of story.meters.values()) yield* [["ending", atMin] as const, ["ending", atMax] as const];
  for (const { text } of story.endings.values()) yield* inProse(text);
  for (const thing of story.things.values()) yield* inThing(thing);
  for (const { text, darkText, dark, exits } of story.rooms.values()) {
    yield* [...inProse(text), ...inProse(darkText), ...inCondition(dark)];
    for (const { to, door, condition, refusal } of exits)
      yield* [["room", to] as const, ["thing", door] as const, ...inCondition(condition), ...inProse(refusal)];
  }
  for (const { scenery, replies } of [story, ...story.rooms.values()]) {
    for (const { text } of [...scenery, ...replies]) yield* inProse(text);
    for (const { owner } of replies) yield ["thing", owner];
  }
  for (const { room, owner, condition, refusal } of [...story.allActions.values(), ...story.rules])
    yield* [["room", room] as const, ["thing", owner] as const, ...inCondition(condition), ...inProse(refusal)];
  for (const effects of effectListsOf(story)) for (const effect of effectsIn(effects)) yield* inEffect(effect);
}

function inThing({ start, text, here = [], key, copyOf, fuel, sides = [] }: Thing): Reference[] {
  const rooms = sides.map((room): Reference => ["room", room]);
  return [
    ["place", start],
    ["thing", key],
    ["thing", copyOf],
    ["meter", fuel],
    ...rooms,
    ...inProse([...text, ...here]),
  ];
}

function inProse(prose: Prose): Reference[] {
  return prose.flatMap(({ condition }) => inCondition(condition));
}

const SUBJECTS: Readonly<Record<string, Reference[0]>> = {
  ...sameFor(["has", "near", "lies", "at", "move", "swap"], "thing" as const),
  ...sameFor(["visited", "in", "go"], "room" as const),
  ...sameFor(["atLeast", "add", "setMeter"], "meter" as const),
  flag: "flag",
  end: "ending",
};

/** What the `id` and the `place` of a test or an effect name. */
function inFields(part: { readonly kind: string; readonly id?: string; readonly place?: string | null }): Reference[] {
  const subject = SUBJECTS[part.kind];
  return [...(subject ? [[subject, part.id] as const] : []), ["target", part.place]];
}

function inCondition(condition: Condition): Reference[] {
  return testsIn(condition).flatMap(inFields);
}

function inEffect(effect: Effect): Reference[] {
  if (effect.kind === "say") return inProse(effect.text);
  if (effect.kind === "if") return inCondition(effect.condition);
  if (effect.kind === "report") return [["thing", effect.thing]];
  return [...inFields(effect), ["thing", effect.kind === "swap" ? effect.other : undefined]];
}
