// The table of changes: all that the solver and the checker know of effects. Each effect declares the changes that it
// makes, so one that only combines these needs no row here.
import { PLAYER } from "../content/logic.ts";
import type { Fact, Forecast, LiveIds, Reference } from "./analysis.ts";

/** `id` names the thing, flag, meter, room or ending. */
export type Change =
  | { readonly kind: "give" | "remove" | "set" | "clear" | "go" | "end"; readonly id: string }
  | { readonly kind: "place"; readonly id: string; readonly place: string }
  | { readonly kind: "add"; readonly id: string; readonly amount: number };

interface ChangeKind<Of> {
  references(change: Of): Reference[];
  /** Adds what the change makes possible to a forecast. */
  extend(change: Of, forecast: Forecast): void;
  /** Whether the change may alter how the story goes, if only the `live` ids are read. */
  matters(change: Of, live: LiveIds, forecast: Forecast): boolean;
  /** Whether the change is sure not to spoil a win. `isLastingGain` holds of a fact that nothing undoes or wants false. */
  isHarmless(change: Of, live: LiveIds, isLastingGain: (fact: Fact) => boolean): boolean;
  /** The fact that the change may make false. */
  undoes(change: Of): Fact | undefined;
  /** Where the change puts the thing `id`, if it puts it anywhere. */
  destination(change: Of): string | undefined;
  /** Whether the change may lower the meter `id`. */
  lowersMeter(change: Of): boolean;
}

const nothing = (): undefined => undefined;
const never = (): boolean => false;
const always = (): boolean => true;

const CHANGE_KINDS: { readonly [Kind in Change["kind"]]: ChangeKind<Change & { kind: Kind }> } = {
  give: {
    references: ({ id }) => [["thing", id]],
    extend: ({ id }, { handedOut }) => handedOut.add(id),
    matters: ({ id }, live) => live.things.has(id),
    isHarmless: ({ id }, live, isLastingGain) => !live.things.has(id) || isLastingGain(`has ${id}`),
    undoes: nothing,
    destination: () => PLAYER,
    lowersMeter: never,
  },
  remove: {
    references: ({ id }) => [["thing", id]],
    extend: nothing,
    matters: ({ id }, live) => live.things.has(id),
    isHarmless: ({ id }, live) => !live.things.has(id),
    undoes: ({ id }) => `has ${id}`,
    destination: nothing,
    lowersMeter: never,
  },
  place: {
    references: ({ id, place }) => [
      ["thing", id],
      ["place", place],
    ],
    extend: ({ id }, { handedOut }) => handedOut.add(id),
    matters: ({ id }, live) => live.things.has(id),
    isHarmless: ({ id }, live) => !live.things.has(id),
    undoes: ({ id }) => `has ${id}`,
    destination: ({ place }) => place,
    lowersMeter: never,
  },
  set: {
    references: ({ id }) => [["flag", id]],
    extend: ({ id }, { set }) => set.add(id),
    matters: ({ id }, live, { world, cleared }) => live.flags.has(id) && (!world.flags[id] || cleared.has(id)),
    isHarmless: ({ id }, live, isLastingGain) => !live.flags.has(id) || isLastingGain(`flag ${id}`),
    undoes: nothing,
    destination: nothing,
    lowersMeter: never,
  },
  clear: {
    references: ({ id }) => [["flag", id]],
    extend: ({ id }, { cleared }) => cleared.add(id),
    matters: ({ id }, live, { world, set }) => live.flags.has(id) && (world.flags[id] || set.has(id)),
    isHarmless: ({ id }, live) => !live.flags.has(id),
    undoes: ({ id }) => `flag ${id}`,
    destination: nothing,
    lowersMeter: never,
  },
  add: {
    references: ({ id }) => [["meter", id]],
    // A forecast already supposes that a meter may take any value.
    extend: nothing,
    matters: ({ id }, live) => live.meters.has(id),
    isHarmless: ({ id }, live) => !live.meters.has(id),
    undoes: nothing,
    destination: nothing,
    lowersMeter: ({ amount }) => amount < 0,
  },
  go: {
    references: ({ id }) => [["room", id]],
    // The solver follows a `go` as it follows an exit, by the `to` of its rule.
    extend: nothing,
    matters: always,
    isHarmless: never,
    undoes: nothing,
    destination: nothing,
    lowersMeter: never,
  },
  end: {
    references: ({ id }) => [["ending", id]],
    extend: nothing,
    matters: always,
    isHarmless: never,
    undoes: nothing,
    destination: nothing,
    lowersMeter: never,
  },
};

export function changeKind(change: Change): ChangeKind<Change> {
  return CHANGE_KINDS[change.kind];
}

export function factsUndone(changes: readonly Change[]): Fact[] {
  return changes.flatMap((change) => changeKind(change).undoes(change) ?? []);
}

export function metersLowered(changes: readonly Change[]): string[] {
  return changes.filter((change) => changeKind(change).lowersMeter(change)).map(({ id }) => id);
}
