// The basic operations that a turn is made of. Each replaces the turn's world, and reports what the player should hear.
import type { Chance, Effects, Prose, Report } from "../content/logic.ts";
import type { Meter, Story } from "../content/model.ts";
import { type Roll, rollFor } from "./chance.ts";
import { holds } from "./conditions.ts";
import { afterShowing, renderProse, roomProse } from "./prose.ts";
import { entryOf, type World, withThingsAt } from "./world.ts";

/** What the rules report. Prose is rendered at once, because the world may have changed by the end of the turn. */
export type RuleEvent =
  | { readonly kind: "entered"; readonly room: string; readonly text: string; readonly isDark: boolean }
  | { readonly kind: "said"; readonly text: string }
  /** `room` is where the player was at the time. */
  | ({ readonly kind: "reported"; readonly room: string } & Report)
  | { readonly kind: "gained" | "lost"; readonly thing: string }
  | { readonly kind: "meterChanged"; readonly meter: string }
  | { readonly kind: "scored"; readonly points: number }
  | { readonly kind: "ended"; readonly ending: string; readonly text: string };

/** A turn under way. */
export interface Turn {
  readonly story: Story;
  world: World;
  readonly events: RuleEvent[];
  /** Set if nobody will read the events, so that no text need be rendered. */
  readonly isUnseen?: boolean;
  /** Decides chance in place of the world's luck. */
  readonly roll?: Roll | undefined;
}

/** Renders prose for the player to read, and moves its variants on. */
export function show(turn: Turn, prose: Prose): string {
  if (turn.isUnseen) return "";
  const text = renderProse(turn.story, prose, turn.world);
  turn.world = afterShowing(turn.story, prose, turn.world);
  return text;
}

export function describeRoom(turn: Turn): void {
  const { prose, isDark } = roomProse(turn.story, turn.world);
  turn.events.push({ kind: "entered", room: turn.world.room, text: show(turn, prose), isDark });
}

export function moveThing(turn: Turn, thing: string, place: string | null, silent: boolean): void {
  const isHeld = (): boolean => holds(turn.story, { kind: "has", id: thing }, turn.world);
  const wasHeld = isHeld();
  turn.world = withThingsAt(turn.world, [thing], place);
  if (!silent && wasHeld !== isHeld()) turn.events.push({ kind: wasHeld ? "lost" : "gained", thing });
}

export function addToMeter(turn: Turn, meter: Meter, amount: number): void {
  const { world } = turn;
  const value = Math.min(meter.max, Math.max(meter.min, world.meters[meter.id]! + amount));
  if (value !== world.meters[meter.id]) {
    turn.world = { ...world, meters: { ...world.meters, [meter.id]: value } };
    if (!meter.hidden) turn.events.push({ kind: "meterChanged", meter: meter.id });
  }
  if (amount < 0 && value === meter.min && meter.atMin !== undefined) endStory(turn, meter.atMin);
  if (amount > 0 && value === meter.max && meter.atMax !== undefined) endStory(turn, meter.atMax);
}

export function earnPoints(turn: Turn, id: string, points: number): void {
  if (Object.hasOwn(turn.world.earned, id)) return;
  turn.world = { ...turn.world, earned: { ...turn.world.earned, [id]: points } };
  turn.events.push({ kind: "scored", points });
}

/** Rolls a chance, and returns the effects of its outcome. */
export function takeChance(turn: Turn, chance: Chance): Effects {
  if (turn.roll) return chance.outcomes[turn.roll(chance)]!.effects;
  const { seed, rolls } = turn.world.luck;
  const count = entryOf(rolls, chance.id) ?? 0;
  turn.world = { ...turn.world, luck: { seed, rolls: { ...rolls, [chance.id]: count + 1 } } };
  return chance.outcomes[rollFor(seed, chance, count)]!.effects;
}

/** Enters a room, and returns the effects that entering it sets off. */
export function arrive(turn: Turn, room: string): Effects {
  // The room's own copy of its id is found in a long `visited` many times faster than an exit's copy.
  const { id, first, again } = turn.story.rooms.get(room)!;
  const { visited } = turn.world;
  turn.world = { ...turn.world, room: id };
  // The text is chosen first, so that it can ask whether this room has been visited before.
  if (!turn.isUnseen) describeRoom(turn);
  if (visited.includes(id)) return again;
  turn.world = { ...turn.world, visited: visited.concat(id) };
  return first;
}

/** Does nothing if the story has already ended, so the first ending reached stands. */
export function endStory(turn: Turn, ending: string): void {
  if (turn.world.ending !== null) return;
  turn.world = { ...turn.world, ending };
  turn.events.push({ kind: "ended", ending, text: show(turn, turn.story.endings.get(ending)!.text) });
}
