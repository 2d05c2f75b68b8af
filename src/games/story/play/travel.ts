// "go to the galley": a walk through rooms already seen, which stops when something happens.
import { type Refusal, refuse } from "../../../kit/game.ts";
import { attempt } from "../parser/attempt.ts";
import type { RuleEvent } from "../rules/turn.ts";
import type { Move } from "../rules/world.ts";
import type { MessageId } from "../words/messages.ts";
import { record, report } from "./history.ts";
import type { CommandContext } from "./state.ts";

/** The events, and the stock replies, that do not interrupt a walk. */
const UNEVENTFUL: readonly RuleEvent["kind"][] = ["entered", "meterChanged", "said"];
const IN_PASSING: readonly MessageId[] = ["opened", "unlocked", "follows", "arrives", "leaves"];

function isEventful(event: RuleEvent): boolean {
  return event.kind === "reported" ? !IN_PASSING.includes(event.message) : !UNEVENTFUL.includes(event.kind);
}

export function travel(context: CommandContext, goal: string): Refusal | undefined {
  const { loaded, state, events } = context;
  const { story, rules, wording } = loaded;
  const room = story.rooms.get(goal)!.name;
  const route = routeTo(context, goal);
  if (!route) return refuse(wording.say("no_route", { room }));
  if (route.length === 0) return refuse(wording.say("there_already"));

  let { world, turn } = state.now;
  let latest: RuleEvent[] = [];
  const heard: RuleEvent[] = [];
  const through: string[] = [];
  for (const step of route) {
    const expected = rules.exitOf(world, step.id)!.to;
    const result = attempt(loaded, world, step);
    if (!("moves" in result)) break;
    if (latest.length > 0) through.push(world.room);
    // Where things happen by themselves, what is said on the way may be a warning, so none of it is left out.
    if (story.eachTurn.length > 0) heard.push(...latest.filter(({ kind }) => kind === "said"));
    latest = [];
    for (const move of result.moves) {
      const next = rules.takeTurn(world, move)!;
      latest.push(...next.events);
      world = next.world;
      turn++;
    }
    if (world.room !== expected || latest.some(isEventful)) break;
  }
  if (through.length > 0) events.push({ kind: "travelled", through }, ...heard);
  record(context, { world, turn, command: wording.say("option_travel", { room }) });
  report(context, latest);
  return undefined;
}

function routeTo({ loaded, state }: CommandContext, goal: string): Move[] | undefined {
  const { world } = state.now;
  const routes = new Map<string, Move[]>([[world.room, []]]);
  for (const [room, route] of routes) {
    if (room === goal) return route;
    for (const { id, to } of loaded.story.rooms.get(room)!.exits) {
      const move: Move = { kind: "exit", id };
      if (world.visited.includes(to) && !routes.has(to) && "moves" in attempt(loaded, { ...world, room }, move))
        routes.set(to, [...route, move]);
    }
  }
  return undefined;
}
