// Moving from one moment to another, forwards or back, and reporting how things then stand.
import { sum } from "../../../kit/numbers.ts";
import { recite } from "../rules/conditions.ts";
import type { Happening } from "../rules/effects.ts";
import { type Move, thingsAt, type World } from "../rules/world.ts";
import type { Moment, Session } from "./state.ts";

export function pointsOf(world: World): number {
  return sum(Object.values(world.earned));
}

/** Makes moves that the rules allow, as one step for undo. */
export function advance(session: Session, moves: readonly Move[], command: string): void {
  let { world } = session.state.now;
  const happenings: Happening[] = [];
  for (const move of moves) {
    const turn = session.book.rules.takeTurn(world, move)!;
    world = turn.world;
    for (const event of turn.events) happenings.push(event);
  }
  record(session, { world, turn: session.state.now.turn + moves.length, command });
  session.events.push({ kind: "turned", silently: happenings.length === 0 });
  report(session, happenings);
}

export function record({ state }: Session, moment: Moment): void {
  state.past.push(state.now);
  state.now = moment;
  state.nudged = false;
}

export function goBack(session: Session, index: number): void {
  const { state, events } = session;
  const { command } = state.past[index + 1] ?? state.now;
  const earlier = state.past[index]!;
  events.push({ kind: "undone", command, turns: index === state.past.length - 1 ? 1 : state.now.turn - earlier.turn });
  state.now = earlier;
  state.past.length = index;
  state.nudged = false;
  look(session);
}

export function look(session: Session): void {
  const { book, state } = session;
  const { world } = state.now;
  const ending = world.ending === null ? undefined : book.story.endings.get(world.ending)!;
  report(session, [
    ending
      ? { kind: "ended", ending: ending.id, text: recite(ending.text, world) }
      : { kind: "entered", room: world.room, text: recite(book.rules.roomOf(world).text, world) },
  ]);
}

/** Passes on what happened, and follows it with the things and meters that are then in view. */
export function report({ book, state, events }: Session, happenings: readonly Happening[]): void {
  const { world, turn } = state.now;
  const has = (kind: Happening["kind"]): boolean => happenings.some((event) => event.kind === kind);
  for (const event of happenings) events.push(event);
  if (world.ending === null) {
    const before = state.past.at(-1)?.world;
    const isNews = (id: string): boolean => has("entered") || (!has("dropped") && before?.places[id] !== world.room);
    const things = thingsAt(book.story, world, world.room).filter(isNews);
    if (things.length > 0) events.push({ kind: "noticed", things });
  }
  if (has("entered") || has("metered")) events.push({ kind: "gauged", meters: world.meters });
  if (world.ending !== null) events.push({ kind: "tallied", points: pointsOf(world), turn });
}
