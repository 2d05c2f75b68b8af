// Adds to the undo history and goes back through it, and reports the world that results.
import { sum } from "../../../kit/numbers.ts";
import { renderProse } from "../rules/conditions.ts";
import type { RuleEvent } from "../rules/turn.ts";
import { type Move, thingsAt, type World } from "../rules/world.ts";
import type { CommandContext, Snapshot } from "./state.ts";

export function pointsOf(world: World): number {
  return sum(Object.values(world.earned));
}

/** Makes moves that the rules allow, as one step for undo. */
export function advance(context: CommandContext, moves: readonly Move[], command: string): void {
  let { world } = context.state.now;
  const ruleEvents: RuleEvent[] = [];
  for (const move of moves) {
    const turn = context.loaded.rules.takeTurn(world, move)!;
    world = turn.world;
    for (const event of turn.events) ruleEvents.push(event);
  }
  record(context, { world, turn: context.state.now.turn + moves.length, command });
  context.events.push({ kind: "turnTaken", silently: ruleEvents.length === 0 });
  report(context, ruleEvents);
}

export function record({ state }: CommandContext, snapshot: Snapshot): void {
  state.past.push(state.now);
  state.now = snapshot;
  state.nudged = false;
}

export function goBack(context: CommandContext, index: number): void {
  const { state, events } = context;
  const { command } = state.past[index + 1] ?? state.now;
  const earlier = state.past[index]!;
  events.push({ kind: "undone", command, turns: index === state.past.length - 1 ? 1 : state.now.turn - earlier.turn });
  state.now = earlier;
  state.past.length = index;
  state.nudged = false;
  look(context);
}

export function look(context: CommandContext): void {
  const { loaded, state } = context;
  const { world } = state.now;
  const ending = world.ending === null ? undefined : loaded.story.endings.get(world.ending)!;
  report(context, [
    ending
      ? { kind: "ended", ending: ending.id, text: renderProse(ending.text, world) }
      : { kind: "entered", room: world.room, text: renderProse(loaded.rules.roomOf(world).text, world) },
  ]);
}

/** Adds the events of the rules, followed by events for the things and meters that are then in view. */
export function report({ loaded, state, events }: CommandContext, ruleEvents: readonly RuleEvent[]): void {
  const { world, turn } = state.now;
  const has = (kind: RuleEvent["kind"]): boolean => ruleEvents.some((event) => event.kind === kind);
  for (const event of ruleEvents) events.push(event);
  if (world.ending === null) {
    const before = state.past.at(-1)?.world;
    const isNews = (id: string): boolean => has("entered") || (!has("dropped") && before?.places[id] !== world.room);
    const things = thingsAt(loaded.story, world, world.room).filter(isNews);
    if (things.length > 0) events.push({ kind: "thingsSeen", things });
  }
  if (has("entered") || has("meterChanged")) events.push({ kind: "metersShown", meters: world.meters });
  if (world.ending !== null) events.push({ kind: "scoreShown", points: pointsOf(world), turn });
}
