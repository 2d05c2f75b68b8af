// "go to the galley": a walk through rooms already seen, which stops when something happens.
import { type Refusal, refuse } from "../../../kit/game.ts";
import { holds } from "../rules/conditions.ts";
import type { Happening } from "../rules/effects.ts";
import type { Move } from "../rules/world.ts";
import { record, report } from "./moments.ts";
import type { Session } from "./state.ts";

/** What a walk may pass without stopping. */
const UNEVENTFUL: readonly Happening["kind"][] = ["entered", "metered", "said"];

export function travel(session: Session, goal: string): Refusal | undefined {
  const { book, state, events } = session;
  const { name } = book.story.rooms.get(goal)!;
  const route = routeTo(session, goal);
  if (!route) return refuse(`You know of no open way to ${name} from here.`);
  if (route.length === 0) return refuse("You are there already.");

  let { world, turn } = state.now;
  let happenings: Happening[] = [];
  const through: string[] = [];
  for (const move of route) {
    const expected = book.rules.exitOf(world, move.id)!.to;
    const next = book.rules.takeTurn(world, move);
    if (!next) break;
    if (happenings.length > 0) through.push(world.room);
    [world, happenings] = [next.world, next.events];
    turn++;
    if (world.room !== expected || happenings.some(({ kind }) => !UNEVENTFUL.includes(kind))) break;
  }
  if (through.length > 0) events.push({ kind: "travelled", through });
  record(session, { world, turn, command: `go to ${name}` });
  report(session, happenings);
  return undefined;
}

function routeTo({ book, state }: Session, goal: string): Move[] | undefined {
  const { world } = state.now;
  const routes = new Map<string, Move[]>([[world.room, []]]);
  for (const [room, route] of routes) {
    if (room === goal) return route;
    for (const { id, to, condition } of book.story.rooms.get(room)!.exits) {
      if (world.visited[to] && !routes.has(to) && holds(condition, world, room))
        routes.set(to, [...route, { kind: "exit", id }]);
    }
  }
  return undefined;
}
