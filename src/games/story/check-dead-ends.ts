// The part of a check that reports dead ends and bad luck, and says exactly what was and was not proved about them.
import { counted, listed, quoted } from "../../kit/english.ts";
import type { Check } from "./check.ts";
import { LONGER_SEARCH, type WinReport } from "./check-win.ts";
import type { Meter } from "./content/model.ts";
import { type LoadedStory, Scope } from "./parser/scope.ts";
import { commandsForMoves } from "./play/commands-for-moves.ts";
import { labelFor } from "./play/options.ts";
import { holds } from "./rules/conditions.ts";
import type { Operator } from "./rules/operators.ts";
import type { World } from "./rules/world.ts";
import { findDeadEnds } from "./solve/dead-ends/dead-ends.ts";
import type { Finding } from "./solve/dead-ends/findings.ts";
import { movesOf } from "./solve/model/paths.ts";
import { findOpeningSeed } from "./solve/seeds.ts";

interface DeadEndsReport {
  readonly facts: Readonly<Record<string, unknown>>;
  readonly count: number;
  /** A few words, to follow the verdict. */
  readonly headline: string;
  readonly summary: readonly string[];
}

/** A finding as `check --json` gives it. */
interface Entry {
  readonly commands: readonly string[];
  readonly why: string;
  readonly seed?: string;
}

interface Explanation {
  readonly why: string;
  readonly suggestion: string;
}

const MARK_AS_MEANT = 'if it is meant, add "dead_end: meant"';

const KEEP_IT = 'give it "keep: true", or add a way back';

const SEEDS_FOR_OPENING = 2000;

/** A longer list of moves is cut short in a sentence. */
const MOST_NAMED = 6;

export function reportDeadEnds(check: Check, win: WinReport): DeadEndsReport {
  const { verdict } = win.facts;
  if (verdict === "winnable") return reportSearch(check, win);
  const deadEnds = verdict === "unwinnable" ? [{ commands: [], why: "the story cannot be won from its start" }] : null;
  return {
    facts: { deadEnds, deadEndsComplete: deadEnds !== null },
    count: 0,
    headline: "dead ends were not looked for",
    summary: [],
  };
}

function reportSearch(check: Check, win: WinReport): DeadEndsReport {
  const { loaded, problems, budget } = check;
  const { found, undecided, drains, triedOnce, untried, isLuckUnproved } = findDeadEnds(
    loaded.rules,
    budget("looking for dead ends"),
    win.path,
  );
  const [deadEnds, meantDeadEnds, deathsByLuck]: [Entry[], Entry[], Entry[]] = [[], [], []];
  for (const finding of found) {
    const { entry, isDeath } = reportFinding(check, finding);
    (finding.isMeant ? meantDeadEnds : isDeath ? deathsByLuck : deadEnds).push(entry);
  }
  for (const world of win.lostOpenings)
    (world.ending === null ? deadEnds : deathsByLuck).push(reportOpening(check, world));
  const isComplete = undecided.length === 0 && !win.hasUndecidedOpening;
  const undecidedMoves = undecided.map((operator) => nameOf(loaded, operator));
  if (!isComplete) {
    const message = `the search for dead ends reached its limit, so there may be ${deadEnds.length > 0 ? "more" : "some"}`;
    problems.warning(loaded.story.source, message, LONGER_SEARCH);
  }
  const named = (operators: readonly Operator[]): string => some(operators.map((operator) => nameOf(loaded, operator)));
  const leftOut = [
    drains.length > 0 && `running out of ${listed(drains.map(labelOf), "or")} by wasting moves`,
    triedOnce.length > 0 &&
      `running out after ${named(triedOnce)} for a player who goes there by a longer way; one who goes straight can still win`,
    untried.length > 0 && `running out in the several moves that it may take to undo ${named(untried)}`,
    isLuckUnproved && "death by bad luck, which was looked for but not ruled out",
    win.hasUndecidedOpening && "whether the story can be won however chance begins it",
    undecided.length > 0 &&
      `${counted(undecided.length, "move")} neither proved safe nor found to be a dead end: ${some(undecidedMoves)}`,
  ].filter((text) => text !== false);
  const isMarked = meantDeadEnds.length > 0;
  const besides = isMarked ? `, apart from ${meantDeadEnds.length} marked as meant` : "";
  const counts =
    deadEnds.length > 0
      ? counted(deadEnds.length, "dead end")
      : isComplete
        ? "proved free of dead ends"
        : "no dead end";
  return {
    facts: {
      deadEnds: isComplete || deadEnds.length > 0 ? deadEnds : null,
      ...{ deadEndsComplete: isComplete, meantDeadEnds, deathsByLuck, undecidedMoves, leftOut },
    },
    count: deadEnds.length,
    headline: isComplete ? counts + besides : `${counts} found${besides}, but the search for dead ends did not finish`,
    summary: leftOut.map((text) => `left out: ${text}`),
  };
}

function reportOpening({ loaded: { story, rules }, problems }: Check, world: World): Entry {
  const seed = findOpeningSeed(rules, world, SEEDS_FOR_OPENING);
  const why = `luck alone can ${unluckyResult(world.ending)} before the first move`;
  const message = `${world.ending === null ? "dead end" : "bad luck"}: ${why}${seed === undefined ? "" : ` (play with --seed ${seed})`}`;
  problems.warning(
    story.rooms.get(story.start)!.source,
    message,
    "let every outcome of the first room's chance be won",
  );
  return { commands: [], why, ...(seed !== undefined && { seed }) };
}

function unluckyResult(ending: string | null): string {
  return ending === null ? "leave the story unwinnable" : `bring the ending ${quoted(ending)}`;
}

function reportFinding({ loaded, problems }: Check, finding: Finding): { entry: Entry; isDeath: boolean } {
  const { rules } = loaded;
  const { path, seed } = finding;
  const moves = movesOf(path);
  const start = rules.begin(seed).world;
  const commands = commandsForMoves(loaded, start, moves);
  const before = moves.slice(0, -1).reduce((world, move) => rules.apply(world, move)!, start);
  const { ending } = rules.apply(before, moves.at(-1)!)!;
  const { why, suggestion } = explain(loaded, finding, before, ending);
  const place = (finding.cause === "time" ? finding.meters[0] : undefined)?.source ?? path.step!.op.operator.source;
  const play = `play${seed === undefined ? "" : ` with --seed ${seed}`}: ${commands.join(", ")}`;
  if (!finding.isMeant)
    problems.warning(
      place,
      `${ending === null ? "dead end" : "bad luck"}: ${why} (${play})`,
      `${suggestion}; ${MARK_AS_MEANT}`,
    );
  return { entry: { commands, why, ...(seed !== undefined && { seed }) }, isDeath: ending !== null };
}

function explain(
  loaded: LoadedStory,
  { path, cause, lacking, wasPutDown, meters }: Finding,
  before: World,
  ending: string | null,
): Explanation {
  const { story, rules, wording } = loaded;
  const { move } = path.step!.op.operator;
  const action = `${quoted(labelFor(new Scope(loaded, before), move))} in ${rules.roomOf(before).name}`;
  const names = listed(meters.map(labelOf), "or");
  if (cause === "luck") {
    return {
      why: `at ${action}, luck alone can ${unluckyResult(ending)}`,
      suggestion: "let the player try again, or give them a way to be safe",
    };
  }
  if (cause === "time") {
    const why = `${names === "" ? "time" : names} runs out at ${action}, and then the story cannot be won`;
    return { why, suggestion: "let the player start again, or make it an ending" };
  }
  if (lacking === undefined) {
    if (cause === "move")
      return {
        why: `after ${action} the story cannot be won`,
        suggestion: 'guard it with an "if", add a way back, or make it an ending',
      };
    const why = `${action} cannot be taken back, and after it ${names} runs out too soon, even for a player who has wasted nothing`;
    return { why, suggestion: "add a way back, or give the player more" };
  }
  const thing = wording.the(lacking);
  if (holds(story, { kind: "has", id: lacking.id }, before))
    return {
      why: `${action} takes away ${thing}, which is still needed`,
      suggestion:
        wasPutDown && ["drop", "put"].includes(move.kind) ? KEEP_IT : "allow it only later, or give the thing back",
    };
  return {
    why: `${action} leaves ${thing} ${wasPutDown ? "where it was dropped" : "behind"}, and it is still needed`,
    suggestion: wasPutDown ? KEEP_IT : `add "if: { has: ${lacking.id} }", or a way back`,
  };
}

function labelOf({ label, role, hidden }: Meter): string {
  if (!hidden) return label;
  return role === "fuel"
    ? `fuel for ${quoted(label)}`
    : role === "timer"
      ? `the timer ${quoted(label)}`
      : quoted(label);
}

function nameOf(loaded: LoadedStory, { move, room }: Operator): string {
  const { world } = loaded.rules.begin();
  const label = quoted(labelFor(new Scope(loaded, { ...world, room: room ?? world.room }), move));
  return room === undefined ? label : `${label} in ${loaded.story.rooms.get(room)!.name}`;
}

function some(names: readonly string[]): string {
  return listed(
    names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), `${names.length - MOST_NAMED} more`] : names,
  );
}
