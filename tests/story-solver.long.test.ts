// The solver against plain search, on small random stories. STORIES=20000 tries more, and FIRST=123 starts further on.
import { expect, test } from "vitest";
import { checkStory } from "../src/games/story/check.ts";
import { Rules } from "../src/games/story/rules/rules.ts";
import { statusOf, type World } from "../src/games/story/rules/world.ts";
import { lastWinnable, planFrom } from "../src/games/story/solve/advice.ts";
import { findBestPlay } from "../src/games/story/solve/best-play.ts";
import { Budget, CHECK_LIMITS } from "../src/games/story/solve/budget.ts";
import { findDeadEnds } from "../src/games/story/solve/dead-ends/dead-ends.ts";
import { HarmlessProver } from "../src/games/story/solve/dead-ends/harmless.ts";
import { Judge } from "../src/games/story/solve/judge.ts";
import { drainsOf } from "../src/games/story/solve/model/drains.ts";
import { Machine } from "../src/games/story/solve/model/machine.ts";
import { ENDING, isOver, ROOM } from "../src/games/story/solve/model/model.ts";
import { reachModel, scoreModel, winModel } from "../src/games/story/solve/model/models.ts";
import { movesOf } from "../src/games/story/solve/model/paths.ts";
import { usageOf } from "../src/games/story/solve/model/usage.ts";
import { stateOf } from "../src/games/story/solve/model/variables.ts";
import { ProgressProver } from "../src/games/story/solve/progress/progress.ts";
import { findUnreachable } from "../src/games/story/solve/unreachable.ts";
import { sum } from "../src/kit/numbers.ts";
import { Problems } from "../src/kit/problems.ts";
import { CAVE_PARTS, CaveMaker } from "./support/story-cave.ts";
import { FEATURES, randomStoryFile } from "./support/story-random.ts";
import { keyOf, plainSearch } from "./support/story-search.ts";

const STORIES = Number(process.env.STORIES ?? 600);
const FIRST = Number(process.env.FIRST ?? 0);

type Plain = NonNullable<ReturnType<typeof plainSearch>>;
type Tally = (sort: string) => void;

const budget = () => new Budget(CHECK_LIMITS);
const scoreOf = (world: World) => sum(Object.values(world.earned));
const played = (rules: Rules, start: World, moves) => moves.reduce((world, move) => rules.apply(world, move)!, start);
const sample = <T>(list: T[], count: number) => list.filter((_, index) => index % Math.ceil(list.length / count) === 0);
const nameOf = ({ move, room }) => `${move.kind} ${move.id} ${room}`;

/** Each model's operations do what the rules do, so far as its variables go. */
function compareModels(rules: Rules, plain: Plain) {
  for (const model of [scoreModel(rules), reachModel(rules)]) {
    const machine = new Machine(model, budget());
    const isUsed = (_, variable) =>
      variable === ROOM || usageOf(model).readings[variable]!.length > 0 || model.awards.has(variable);
    const described = (state) => (isOver(state) ? `ending ${state[ENDING]}` : state.filter(isUsed).join());
    for (const world of sample(plain.worlds, 25)) {
      for (const op of model.ops.filter(({ operator }) => (operator.room ?? world.room) === world.room)) {
        const real = rules.outcomes(world, op.operator.move).map((outcome) => described(stateOf(model, outcome.world)));
        const compiled = machine.outcomes(stateOf(model, world), op).map(({ after }) => described(after));
        expect(new Set(compiled), nameOf(op.operator)).toEqual(new Set(real));
      }
    }
  }
}

/** The exhaustive search and the proofs of harmlessness are asked directly, since cheaper means often answer first. */
function compareReductions(rules: Rules, plain: Plain, met: Tally) {
  const model = winModel(rules);
  const { search, machine } = new Judge(model, budget());
  for (const world of sample(plain.worlds, 40)) expect(search.canWin(stateOf(model, world))).toBe(plain.canWin(world));
  const fatal = new Set(plain.fatal.map(({ operator }) => operator));
  const prover = new HarmlessProver(machine);
  for (const op of model.ops) {
    const proof = machine.budget.tryFor(0.005, () => prover.wayBack(op) ?? (prover.leadsToWin(op) && "winning"));
    if (proof) met(`harmless: ${proof}`);
    // A proof takes it that no lamp has burnt out.
    if (proof && !drainsOf(model).some(({ meter }) => meter.role === "fuel"))
      expect(fatal.has(op.operator), nameOf(op.operator)).toBe(false);
  }
}

/** The proof is asked with no move left out, and without those that always lose. */
function isProvedByProgress(rules: Rules, plain: Plain, met: Tally) {
  const model = winModel(rules);
  const limit = budget();
  const prover = ProgressProver.of(model, limit);
  if (!prover) return false;
  const edgesOf = ({ operator }) => plain.edges.filter((edge) => edge.operator === operator);
  const never = model.ops.filter((op) => prover.isNeverAllowed(op));
  if (never.length > 0) met("never allowed");
  expect(never.flatMap(edgesOf).length).toBe(0);
  const losing = model.ops.filter((op) => prover.alwaysLoses(op));
  expect(losing.flatMap(edgesOf).some(({ to }) => plain.canWin(to.world))).toBe(false);
  const excused = [[], losing].find((ops) => limit.tryFor(0.02, () => prover.isAlwaysWinnable(new Set(ops))));
  if (!excused) return false;
  const missed = plain.fatal.filter(({ operator }) => !excused.some((op) => op.operator === operator));
  expect(missed.map(({ operator }) => nameOf(operator))).toEqual([]);
  for (const { world } of plain.starts) expect(world.ending !== null || plain.canWin(world)).toBe(true);
  if (plain.fatal.length > 0) met("proved by progress: but for fatal moves");
  return true;
}

function compareHints(rules: Rules, plain: Plain, hasChance: boolean) {
  for (const world of sample(plain.worlds, 3)) {
    const moves = planFrom(rules, world, []);
    if (moves) expect(statusOf(rules.story, played(rules, world, moves))).toBe("won");
    // With chance, the seed may hold no win although luck could bring one.
    if (moves !== undefined || !hasChance) expect(moves !== null && moves !== undefined).toBe(plain.canWin(world));
  }
  for (const { from, to } of sample(plain.fatal, 1))
    expect(lastWinnable(rules, 2, (index) => [from, to][index].world)).toBe(0);
}

function compareUnreachable(rules: Rules, plain: Plain) {
  const never = findUnreachable(rules, budget());
  const ids = (entries) => [...entries].map(({ id }) => id);
  const { rooms, allActions } = rules.story;
  const done = new Set(plain.edges.map(({ operator }) => operator.move.id));
  expect(ids(never.rooms)).toEqual(
    ids(rooms.values()).filter((id) => !plain.worlds.some(({ visited }) => visited.includes(id))),
  );
  expect(ids(never.actions)).toEqual(ids(allActions.values()).filter((id) => !done.has(id)));
  for (const { id } of never.endings) expect(plain.worlds.map(({ ending }) => ending)).not.toContain(id);
  for (const { id } of never.things)
    expect(plain.worlds.some(({ places, room }) => [room, "player"].includes(places[id]))).toBe(false);
}

/** Whether one move leads to the room, at once or after waiting, as for a character who must be there to open the way. */
function canStepTo(rules: Rules, start: World, room: string, refilled: (world: World) => World) {
  const waiting = new Map([[keyOf(refilled(start)), refilled(start)]]);
  for (const from of waiting.values()) {
    for (const move of rules.moves(from)) {
      for (const { world } of rules.outcomes(from, move)) {
        if (world.room === room) return true;
        if (move.kind === "wait") waiting.set(keyOf(refilled(world)), refilled(world));
      }
    }
  }
  return false;
}

/** The moves that lose whatever the meters hold, and the exits with no way back that lose for the thriftiest player. */
function movesToReport(rules: Rules, plain: Plain, drains, met: Tally) {
  if (drains.length === 0) return plain.fatal;
  const used = drainsOf(winModel(rules));
  const refilled = (world: World) => {
    const full = used.map(({ meter, best }) => [
      meter.id,
      meter.role === "timer" && world.meters[meter.id] === 0 ? 0 : best,
    ]);
    return { ...world, meters: { ...world.meters, ...Object.fromEntries(full) } };
  };
  const undrained = plainSearch(rules, refilled);
  const isThriftiest = (world: World) =>
    plain.worlds.every(
      (other) =>
        other.room !== world.room ||
        used.every(({ meter, direction }) => (world.meters[meter.id]! - other.meters[meter.id]!) * direction >= 0),
    );
  return plain.fatal.filter(({ from, to, operator }) => {
    if (
      undrained?.has(to.world) &&
      used.every(({ isBestEndless, meter }) => isBestEndless && meter.role !== "timer") &&
      !undrained.canWin(to.world)
    )
      return true;
    const isOneWay =
      operator.move.kind === "exit" &&
      to.world.room !== from.world.room &&
      !canStepTo(rules, to.world, from.world.room, refilled);
    if (!isOneWay || !isThriftiest(from.world)) return false;
    met("one-way step lost to a meter");
    return true;
  });
}

function compareDeadEnds(rules: Rules, plain: Plain, win, met: Tally) {
  const { found, undecided, drains } = findDeadEnds(rules, budget(), win);
  for (const { path, seed, cause, lacking, isMeant } of found) {
    const [start, moves] = [rules.begin(seed).world, movesOf(path)];
    const end = played(rules, start, moves);
    expect(plain.canWin(end)).toBe(false);
    if (cause !== "luck") expect(end.ending).toBeNull();
    if (drains.length === 0 || cause === "drain")
      expect(plain.canWin(played(rules, start, moves.slice(0, -1)))).toBe(true);
    met(`dead end by ${cause}`);
    if (cause === "move") met(`dead end by ${moves.at(-1)!.kind}`);
    if (lacking) met("thing lacking");
    if (isMeant) met("meant");
  }
  met(undecided.length > 0 ? "unfinished" : found.length === 0 ? "free of dead ends" : "every dead end found");
  const named = new Set([...undecided, ...found.map(({ path }) => path.step!.op.operator)]);
  const hasFinding = (cause: string) => found.some((finding) => finding.cause === cause);
  for (const { from, operator } of movesToReport(rules, plain, drains, met)) {
    const isLucky = from.edges.some((edge) => edge.operator === operator && plain.canWin(edge.to.world));
    const isExplained = isLucky ? hasFinding("luck") : hasFinding("time") || found.some(({ isMeant }) => isMeant);
    const isWaitLike =
      !winModel(rules).ops.some((op) => op.operator === operator) &&
      [...named].some(({ move }) => move.kind === "wait");
    expect(
      named.has(operator) || operator.isMeantDeadEnd || isExplained || isWaitLike,
      `missed ${nameOf(operator)}`,
    ).toBe(true);
  }
  if (drains.length > 0 || undecided.length > 0) return;
  const isDeathByLuck = ({ from, to, operator }) =>
    statusOf(rules.story, to.world) === "lost" &&
    from.edges.some((edge) => edge.operator === operator && plain.canWin(edge.to.world));
  if (plain.edges.some(isDeathByLuck)) expect(hasFinding("luck"), "missed a death by luck").toBe(true);
}

function compare({ story, maker }: ReturnType<typeof randomStoryFile>, met: Tally) {
  const rules = new Rules(story);
  const plain = plainSearch(rules);
  if (!plain) return met("too large");
  for (const feature of maker.features) met(feature);
  if (isProvedByProgress(rules, plain, met))
    for (const part of ["at all", ...maker.features, ...(maker.parts ?? [])]) met(`proved by progress: ${part}`);
  compareModels(rules, plain);
  compareReductions(rules, plain, met);
  compareHints(rules, plain, scoreModel(rules).hasChance);
  compareUnreachable(rules, plain);

  const best = Math.max(-1, ...plain.wins.map(scoreOf));
  const { win, score, most } = findBestPlay(rules, budget(), -1);
  expect([score, most]).toEqual([best, best]);
  met(best < 0 ? "unwinnable" : best < story.mostPoints ? "not every point" : "winnable");
  if (best >= 0) compareDeadEnds(rules, plain, win?.path, met);
  // The whole check types its solution into the real game.
  expect(checkStory(story, new Problems(), () => {}).facts!.verdict).toBe(best < 0 ? "unwinnable" : "winnable");
}

/** Compares the stories of one maker, and counts the sorts of case that were met. */
function compareMany(count: number, Maker?: typeof CaveMaker) {
  const sorts = new Map<string, number>();
  const failures: string[] = [];
  for (let seed = FIRST; seed < FIRST + count; seed++) {
    try {
      compare(randomStoryFile(seed, Maker), (sort) => sorts.set(sort, (sorts.get(sort) ?? 0) + 1));
    } catch (error) {
      failures.push(`story ${seed}: ${error.message} ${error.stack.split("\n").find((line) => /^\s+at /.test(line))}`);
    }
  }
  if (process.env.STORIES)
    console.log(
      Array.from(sorts, (entry) => entry.join(" "))
        .sort()
        .join(", "),
    );
  expect(failures).toEqual([]);
  return sorts;
}

test("verdicts, scores, hints, dead ends and what cannot be reached agree with plain search", { timeout: 0 }, () => {
  const sorts = compareMany(STORIES);

  // Agreement means little unless the stories include every sort of case, and the solver decides nearly all of them.
  const common = [
    "winnable",
    "unwinnable",
    "free of dead ends",
    "dead end by exit",
    "dead end by action",
    "thing lacking",
  ];
  for (const sort of [...common, ...FEATURES]) expect(sorts.get(sort), sort).toBeGreaterThan(STORIES / 40);
  const rare = [
    "dead end by drain",
    "one-way step lost to a meter",
    "dead end by luck",
    "dead end by time",
    "not every point",
    "meant",
    "harmless: roundabout",
    "never allowed",
  ];
  for (const sort of rare) expect(sorts.get(sort), sort).toBeGreaterThan(0);
  expect(sorts.get("unfinished") ?? 0).toBeLessThan(STORIES / 100);
});

test("so they do in small caves, where each part of the proof by progress is used", { timeout: 0 }, () => {
  const sorts = compareMany(STORIES / 2, CaveMaker);
  for (const part of [...CAVE_PARTS, "lamp", "limit", "container", "door", "but for fatal moves"])
    expect(sorts.get(`proved by progress: ${part}`), part).toBeGreaterThan(0);
  for (const sort of ["proved by progress: at all", "every dead end found", "unwinnable"])
    expect(sorts.get(sort), sort).toBeGreaterThan(STORIES / 40);
});
