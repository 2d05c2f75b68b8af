// The table of conditions. Every simple condition must have a row, with its rule and all that the solver knows of it.
import { type SimpleCondition as AnyCondition, type Condition, PLAYER } from "../content/logic.ts";
import type { World } from "../rules/world.ts";
import type { Fact, Forecast, LiveIds, Reference } from "./analysis.ts";

type SimpleCondition = AnyCondition & { readonly kind: "has" | "lies" | "flag" | "visited" | "in" | "atLeast" };

interface ConditionKind<Of> {
  /** `room` is where the player is supposed to stand. */
  holds(condition: Of, world: World, room: string): boolean;
  references(condition: Of): Reference[];
  /** The part of the world in which it reads `id`. `position` is the room that the player is in. */
  readonly reads: keyof LiveIds | "position";
  /** Whether it may ever come out as `wanted`. True is always safe, and only makes the search larger. */
  mayBe(condition: Of, wanted: boolean, forecast: Forecast): boolean;
  /** Whether it holds for the rest of the story once it holds at all, given the facts that effects can undo. */
  isPermanent(condition: Of, undone: ReadonlySet<Fact>): boolean;
  /** Whether a walk there and back may be proved open by it. Only an effect or a drop may be able to make it false. */
  readonly provesWayBack: boolean;
  /** The room in which it looks for the thing `id`. */
  looksIn(condition: Of): string | undefined;
  /** The value of the meter `id` from which it holds. The solver relies on its holding at every higher value too. */
  threshold(condition: Of): number | undefined;
}

const nothing = (): undefined => undefined;
const never = (): boolean => false;

const CONDITION_KINDS: {
  readonly [Kind in SimpleCondition["kind"]]: ConditionKind<SimpleCondition & { kind: Kind }>;
} = {
  has: {
    holds: ({ id }, world) => world.places[id] === PLAYER,
    references: ({ id }) => [["thing", id]],
    reads: "things",
    mayBe: ({ id }, wanted, forecast) => !wanted || mayCarry(id, forecast),
    isPermanent: never,
    provesWayBack: true,
    looksIn: nothing,
    threshold: nothing,
  },
  lies: {
    holds: ({ id, place: room }, world) => world.places[id] === room,
    references: ({ id, place: room }) => [
      ["thing", id],
      ["room", room],
    ],
    reads: "things",
    mayBe: ({ id, place: room }, wanted, forecast) =>
      !wanted || forecast.world.places[id] === room || mayCarry(id, forecast),
    isPermanent: never,
    provesWayBack: false,
    looksIn: ({ place: room }) => room,
    threshold: nothing,
  },
  flag: {
    holds: ({ id }, world) => world.flags[id] === true,
    references: ({ id }) => [["flag", id]],
    reads: "flags",
    mayBe: ({ id }, wanted, { world, set, cleared }) => world.flags[id] === wanted || (wanted ? set : cleared).has(id),
    isPermanent: (condition, undone) => !undone.has(factOf(condition)),
    provesWayBack: true,
    looksIn: nothing,
    threshold: nothing,
  },
  visited: {
    holds: ({ id }, world) => world.visited.includes(id),
    references: ({ id }) => [["room", id]],
    reads: "visited",
    mayBe: ({ id }, wanted, { world, rooms }) => world.visited.includes(id) === wanted || (wanted && rooms.has(id)),
    isPermanent: () => true,
    provesWayBack: false,
    looksIn: nothing,
    threshold: nothing,
  },
  in: {
    holds: ({ id }, _world, room) => room === id,
    references: ({ id }) => [["room", id]],
    reads: "position",
    mayBe: ({ id }, wanted, { rooms }) => !wanted || rooms.has(id),
    isPermanent: never,
    provesWayBack: false,
    looksIn: nothing,
    threshold: nothing,
  },
  atLeast: {
    holds: ({ id, value }, world) => world.meters[id]! >= value,
    references: ({ id }) => [["meter", id]],
    reads: "meters",
    mayBe: () => true,
    isPermanent: never,
    provesWayBack: false,
    looksIn: nothing,
    threshold: ({ value }) => value,
  },
};

function mayCarry(thing: string, { world, rooms, handedOut }: Forecast): boolean {
  const place = world.places[thing]!;
  return place === PLAYER || rooms.has(place) || handedOut.has(thing);
}

export function conditionKind(condition: Condition): ConditionKind<Condition> {
  return CONDITION_KINDS[condition.kind as "has"] as ConditionKind<Condition>;
}

export function factOf(condition: Condition): Fact {
  const { kind, id } = condition as SimpleCondition;
  return `${kind} ${id}`;
}

/** With `room`, it asks whether the condition would hold if the player stood there. */
export function holds(condition: Condition, world: World, room = world.room): boolean {
  switch (condition.kind) {
    case "not":
      return !holds(condition.of, world, room);
    case "all":
      for (const part of condition.of) if (!holds(part, world, room)) return false;
      return true;
    case "any":
      for (const part of condition.of) if (holds(part, world, room)) return true;
      return false;
    default:
      return conditionKind(condition).holds(condition, world, room);
  }
}

/** Whether the condition may ever come out as `wanted`. */
export function mayBe(condition: Condition, wanted: boolean, forecast: Forecast): boolean {
  switch (condition.kind) {
    case "not":
      return mayBe(condition.of, !wanted, forecast);
    case "all":
    case "any":
      return (condition.kind === "all") === wanted
        ? condition.of.every((part) => mayBe(part, wanted, forecast))
        : condition.of.some((part) => mayBe(part, wanted, forecast));
    default:
      return conditionKind(condition).mayBe(condition, wanted, forecast);
  }
}

/** A simple condition as it stands inside a larger one. */
export type Test = SimpleCondition & {
  /** False if it stands under an odd number of `not`s. */
  readonly wanted: boolean;
};

/** The simple tests that a condition is made of. */
export function testsIn(condition: Condition, wanted = true): Test[] {
  if (!("of" in condition)) return [{ ...(condition as SimpleCondition), wanted }];
  return condition.kind === "not"
    ? testsIn(condition.of, !wanted)
    : condition.of.flatMap((part) => testsIn(part, wanted));
}

/** Whether putting a thing down could make this test pass. */
export function passesByDropping(test: Test): boolean {
  const kind = conditionKind(test);
  return kind.reads === "things" && (!test.wanted || kind.looksIn(test) !== undefined);
}
