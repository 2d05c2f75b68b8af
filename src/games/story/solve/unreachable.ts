// Finds the rooms, things, actions and endings that no play can reach. What it cannot be sure of is not reported.
import { PLAYER } from "../content/logic.ts";
import type { Action, Ending, Room, Story, Thing } from "../content/model.ts";
import type { RuleEvent, Turn } from "../rules/turn.ts";
import { changesOf } from "./basic-story.ts";
import { type Budget, withinLimits } from "./budget.ts";
import { type Change, changeKind, metersLowered } from "./changes.ts";
import { withoutDrain } from "./rule-index.ts";
import { explore } from "./search.ts";
import { StateSpace } from "./state-space.ts";

interface Unreachable {
  readonly rooms: readonly Room[];
  readonly things: readonly Thing[];
  readonly actions: readonly Action[];
  readonly endings: readonly Ending[];
}

type Reached = Record<"rooms" | "actions" | "endings", Set<string>>;

export function findUnreachable(story: Story, opening: Turn, budget: Budget): Unreachable {
  const undrained = withoutDrain(story);
  let reached: Reached | undefined;
  // Each analysis is more exact and more costly than the one before. The last to finish within the budget is used.
  withinLimits(() => {
    const space = new StateSpace(undrained, opening.world, budget, true);
    reached = forecast(space, opening);
    reached = searchReachable(space, opening, reached);
    if (undrained !== story)
      reached = searchReachable(new StateSpace(story, opening.world, budget, true), opening, reached);
  });
  if (!reached) return { rooms: [], things: [], actions: [], endings: [] };

  const { rooms, actions, endings } = reached;
  const changes = changesReached(story, reached);
  // The search never wastes a supply, so it misses the endings that a meter brings by running out. They are added here.
  for (const ending of endingsByMeter(story, changes)) endings.add(ending);
  const isInReach = (place: string | null | undefined): boolean => place === PLAYER || rooms.has(place!);
  const handedOut = new Set(
    changes.filter((change) => isInReach(changeKind(change).destination(change))).map(({ id }) => id),
  );
  const isReached = ({ id, start }: Thing): boolean => isInReach(start) || handedOut.has(id);
  return {
    rooms: [...story.rooms.values()].filter(({ id }) => !rooms.has(id)),
    things: [...story.things.values()].filter((thing) => !isReached(thing)),
    actions: [...story.allActions.values()].filter(({ id }) => !actions.has(id)),
    endings: [...story.endings.values()].filter(({ id }) => !endings.has(id)),
  };
}

function changesReached(story: Story, { rooms, actions }: Reached): Change[] {
  return [
    ...[...rooms].flatMap((id) => [story.rooms.get(id)!.first, story.rooms.get(id)!.again]),
    ...[...actions].map((id) => story.allActions.get(id)!.effects),
  ].flatMap(changesOf);
}

function endingsByMeter(story: Story, changes: readonly Change[]): string[] {
  const lowered = new Set(metersLowered(changes));
  return [...story.meters.values()].flatMap(({ id, perMove, atMin }) =>
    atMin !== undefined && (perMove < 0 || lowered.has(id)) ? [atMin] : [],
  );
}

function reachedIn(events: readonly RuleEvent[], into: Reached): Reached {
  for (const event of events) {
    if (event.kind === "entered") into.rooms.add(event.room);
    if (event.kind === "ended") into.endings.add(event.ending);
  }
  return into;
}

function forecast({ ruleIndex, relevance }: StateSpace, opening: Turn): Reached {
  const rules = ruleIndex.rules.filter((rule) => relevance.active[rule.index]);
  return reachedIn(opening.events, {
    rooms: new Set(relevance.rooms),
    actions: new Set(rules.flatMap(({ kind, move }) => (kind === "action" ? [move!.id] : []))),
    endings: new Set(rules.flatMap(({ ending }) => ending ?? [])),
  });
}

/** Searches until it has met all that is `possible`, or there is nowhere left to go. */
function searchReachable(space: StateSpace, opening: Turn, possible: Reached): Reached {
  const reached = reachedIn(opening.events, { rooms: new Set(), actions: new Set(), endings: new Set() });
  if (opening.world.ending !== null) return reached;
  const start = space.stateOf(opening.world);
  for (const room of space.freeMoves.zoneOf(start.world)) reached.rooms.add(room);
  explore(space, start, {
    isWorthTrying: () => true,
    isGoal: ({ move, events }, state) => {
      reachedIn(events, reached);
      if (move.kind === "action") reached.actions.add(move.id);
      for (const room of state ? space.freeMoves.zoneOf(state.world) : []) reached.rooms.add(room);
      const hasAll = (kind: keyof Reached): boolean => [...possible[kind]].every((id) => reached[kind].has(id));
      return hasAll("endings") && hasAll("actions") && hasAll("rooms");
    },
  });
  return reached;
}
