// The plain search that the solver must agree with.
import { Rules } from "../../src/games/story/rules/rules.ts";
import { statusOf, type World } from "../../src/games/story/rules/world.ts";
import { moveName } from "../../src/games/story/solve/risky-moves.ts";

/** Tries every move from every world, with no reduction at all. */
export function plainSearch(story) {
  const rules = new Rules(story);
  const keyOf = ({ room, places, flags, visited, meters, ending }: World) =>
    [room, ...[places, flags, meters].flatMap(Object.values), ending, visited.toSorted()].join();
  const opening = rules.begin();
  const node = (world: World) => ({ world, winnable: statusOf(story, world) === "won", into: [] });
  const nodes = new Map([[keyOf(opening.world), node(opening.world)]]);
  const reached = new Set<string>();
  const note = (events) => {
    for (const { kind, room, ending } of events)
      if (kind === "entered" || kind === "ended") reached.add(room ?? ending);
  };
  note(opening.events);
  for (const from of nodes.values()) {
    for (const move of rules.moves(from.world)) {
      const { world, events } = rules.takeTurn(from.world, move)!;
      const key = keyOf(world);
      if (!nodes.has(key)) nodes.set(key, node(world));
      nodes.get(key)!.into.push({ from, move });
      reached.add(move.id);
      note(events);
    }
  }
  const winnable = new Set([...nodes.values()].filter((each) => each.winnable));
  for (const each of winnable) for (const { from } of each.into) winnable.add(from);
  const fatal = [...nodes.values()]
    .filter((each) => !winnable.has(each) && each.world.ending === null)
    .flatMap((each) => each.into.filter(({ from }) => winnable.has(from)))
    .map(({ from, move }) => moveName(from.world.room, move));
  return {
    worlds: [...nodes.values()].map((each) => each.world),
    canWin: (world: World) => winnable.has(nodes.get(keyOf(world))!),
    fatalMoves: new Set(fatal),
    reached,
  };
}
