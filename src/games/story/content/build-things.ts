// Builds the things of a story, and reports traits that cannot go together.
import { quoted } from "../../../kit/english.ts";
import type { Path } from "../../../kit/yaml-file.ts";
import { buildProse } from "./build-conditions.ts";
import { enclosedInItself, HERE, PLAYER, WORN } from "./logic.ts";
import type { Thing, Traits } from "./model.ts";
import { type References, turnsOfFuel } from "./references.ts";
import type { StoryData, ThingData } from "./schema.ts";

const MOST_THINGS = 5000;

/** What only a thing that is one of a kind can have, since each of these has a state or moves of its own. */
const SINGULAR_FIELDS = [
  ...["container", "surface", "capacity", "open", "locked", "key", "lit", "fuel", "person"],
  ...["route", "wanders", "follows", "talk", "topics", "given", "shown", "actions", "replies", "rules", "each_turn"],
] as const;

function nameFromId(id: string): string {
  return id.replace(/(?<=.)[_-](?=.)/g, " ");
}

export function nameOf(id: string, { name }: { readonly name?: string }): string {
  return name?.trim() || nameFromId(id);
}

/** Works out what each thing is, before any condition or effect that names it is built. */
export function declareThings(refer: References): void {
  const doors = doorSides(refer.data);
  for (const [id, data] of Object.entries(refer.data.things ?? {})) {
    const traits = traitsOf(id, data, doors.get(id));
    refer.traits.set(id, traits);
    if (traits.open !== undefined || traits.person) refer.stateFlag("closed", id);
    if (traits.locked !== undefined) refer.stateFlag("locked", id);
    if (traits.lit !== undefined) refer.stateFlag("lit", id);
  }
}

/** The rooms on each side of each door. */
function doorSides({ rooms }: StoryData): Map<string, Set<string>> {
  const sides = new Map<string, Set<string>>();
  for (const [room, { exits }] of Object.entries(rooms)) {
    for (const exit of Object.values(exits ?? {})) {
      const [door] = (!Array.isArray(exit) && exit.door) || [];
      if (door !== undefined) sides.set(door, (sides.get(door) ?? new Set<string>()).add(room));
    }
  }
  return sides;
}

function traitsOf(id: string, data: ThingData, doorRooms: ReadonlySet<string> | undefined): Traits {
  const isSpread = data.scenery && data.in && data.in.length > 1;
  const sides = doorRooms || isSpread ? [...new Set([...(doorRooms ?? []), ...(data.in ?? [])])] : undefined;
  const isPerson = data.person ?? Boolean(data.talk ?? data.topics ?? data.given ?? data.shown);
  const locked = data.locked ?? (data.key && !data.open);
  const traits: { readonly [Key in keyof Traits]: Traits[Key] | undefined } = {
    a: data.a,
    the: data.the,
    plural: data.plural,
    fixed: (data.fixed ?? Boolean(data.scenery || sides || isPerson)) || undefined,
    unlisted: (data.scenery ?? Boolean(sides)) || undefined,
    person: isPerson || undefined,
    sides,
    holds: data.surface ? "on" : data.container || data.capacity ? "in" : undefined,
    capacity: data.capacity,
    open: data.open ?? (locked !== undefined || doorRooms ? false : undefined),
    locked,
    lit: data.lit ?? (data.fuel === undefined ? undefined : false),
    key: data.key?.[0],
    wearable: data.worn !== undefined || undefined,
    glows: data.glows || undefined,
    fuel: turnsOfFuel(data.fuel) === undefined ? data.fuel : id,
  };
  return Object.fromEntries(Object.entries(traits).filter(([, value]) => value !== undefined));
}

export function buildThings(refer: References): Map<string, Thing> {
  const things = new Map<string, Thing>();
  for (const [id, data] of Object.entries(refer.data.things ?? {})) {
    const path = ["things", id];
    reportConflicts(refer, id, data, path);
    const thing: Thing = {
      id,
      source: refer.placeOf(path),
      name: nameOf(id, data),
      words: data.words ?? [],
      text: buildProse(refer, data.text, [...path, "text"]),
      start: startOf(refer, id, data, [...path, "in"]),
      keep: data.keep ?? false,
      isMeantDeadEnd: data.dead_end !== undefined,
      ...refer.traits.get(id),
      ...(data.here && { here: buildProse(refer, data.here, [...path, "here"]) }),
    };
    for (const copy of refer.copies(id)) {
      if (things.has(copy)) refer.error(path, `two things have the id ${quoted(copy)}`, "rename one");
      things.set(copy, copy === id ? thing : { ...thing, id: copy, copyOf: id });
    }
  }
  if (things.size > MOST_THINGS)
    refer.error(["things"], `with their counts, there are more than ${MOST_THINGS} things`, "use fewer");
  const enclosed = enclosedInItself((id) => things.get(id)?.start, things.keys());
  if (enclosed !== undefined)
    refer.error(["things", enclosed, "in"], `the thing ${quoted(enclosed)} starts inside itself`, "put it in a room");
  return things;
}

function startOf(refer: References, id: string, data: ThingData, path: Path): string | null {
  const { sides } = refer.traits.get(id)!;
  if (sides) return sides.map((room) => refer.id("room", room, path))[0]!;
  const place = data.in ? refer.place(data.in, path) : null;
  if (place === HERE) refer.error(path, 'a thing cannot start "here"', "name a room");
  if (!data.worn) return place;
  if (place !== null && place !== PLAYER)
    refer.error(path, `the thing ${quoted(id)} starts both worn and elsewhere`, 'use "worn: false", or remove "in"');
  return WORN;
}

function reportConflicts(refer: References, id: string, data: ThingData, path: Path): void {
  const both = (a: keyof ThingData, b: keyof ThingData): void => {
    if (data[a] && data[b])
      refer.error([...path, b], `the thing ${quoted(id)} cannot have both "${a}" and "${b}"`, "remove one");
  };
  both("container", "surface");
  both("open", "locked");
  both("route", "wanders");
  both("route", "follows");
  both("wanders", "follows");
  both("glows", "fuel");
  for (const field of (data.count ?? 1) > 1 ? (SINGULAR_FIELDS as readonly (keyof ThingData)[]) : []) {
    if (data[field] !== undefined)
      refer.error([...path, field], `a thing with a "count" cannot have "${field}"`, "write each one out by itself");
  }
  if (refer.traits.get(id)!.sides && !refer.traits.get(id)!.fixed)
    refer.error([...path, "fixed"], `the thing ${quoted(id)} is in several rooms, so it must be fixed`, "remove this");
  if (data.key) refer.only("thing", data.key, [...path, "key"]);
  if (data.fuel !== undefined && turnsOfFuel(data.fuel) === undefined) refer.id("meter", data.fuel, [...path, "fuel"]);
}
