// Adds to the undo history and goes back through it, and reports the world that results.
import { sum } from "../../../kit/numbers.ts";
import type { Prose } from "../content/logic.ts";
import type { Thing } from "../content/model.ts";
import { Scope } from "../parser/scope.ts";
import { renderProse } from "../rules/prose.ts";
import { describeRoom, type RuleEvent, show, type Turn } from "../rules/turn.ts";
import type { Move, World } from "../rules/world.ts";
import { detailsOf, sightOf } from "./sights.ts";
import type { CommandContext, Snapshot, StoryEvent } from "./state.ts";
import { historyLength, remember, snapshotAt, truncateHistory } from "./undo-history.ts";

export function pointsOf(world: World): number {
  return sum(Object.values(world.earned));
}

/** Makes moves that the rules allow, as one step for undo. */
export function advance(context: CommandContext, moves: readonly Move[], command: string): void {
  const { loaded, state, events } = context;
  let { world } = state.now;
  const happened: StoryEvent[] = [];
  for (const move of moves) {
    const turn = loaded.rules.takeTurn(world, move)!;
    const examined = move.kind === "examine" && !loaded.rules.gateOf(world, loaded.rules.operatorFor(world, move)!);
    const thing = examined ? loaded.story.things.get(move.id) : undefined;
    happened.push(
      ...turn.events,
      ...(thing && turn.world.ending === null ? detailsOf(new Scope(loaded, turn.world), thing) : []),
    );
    world = turn.world;
  }
  record(context, { world, turn: state.now.turn + moves.length, command });
  events.push({ kind: "turnTaken", silently: happened.length === 0 });
  report(context, happened);
}

export function record({ state }: CommandContext, snapshot: Omit<Snapshot, "cameFrom">): void {
  const { world, cameFrom } = state.now;
  remember(state, state.now);
  state.now = { ...snapshot, cameFrom: world.room === snapshot.world.room ? cameFrom : world.room };
  state.nudged = false;
}

export function goBack(context: CommandContext, index: number): void {
  const { state, events } = context;
  const { command } = snapshotAt(state, index + 1) ?? state.now;
  const earlier = snapshotAt(state, index)!;
  events.push({
    kind: "undone",
    command,
    turns: index === historyLength(state) - 1 ? 1 : state.now.turn - earlier.turn,
  });
  state.now = earlier;
  truncateHistory(state, index);
  state.nudged = false;
  look(context);
}

/** Shows text outside any turn. Text that cycles moves on, but there is nothing to undo. */
function showing<Result>({ loaded, state }: CommandContext, display: (turn: Turn) => Result): Result {
  const turn: Turn = { story: loaded.story, world: state.now.world, events: [] };
  const result = display(turn);
  if (turn.world !== state.now.world) state.now = { ...state.now, world: turn.world };
  return result;
}

export function showProse(context: CommandContext, prose: Prose): string {
  return showing(context, (turn) => show(turn, prose));
}

function roomDescribed(context: CommandContext): RuleEvent[] {
  return showing(context, (turn) => {
    describeRoom(turn);
    return turn.events;
  });
}

export function look(context: CommandContext): void {
  const { story } = context.loaded;
  const { world } = context.state.now;
  if (world.ending === null) report(context, roomDescribed(context));
  else
    report(context, [
      { kind: "ended", ending: world.ending, text: renderProse(story, story.endings.get(world.ending)!.text, world) },
    ]);
}

/** Adds what has happened to the events, followed by events for the things and meters that are then in view. */
export function report(context: CommandContext, happened: readonly StoryEvent[]): void {
  const { state, events } = context;
  const { world, turn } = state.now;
  const has = (kind: StoryEvent["kind"]): boolean => happened.some((event) => event.kind === kind);
  for (const event of happened) events.push(event);
  if (world.ending === null) for (const event of newSights(context, happened)) events.push(event);
  if (has("entered") || has("meterChanged")) events.push({ kind: "metersShown", meters: world.meters });
  if (world.ending !== null) events.push({ kind: "scoreShown", points: pointsOf(world), turn });
}

function newSights(context: CommandContext, happened: readonly StoryEvent[]): StoryEvent[] {
  const { loaded, state } = context;
  const now = new Scope(loaded, state.now.world);
  const before = new Scope(loaded, (state.past.at(-1) ?? state.now).world);
  const entered = happened.findLast((event) => event.kind === "entered");
  const wasDark = entered ? entered.isDark : before.isDark;
  if (now.isDark) return wasDark ? [] : [{ kind: "remarked", message: "dark" }];
  if (wasDark) return [...roomDescribed(context), ...sightOf(now, now.lying)];

  // A thing that has just been put down, or whose arrival has been told, needs no second mention.
  const recent = happened.slice(entered ? happened.indexOf(entered) : 0);
  const told = new Set(
    recent.flatMap((event) => {
      if (event.kind === "listed") return event.things;
      return event.kind === "reported" || event.kind === "gained" ? (event.thing ?? []) : [];
    }),
  );
  const isNews = (thing: Thing): boolean =>
    now.lying.includes(thing)
      ? entered !== undefined || !before.lying.includes(thing)
      : !before.things.includes(thing) && !!now.holderOf(thing) && !entered;
  return sightOf(
    now,
    now.things.filter((thing) => !told.has(thing.id) && isNews(thing)),
  );
}
