import { type Effects, type Meter, PLAYER, type Prose, type Story } from "../content/model.ts";
import { renderProse } from "./conditions.ts";
import { type World, withThingsAt } from "./world.ts";

/** What the rules report. Prose is chosen at once, because the world may have changed by the end of the turn. */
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

export function addToMeter(turn: Turn, meter: Meter, amount: number): void {
  const { world } = turn;
  const value = Math.min(meter.max, Math.max(meter.min, world.meters[meter.id]! + amount));
  turn.world = { ...world, meters: { ...world.meters, [meter.id]: value } };
  if (value !== world.meters[meter.id]) turn.events.push({ kind: "meterChanged", meter: meter.id });
  if (amount < 0 && value === meter.min && meter.atMin !== undefined) end(turn, meter.atMin);
}

/** Enters a room, and returns what happens there. */
export function arrive(turn: Turn, id: string): Effects | undefined {
  const { world } = turn;
  const room = turn.story.rooms.get(id)!;
  const seen = world.visited[id];
  // The text is chosen first, so that it can ask whether this room has been visited before.
  turn.events.push({ kind: "entered", room: id, text: renderProse(room.text, { ...world, room: id }) });
  turn.world = { ...world, room: id, visited: seen ? world.visited : { ...world.visited, [id]: true } };
  return seen ? room.again : room.first;
}

/** Runs a block of effects, and those of each room that a `go` leads to. The first ending reached stands. */
export function runEffects(turn: Turn, first: Effects | undefined): void {
  let ending: string | undefined;
  // A loop and not a recursion, since a chain may be thousands of rooms long.
  for (let effects = first; effects; ) {
    change(turn, effects);
    ending = effects.end ?? ending;
    effects = effects.go === undefined || turn.world.ending !== null ? undefined : arrive(turn, effects.go);
  }
  if (ending !== undefined) end(turn, ending);
}

function change(turn: Turn, effects: Effects): void {
  sayProse(turn, effects.say);
  for (const thing of effects.give) put(turn, thing, PLAYER);
  for (const thing of effects.remove) put(turn, thing, null);
  for (const [thing, room] of effects.place) put(turn, thing, room);
  if (effects.set.length + effects.clear.length > 0) {
    const flags = { ...turn.world.flags };
    for (const flag of effects.set) flags[flag] = true;
    for (const flag of effects.clear) flags[flag] = false;
    turn.world = { ...turn.world, flags };
  }
  if (effects.points > 0 && turn.world.earned[effects.id] === undefined) {
    turn.world = { ...turn.world, earned: { ...turn.world.earned, [effects.id]: effects.points } };
    turn.events.push({ kind: "scored", points: effects.points });
  }
  for (const [meter, amount] of effects.add) addToMeter(turn, turn.story.meters.get(meter)!, amount);
}

function put(turn: Turn, thing: string, place: string | null): void {
  const carried = turn.world.places[thing] === PLAYER;
  if (carried !== (place === PLAYER)) turn.events.push({ kind: carried ? "lost" : "gained", thing });
  turn.world = withThingsAt(turn.world, [thing], place);
}

function end(turn: Turn, ending: string): void {
  if (turn.world.ending !== null) return;
  turn.world = { ...turn.world, ending };
  turn.events.push({ kind: "ended", ending, text: renderProse(turn.story.endings.get(ending)!.text, turn.world) });
}
