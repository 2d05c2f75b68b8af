import { type Condition, PLAYER, type Prose } from "../content/model.ts";
import type { World } from "./world.ts";

/** `room` asks how it would be if the player stood there. */
export function holds(condition: Condition, world: World, room = world.room): boolean {
  switch (condition.kind) {
    case "has":
      return world.places[condition.id] === PLAYER;
    case "flag":
      return world.flags[condition.id] === true;
    case "visited":
      return world.visited[condition.id] === true;
    case "in":
      return room === condition.id;
    case "lies":
      return world.places[condition.id] === condition.room;
    case "atLeast":
      return world.meters[condition.id]! >= condition.value;
    case "not":
      return !holds(condition.of, world, room);
    case "all":
      for (const part of condition.of) if (!holds(part, world, room)) return false;
      return true;
    case "any":
      for (const part of condition.of) if (holds(part, world, room)) return true;
      return false;
  }
}

export type Test = Exclude<Condition, { readonly of: unknown }> & {
  /** False if it stands under an odd number of `not`s. */
  readonly wanted: boolean;
};

/** The simple tests that a condition is made of. */
export function testsIn(condition: Condition, wanted = true): Test[] {
  if (!("of" in condition)) return [{ ...condition, wanted }];
  return condition.kind === "not"
    ? testsIn(condition.of, !wanted)
    : condition.of.flatMap((part) => testsIn(part, wanted));
}

export function renderProse(prose: Prose, world: World): string {
  return prose
    .map((part) => (holds(part.condition, world) ? part.text : part.otherwise))
    .filter((text) => text !== "")
    .join(" ");
}
