// Whether a stored state belongs to its story: every id in it must name something, and every index must be in range.
import { quoted } from "../../../kit/english.ts";
import { effectsIn, enclosedInItself } from "../content/logic.ts";
import { effectListsOf, type Story } from "../content/model.ts";
import type { StoryState } from "../play/state.ts";
import type { World } from "../rules/world.ts";
import { isPlace } from "./content-faults.ts";

export function findStateFault(story: Story, { now, past, offer, plan, choices }: StoryState): string | undefined {
  // A file can make two empty lists the same array. Play appends to `past`, which would then corrupt the other.
  if ([plan, choices].some((list) => Object.is(list, past))) return "the undo history is also used as another list";
  if ((past[0] ?? now).turn !== 0) return "the undo history does not start at turn 0";
  if (offer !== null && offer >= past.length) return "the turn to rewind to is not in the undo history";
  const snapshots = [...past, now];
  if (snapshots.some(({ cameFrom }) => cameFrom !== null && !story.rooms.has(cameFrom)))
    return "the room to go back to does not exist";
  return worldsFault(
    story,
    snapshots.map(({ world }) => world),
  );
}

function worldsFault(story: Story, worlds: readonly World[]): string | undefined {
  const tests = worldTests(story);
  for (const field of Object.keys(tests) as (keyof World)[]) {
    const isValid = tests[field] as (value: unknown) => boolean;
    // Worlds share most of their parts, so each distinct part is tested once.
    for (const value of new Set(worlds.map((world) => world[field]))) {
      if (!isValid(value)) return `the state's ${quoted(field)} does not match the story`;
    }
  }
  const unentered = worlds.find(({ room, visited }) => !visited.includes(room));
  return unentered && `the player is in ${quoted(unentered.room)}, but has not visited it`;
}

function worldTests(story: Story): { readonly [Field in keyof World]: (value: World[Field]) => boolean } {
  const { rooms, things, meters, endings } = story;
  const flags = new Set(story.flags);
  const effects = effectListsOf(story).flatMap(effectsIn);
  const pointIds = new Set(effects.flatMap((effect) => (effect.kind === "points" ? [effect.id] : [])));
  const isInRange = (value: number, id: string): boolean =>
    value >= meters.get(id)!.min && value <= meters.get(id)!.max;
  return {
    room: (id) => rooms.has(id),
    places: (places) =>
      hasEntryForEach(places, things, (place) => place === null || isPlace(story, place)) &&
      enclosedInItself((id) => places[id], things.keys()) === undefined,
    flags: (values) => hasEntryForEach(values, flags),
    visited: (ids) => ids.every((id) => rooms.has(id)),
    meters: (values) => hasEntryForEach(values, meters, isInRange),
    marks: (marks) => Object.values(marks).every((id) => rooms.has(id)),
    earned: (points) => Object.keys(points).every((id) => pointIds.has(id)),
    // Counts that belong to nothing are never read.
    luck: () => true,
    shown: () => true,
    talkingTo: (id) => id === null || things.has(id),
    ending: (id) => id === null || endings.has(id),
  };
}

/** Whether a record has a valid entry for each of the ids, and no other entry. */
function hasEntryForEach<Value>(
  record: Readonly<Record<string, Value>>,
  ids: { readonly size: number; has(id: string): boolean },
  isValid: (value: Value, id: string) => boolean = () => true,
): boolean {
  const keys = Object.keys(record);
  return keys.length === ids.size && keys.every((id) => ids.has(id) && isValid(record[id]!, id));
}
