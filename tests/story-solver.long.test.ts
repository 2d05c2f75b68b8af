// The solver's reductions, against plain search. STORIES=20000 tries more.
import { expect, test } from "vitest";
import { Rules } from "../src/games/story/rules/rules.ts";
import { Budget, CHECK_LIMITS } from "../src/games/story/solve/budget.ts";
import { findDeadEnds } from "../src/games/story/solve/dead-ends.ts";
import { moveName } from "../src/games/story/solve/risky-moves.ts";
import { withoutDrain } from "../src/games/story/solve/rule-index.ts";
import { solve, wins } from "../src/games/story/solve/solve.ts";
import { findUnreachable } from "../src/games/story/solve/unreachable.ts";
import { randomStory } from "./support/story-random.ts";
import { plainSearch } from "./support/story-search.ts";

const STORIES = Number(process.env.STORIES ?? 800);
const budget = () => new Budget(CHECK_LIMITS);

function compare(seed: number, met: (sort: string) => void) {
  const label = `story ${seed}`;
  const story = randomStory(seed);
  const rules = new Rules(story);
  const opening = rules.begin();
  const start = opening.world;
  const plain = plainSearch(story);

  // Hints start from anywhere, so the verdict is asked for part-way through as well.
  for (const world of [start, plain.worlds[plain.worlds.length >> 1]!, plain.worlds.at(-1)!]) {
    const moves = solve(story, world, budget());
    expect(moves !== null, label).toBe(plain.canWin(world));
    if (moves) expect(wins(rules, world, moves), label).toBe(true);
  }
  met(plain.canWin(start) ? "winnable" : "unwinnable");

  const never = findUnreachable(story, opening, budget());
  const missed = (entries) => [...entries.keys()].filter((id) => !plain.reached.has(id));
  const ids = (entries) => entries.map(({ id }) => id);
  expect(ids(never.rooms), label).toEqual(missed(story.rooms));
  expect(ids(never.actions), label).toEqual(missed(story.allActions));
  expect(missed(story.endings), label).toEqual(expect.arrayContaining(ids(never.endings)));
  expect(missed(story.things), label).toEqual(expect.arrayContaining(ids(never.things)));

  const calm = withoutDrain(story);
  const calmPlain = calm === story ? plain : plainSearch(calm);
  if (!calmPlain.canWin(start)) return;
  if (!plain.canWin(start)) met("lost to the drain alone");
  const { found, limit } = findDeadEnds(story, start, budget());
  expect(limit, label).toBeUndefined();
  expect(new Set(found.map(({ before, moves }) => moveName(before.room, moves.at(-1)!))), label).toEqual(
    calmPlain.fatalMoves,
  );
  if (found.length === 0) met("free of dead ends");
  const calmRules = new Rules(calm);
  for (const { moves, before, lacking } of found) {
    const end = moves.reduce((world, move) => calmRules.takeTurn(world, move)!.world, start);
    expect([end.ending, calmPlain.canWin(end)], label).toEqual([null, false]);
    met(`dead end by ${moves.at(-1)!.kind}`);
    if (moves.some((move) => move.kind === "drop")) met("dead end after a drop");
    if (lacking) met(before.places[lacking] === "player" ? "thing used up" : "thing left behind");
  }
}

test("verdicts, dead ends and what cannot be reached agree with plain search", { timeout: 0 }, () => {
  const sorts = new Map<string, number>();
  for (let seed = 0; seed < STORIES; seed++) compare(seed, (sort) => sorts.set(sort, (sorts.get(sort) ?? 0) + 1));
  if (process.env.STORIES) console.log(sorts);

  // Agreement means little unless the stories include every sort of case.
  for (const sort of ["winnable", "unwinnable", "free of dead ends", "dead end by exit", "dead end by action"])
    expect(sorts.get(sort), sort).toBeGreaterThan(40);
  for (const sort of ["dead end after a drop", "thing used up", "thing left behind", "lost to the drain alone"])
    expect(sorts.get(sort), sort).toBeGreaterThan(5);
  expect(sorts.get("dead end by take")).toBeGreaterThan(0);
});
