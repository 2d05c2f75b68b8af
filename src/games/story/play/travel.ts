// "go to the galley": a walk through rooms already seen, which stops when something happens.
import { type Refusal, refuse } from "../../../kit/game.ts";
import { holds } from "../rules/conditions.ts";
import type { RuleEvent } from "../rules/turn.ts";
import type { Move } from "../rules/world.ts";
import { record, report } from "./history.ts";
import type { CommandContext } from "./state.ts";

/** The events that do not interrupt a walk. */
const UNEVENTFUL: readonly RuleEvent["kind"][] = ["entered", "meterChanged", "said"];

export function travel(context: CommandContext, goal: string): Refusal | undefined {
  const { loaded, state, events } = context;
  const { name } = loaded.story.rooms.get(goal)!;
  const route = routeTo(context, goal);
  if (!route) return refuse(`You know of no open way to ${name} from here.`);
  if (route.length === 0) return refuse("You are there already.");

  let { world, turn } = state.now;
  let ruleEvents: RuleEvent[] = [];
  const through: string[] = [];
  for (const move of route) {
    const expected = loaded.rules.exitOf(world, move.id)!.to;
    const next = loaded.rules.takeTurn(world, move);
    if (!next) break;
    if (ruleEvents.length > 0) through.push(world.room);
    [world, ruleEvents] = [next.world, next.events];
    turn++;
    if (world.room !== expected || ruleEvents.some(({ kind }) => !UNEVENTFUL.includes(kind))) break;
  }
  if (through.length > 0) events.push({ kind: "travelled", through });
  record(context, { world, turn, command: `go to ${name}` });
  report(context, ruleEvents);
  return undefined;
}

function routeTo({ loaded, state }: CommandContext, goal: string): Move[] | undefined {
  const { world } = state.now;
  const routes = new Map<string, Move[]>([[world.room, []]]);
  for (const [room, route] of routes) {
    if (room === goal) return route;
    for (const { id, to, condition } of loaded.story.rooms.get(room)!.exits) {
      if (world.visited[to] && !routes.has(to) && holds(condition, world, room))
        routes.set(to, [...route, { kind: "exit", id }]);
    }
  }
  return undefined;
}
