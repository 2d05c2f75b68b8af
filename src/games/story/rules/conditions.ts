// What each condition means.
import { memoised } from "../../../kit/memo.ts";
import {
  allOf,
  anyOf,
  type Condition,
  HERE,
  holderOf,
  isNever,
  isSet,
  not,
  PLAYER,
  stateFlag,
  WORN,
} from "../content/logic.ts";
import type { Story, Thing } from "../content/model.ts";
import { isWithin, type World } from "./world.ts";

export function holds(story: Story, condition: Condition, world: World): boolean {
  switch (condition.kind) {
    case "not":
      return !holds(story, condition.of, world);
    case "all":
      for (const part of condition.of) if (!holds(story, part, world)) return false;
      return true;
    case "any":
      for (const part of condition.of) if (holds(story, part, world)) return true;
      return false;
    case "several":
      return condition.of.filter((part) => holds(story, part, world)).length >= condition.least;
    case "flag":
      return world.flags[condition.id] === true;
    case "visited":
      return world.visited.includes(condition.id);
    case "in":
      return world.room === condition.id;
    case "has":
      return isWithin(world, condition.id, PLAYER) || isWithin(world, condition.id, WORN);
    case "near":
      return isNear(world, condition.id);
    case "lies":
      return isWithin(world, condition.id, actualPlace(world, condition.place));
    case "at":
      return world.places[condition.id] === actualPlace(world, condition.place);
    case "atLeast":
      return world.meters[condition.id]! >= condition.value;
    case "load":
      return Object.values(world.places).filter((place) => place === condition.place).length >= condition.value;
    case "light":
      return holds(story, lightIn(story, world.room), world);
  }
}

export function actualPlace<Place extends string | null>(world: World, place: Place): Place | string {
  return place === HERE ? world.room : place;
}

function isNear({ places, flags, room }: World, thing: string): boolean {
  let place = places[thing]!;
  for (let holder = holderOf(place); holder !== undefined; holder = holderOf(place)) {
    if (flags[stateFlag("closed", holder)] === true) return false;
    place = places[holder]!;
  }
  return place === room || place === PLAYER || place === WORN;
}

/** A thing is within reach. A door is near in each of the rooms that it joins, for as long as it is in the story. */
export function near({ id, sides }: Pick<Thing, "id" | "sides">): Condition {
  if (!sides) return { kind: "near", id };
  return allOf(
    anyOf(...sides.map((room): Condition => ({ kind: "in", id: room }))),
    not({ kind: "at", id, place: null }),
  );
}

/** A thing is near, and there is light to see it by. What the player has can be found by touch. */
export function inSight(thing: Pick<Thing, "id" | "sides">, hasDarkness: boolean): Condition {
  return hasDarkness ? allOf(near(thing), anyOf({ kind: "light" }, { kind: "has", id: thing.id })) : near(thing);
}

export function hasDarkRooms({ rooms }: Story): boolean {
  return [...rooms.values()].some(({ dark }) => !isNever(dark));
}

const lampsOf = memoised((story: Story) => anyOf(...[...story.things.values()].flatMap(shines)));

/** When a player in this room can see. */
export function lightIn(story: Story, room: string): Condition {
  return anyOf(not(story.rooms.get(room)!.dark), lampsOf(story));
}

function shines(thing: Thing): Condition[] {
  if (thing.glows) return [near(thing)];
  return thing.lit === undefined ? [] : [allOf(isSet(stateFlag("lit", thing.id)), near(thing))];
}
