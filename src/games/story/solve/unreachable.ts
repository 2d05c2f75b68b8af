// Finds the rooms, things, actions and endings that no play can reach. What it cannot be sure of is not reported.
import { type Effect, type Effects, effectsIn, holderOf } from "../content/logic.ts";
import type { Action, Ending, Room, Story, Thing } from "../content/model.ts";
import type { Operator } from "../rules/operators.ts";
import type { Rules } from "../rules/rules.ts";
import type { World } from "../rules/world.ts";
import { openingsOf } from "./best-play.ts";
import type { Budget } from "./budget.ts";
import { Machine, type Step } from "./model/machine.ts";
import { ENDING, isOver, type Model, ROOM, type State, type Write } from "./model/model.ts";
import { reachModel } from "./model/models.ts";
import { followed, type Path, pathFrom, prefixesOf, stepsOf, translated, walksFrom } from "./model/paths.ts";
import { usageOf } from "./model/usage.ts";
import { endingNumber, stateOf } from "./model/variables.ts";
import { explore, trailFrom } from "./search/explore.ts";
import { StateSpace } from "./search/state-space.ts";

interface Unreachable {
  readonly rooms: readonly Room[];
  readonly things: readonly Thing[];
  readonly actions: readonly Action[];
  readonly endings: readonly Ending[];
}

/** Rooms and endings are held by their numbers in the model. */
interface Reached {
  readonly rooms: Set<number>;
  readonly actions: Set<Operator>;
  readonly endings: Set<number>;
}

const SEARCH_SHARE = 0.06;

/** `win` is a way to win in any model of the story, if one is known. */
export function findUnreachable(rules: Rules, budget: Budget, win?: Path): Unreachable {
  const { story } = rules;
  const model = reachModel(rules);
  const space = new StateSpace(new Machine(model, budget));
  const worlds = openingsOf(rules);
  const starts = worlds.map((world) => stateOf(model, world));
  const possible = forecastReach(space, atStart(model, worlds), starts);
  const reached =
    budget.tryFor(SEARCH_SHARE, () => searchReach(space, atStart(model, worlds), starts, possible, win)) ?? possible;

  const rooms = [...story.rooms.values()].filter((_, room) => reached.rooms.has(room));
  const actions = new Set([...reached.actions].map(({ move }) => move.id));
  const mayRun = ({ move, room }: Operator): boolean =>
    move.kind === "action"
      ? actions.has(move.id)
      : room === undefined || reached.rooms.has(model.placeNumbers.get(room)!);
  const effects: Effects[] = [
    story.eachTurn,
    ...rooms.flatMap(({ first, again }) => [first, again]),
    ...rules.operators
      .filter(mayRun)
      .filter(isAuthored)
      .map(({ effects }) => effects),
  ];
  const things = thingsReached(story, new Set(rooms.map(({ id }) => id)), effects.flatMap(effectsIn));
  return {
    rooms: [...story.rooms.values()].filter((_, room) => !reached.rooms.has(room)),
    things: [...story.things.values()].filter(({ id }) => !things.has(id)),
    actions: [...story.allActions.values()].filter(({ id }) => !actions.has(id)),
    endings: [...story.endings.values()].filter((_, index) => !reached.endings.has(index + 1)),
  };
}

/** A built-in move brings no thing into reach, unless a rule adds to it. */
function isAuthored({ move, rules }: Operator): boolean {
  return move.kind === "action" || move.kind === "exit" || rules.length > 0;
}

function atStart({ placeNumbers, story }: Model, worlds: readonly World[]): Reached {
  const rooms = worlds.flatMap(({ visited }) => visited.map((id) => placeNumbers.get(id)!));
  const endings = worlds.map(({ ending }) => endingNumber(story, ending));
  return { rooms: new Set(rooms), actions: new Set(), endings: new Set(endings) };
}

function forecastReach(
  { machine: { model }, forecast }: StateSpace,
  reached: Reached,
  starts: readonly State[],
): Reached {
  for (const start of starts.filter((state) => !isOver(state))) {
    forecast.from(start);
    for (const room of model.rooms.keys()) if (forecast.mayEnter(room)) reached.rooms.add(room);
    for (const { operator, program } of model.ops)
      if (operator.move.kind === "action" && forecast.mayRun(program)) reached.actions.add(operator);
    for (const { write, node } of forecast.graph.writers[ENDING]!) if (forecast.reaches(node)) note(reached, write);
  }
  return reached;
}

/** Searches until it has met all that is `possible`, or there is nowhere left to go. */
function searchReach(
  space: StateSpace,
  reached: Reached,
  starts: readonly State[],
  possible: Reached,
  win: Path | undefined,
): Reached {
  const { machine } = space;
  const { model } = machine;
  // Careful play never runs a meter out or lacks a thing, so an ending that waits in a branch is left to the forecast.
  for (const { write, block } of usageOf(model).writings[ENDING]!)
    if (block.parent && write.kind === "set" && possible.endings.has(write.value)) note(reached, write);
  const hasMetAll = (): boolean =>
    (["rooms", "actions", "endings"] as const).every((kind) => reached[kind].size >= possible[kind].size);
  const make = (state: State, step: Step): void => {
    if (step.op.operator.move.kind === "action") reached.actions.add(step.op.operator);
    machine.play(state, step, { write: (write) => note(reached, write) });
  };

  // In a large story, looking around along the way to win meets nearly everything, where a search would get lost.
  const way = win && followed(machine, pathFrom(starts[0]!), translated(model, stepsOf(win)));
  const links = way ? prefixesOf(way) : [];
  for (const { earlier, step } of links) if (earlier) make(earlier.state, step!);
  for (const link of links.toReversed()) {
    if (hasMetAll()) return reached;
    if (link.step?.op.operator.move.kind === "exit") continue;
    for (const [room, { state }] of walksFrom(machine, link))
      for (const op of machine.opsIn(room))
        for (const outcome of op.operator.move.kind === "action" || op.room !== undefined
          ? machine.outcomes(state, op)
          : [])
          make(state, outcome);
  }

  if (space.isVast) return possible;

  // Free walks within a cluster are no leaps, so they are made here.
  const walked = new Set<readonly number[]>();
  const meet = (state: State): boolean => {
    if (isOver(state) || walked.has(space.clusterOf(state))) return hasMetAll();
    walked.add(space.clusterOf(state));
    for (const room of space.clusterOf(state))
      for (const { op } of space.regions.mapOf(state).walksFrom(room)) make(state.with(ROOM, room), { op, rolls: [] });
    return hasMetAll();
  };
  for (const start of starts.map((world) => trailFrom(space, world))) {
    if (isOver(start.state) || meet(start.state)) continue;
    explore(space, start, {
      takesGains: false,
      isWorthTrying: () => true,
      isGoal: ({ state, leap }) => {
        make(leap!.before, leap!);
        return meet(state);
      },
    });
  }
  return reached;
}

function note({ rooms, endings }: Reached, write: Write): void {
  if (write.kind === "enter") rooms.add(write.room);
  if (write.kind === "set" && write.variable === ENDING) endings.add(write.value);
}

/** The things that start, or may be put, on the player, in one of these rooms or inside another such thing. */
function thingsReached(story: Story, rooms: ReadonlySet<string>, effects: readonly Effect[]): Set<string> {
  const reached = new Set<string>();
  const isInReach = (place: string | null): boolean => {
    const holder = holderOf(place);
    return place !== null && (holder === undefined ? rooms.has(place) || !story.rooms.has(place) : reached.has(holder));
  };
  for (let count = -1; count < reached.size; ) {
    count = reached.size;
    for (const { id, start, sides = [] } of story.things.values())
      if ([start, ...sides].some(isInReach)) reached.add(id);
    for (const effect of effects) {
      if (effect.kind === "move" && isInReach(effect.place)) reached.add(effect.id);
      if (effect.kind === "swap" && (reached.has(effect.id) || reached.has(effect.other)))
        reached.add(effect.id).add(effect.other);
    }
  }
  return reached;
}
