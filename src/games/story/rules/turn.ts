// The basic operations that a turn is made of. Each replaces the turn's world, and reports what the player should hear.
import { type Effects, type Meter, PLAYER, type Prose, type Story } from "../content/model.ts";
import { renderProse } from "./conditions.ts";
import { type World, withThingsAt } from "./world.ts";

/** What the rules report. Prose is rendered at once, because the world may have changed by the end of the turn. */
export type RuleEvent =
  | { readonly kind: "entered"; readonly room: string; readonly text: string }
  | { readonly kind: "said"; readonly text: string }
  | { readonly kind: "took" | "dropped" | "gained" | "lost"; readonly thing: string }
  | { readonly kind: "meterChanged"; readonly meter: string }
  | { readonly kind: "scored"; readonly points: number }
  | { readonly kind: "ended"; readonly ending: string; readonly text: string };

/** A turn under way. */
export interface Turn {
  readonly story: Story;
  world: World;
  readonly events: RuleEvent[];
}

export function sayProse(turn: Turn, prose: Prose): void {
  const text = prose.length === 0 ? "" : renderProse(prose, turn.world);
  if (text !== "") turn.events.push({ kind: "said", text });
}

export function moveThing(turn: Turn, thing: string, place: string | null): void {
  const carried = turn.world.places[thing] === PLAYER;
  if (carried !== (place === PLAYER)) turn.events.push({ kind: carried ? "lost" : "gained", thing });
  turn.world = withThingsAt(turn.world, [thing], place);
}

export function setFlags(turn: Turn, ids: readonly string[], value: boolean): void {
  if (ids.length === 0) return;
  const flags = { ...turn.world.flags };
  for (const id of ids) flags[id] = value;
  turn.world = { ...turn.world, flags };
}

export function addToMeter(turn: Turn, meter: Meter, amount: number): void {
  const { world } = turn;
  const value = Math.min(meter.max, Math.max(meter.min, world.meters[meter.id]! + amount));
  turn.world = { ...world, meters: { ...world.meters, [meter.id]: value } };
  if (value !== world.meters[meter.id]) turn.events.push({ kind: "meterChanged", meter: meter.id });
  if (amount < 0 && value === meter.min && meter.atMin !== undefined) endStory(turn, meter.atMin);
}

/** Each block of effects earns its points only once. */
export function earnPoints(turn: Turn, blockId: string, points: number): void {
  if (points === 0 || turn.world.earned[blockId] !== undefined) return;
  turn.world = { ...turn.world, earned: { ...turn.world.earned, [blockId]: points } };
  turn.events.push({ kind: "scored", points });
}

/** Enters a room, and returns the effects that entering it sets off. */
export function arrive(turn: Turn, id: string): Effects | undefined {
  const { world } = turn;
  const room = turn.story.rooms.get(id)!;
  const seen = world.visited[id];
  // The text is chosen first, so that it can ask whether this room has been visited before.
  turn.events.push({ kind: "entered", room: id, text: renderProse(room.text, { ...world, room: id }) });
  turn.world = { ...world, room: id, visited: seen ? world.visited : { ...world.visited, [id]: true } };
  return seen ? room.again : room.first;
}

/** Does nothing if the story has already ended, so the first ending reached stands. */
export function endStory(turn: Turn, ending: string): void {
  if (turn.world.ending !== null) return;
  turn.world = { ...turn.world, ending };
  turn.events.push({ kind: "ended", ending, text: renderProse(turn.story.endings.get(ending)!.text, turn.world) });
}
