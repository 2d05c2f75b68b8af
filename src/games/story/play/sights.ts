// The events that say what can be seen: in a room, in or on a thing, and on the player.
import { PLAYER, stateFlag, WORN } from "../content/logic.ts";
import { type Examinable, isThing, type Thing } from "../content/model.ts";
import type { Scope } from "../parser/scope.ts";
import type { MessageId } from "../words/messages.ts";
import { groupAlike } from "../words/wording.ts";
import type { StoryEvent } from "./state.ts";

function listing({ world }: Scope, message: MessageId, things: readonly Thing[], holder?: string): StoryEvent[] {
  const ids = things.map(({ id }) => id);
  const lit = ids.filter((id) => world.flags[stateFlag("lit", id)] === true);
  return ids.length === 0 ? [] : [{ kind: "listed", message, things: ids, lit, holder }];
}

/** Lists those of the things that are in or on others, under each holder. */
function contentsAmong(scope: Scope, things: readonly Thing[]): StoryEvent[] {
  const holders = new Set(things.flatMap((thing) => scope.holderOf(thing) ?? []));
  return [...holders].flatMap((holder) => {
    const held = things.filter((thing) => scope.holderOf(thing) === holder);
    return listing(scope, holder.holds === "on" ? "things_on" : "things_in", held, holder.id);
  });
}

/** Tells of things that are in sight: each that has a sentence of its own, then those in the room, then the rest. */
export function sightOf(scope: Scope, things: readonly Thing[]): StoryEvent[] {
  const sentenceOf = (thing: Thing): string => (scope.holderOf(thing) ? "" : scope.render(thing.here ?? []));
  const described = things.filter((thing) => sentenceOf(thing) !== "");
  const listed = things.filter((thing) => !thing.unlisted && !described.includes(thing));
  return [
    ...groupAlike(described).map(([thing]): StoryEvent => ({ kind: "said", text: sentenceOf(thing!) })),
    ...listing(
      scope,
      "things_here",
      listed.filter((thing) => !scope.holderOf(thing)),
    ),
    ...contentsAmong(scope, listed),
  ];
}

export function inventoryOf(scope: Scope): StoryEvent[] {
  const at = (place: string): Thing[] => scope.carried.filter(({ id }) => scope.world.places[id] === place);
  const events = [
    ...listing(scope, "carrying", at(PLAYER)),
    ...listing(scope, "wearing", at(WORN)),
    ...contentsAmong(scope, scope.carried),
  ];
  return events.length > 0 ? events : [{ kind: "remarked", message: "carrying_nothing" }];
}

/** What examining a thing shows besides its own text: whether it is open or lit, and what it holds. */
export function detailsOf(scope: Scope, thing: Examinable): StoryEvent[] {
  if (!isThing(thing)) return [];
  const { flags, room } = scope.world;
  const state = (message: MessageId): StoryEvent => ({ kind: "reported", message, thing: thing.id, room });
  const isClosed = flags[stateFlag("closed", thing.id)] === true;
  const held = scope.things.filter((each) => scope.holderOf(each) === thing);
  const isEmpty = thing.holds === "in" && !isClosed && held.length === 0;
  return [
    ...(thing.open === undefined ? [] : [state(isClosed ? "is_closed" : "is_open")]),
    ...(flags[stateFlag("lit", thing.id)] === true ? [state("is_lit")] : []),
    ...(isEmpty ? [state("is_empty")] : contentsAmong(scope, held)),
  ];
}
