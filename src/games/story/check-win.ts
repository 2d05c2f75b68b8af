// The part of a check that says whether a story can be won, how, and with how many points.
import { counted, quoted } from "../../kit/english.ts";
import { isRefusal } from "../../kit/game.ts";
import { sum } from "../../kit/numbers.ts";
import type { Check } from "./check.ts";
import type { Story } from "./content/model.ts";
import { storyGame } from "./game.ts";
import { commandsForMoves } from "./play/commands-for-moves.ts";
import { truncateHistory } from "./play/undo-history.ts";
import type { Rules } from "./rules/rules.ts";
import type { World } from "./rules/world.ts";
import { findBestPlay, isLostToDrains } from "./solve/best-play.ts";
import { movesOf, type Path } from "./solve/model/paths.ts";
import { everyEffect } from "./solve/model/places.ts";

type Verdict = "winnable" | "unwinnable" | "undecided";

export interface WinReport {
  readonly facts: { readonly verdict: Verdict } & Readonly<Record<string, unknown>>;
  readonly summary: readonly string[];
  /** The solver's way to win, if it found one. */
  readonly path: Path | undefined;
  /** The worlds in which chance may begin the story, and from which it cannot be won. */
  readonly lostOpenings: readonly World[];
  /** Chance may begin the story in several ways, and the search could not decide one of them. */
  readonly hasUndecidedOpening: boolean;
}

/** Commands that have won in the real game. */
interface Solution {
  readonly commands: readonly string[];
  readonly seed: string;
  readonly score: number;
}

/** Why commands do not win. `index` is the one at fault. */
interface Fault {
  readonly index: number;
  readonly what: string;
}

export const LONGER_SEARCH = '"check --effort 10" searches ten times as long';

const FIRST_SEED = "1";
const SEEDS_FOR_WALKTHROUGH = 200;

export function reportWin(check: Check): WinReport {
  const { loaded, problems, budget } = check;
  const { story, rules } = loaded;
  const walkthrough = checkWalkthrough(check);
  const { win, score, most, limit, lostOpenings } = findBestPlay(
    rules,
    budget("looking for a win"),
    walkthrough?.score ?? -1,
  );
  const found = win && confirmed(check, win.path, win.seed ?? FIRST_SEED);
  const solution = walkthrough && walkthrough.score > (found?.score ?? -1) ? walkthrough : found;
  const search = {
    path: win?.path,
    lostOpenings,
    hasUndecidedOpening: limit !== undefined && rules.openings().length > 1,
  };
  if (solution) return { ...describeWin(check, solution, score, most), ...search };

  if (most < 0) problems.error(story.source, "the story cannot be won", whyUnwinnable(check));
  else {
    const reason = limit
      ? `the search for a win reached its limit of ${limit.limit}`
      : "it can be won with luck, but no seed with such luck was found";
    problems.warning(story.source, `undecided: ${reason}`, `add a walkthrough; or ${LONGER_SEARCH}`);
  }
  return {
    facts: { verdict: most < 0 ? "unwinnable" : "undecided", solution: null, bestScore: null },
    summary: [],
    ...search,
  };
}

function describeWin(
  { loaded: { story, rules }, problems }: Check,
  solution: Solution,
  score: number,
  most: number,
): Pick<WinReport, "facts" | "summary"> {
  const { commands, seed } = solution;
  const { mostPoints } = story;
  if (most < mostPoints) {
    problems.warning(
      story.source,
      `no win can score more than ${most}, yet players are told that there are ${mostPoints} points`,
      "where two deeds exclude each other, give the points for something that follows both",
    );
  }
  const byLuck = score > solution.score ? ` (with better luck than the way below, which scores ${solution.score})` : "";
  const scoring =
    score === most
      ? `best score: ${score} of ${mostPoints}${byLuck}`
      : `best score found: ${score} of ${mostPoints}${byLuck}; up to ${most} was not ruled out`;
  const isSeeded = hasChance(rules);
  return {
    facts: {
      verdict: "winnable",
      solution: commands,
      ...(isSeeded && { seed }),
      bestScore: score,
      bestScoreProved: score === most,
      mostPoints,
    },
    summary: [
      ...(mostPoints > 0 ? [scoring] : []),
      `a way to win${isSeeded ? ` with --seed ${seed}` : ""}, in ${counted(commands.length, "command")}: ${commands.join(", ")}`,
    ],
  };
}

/** In a story with chance, a walkthrough need win only on some seed. */
function checkWalkthrough({ loaded: { story, rules }, problems }: Check): Solution | undefined {
  if (!story.walkthrough) return undefined;
  const commands = story.walkthrough.map(({ command }) => command);
  const seeds = hasChance(rules) ? SEEDS_FOR_WALKTHROUGH : 1;
  const play = player(story, true);
  let furthest: Fault | undefined;
  for (let seed = 1; seed <= seeds; seed++) {
    const result = play(commands, String(seed));
    if ("score" in result) return result;
    if (!furthest || result.index > furthest.index) furthest = result;
  }
  const place = story.walkthrough[furthest!.index]?.source ?? story.source;
  const where = seeds > 1 ? ` on any seed from 1 to ${seeds}` : "";
  problems.error(place, `the walkthrough does not win${where}: ${furthest!.what}`, "mend the walkthrough or the story");
  return undefined;
}

function confirmed({ loaded }: Check, path: Path, seed: string): Solution {
  const result = player(loaded.story, false)(
    commandsForMoves(loaded, loaded.rules.begin(seed).world, movesOf(path)),
    seed,
  );
  if ("what" in result) throw new Error(`the solver's way to win failed in play: ${result.what}`);
  return result;
}

/** Makes a function that types commands into the real game. */
function player(story: Story, mayUndo: boolean): (commands: readonly string[], seed: string) => Solution | Fault {
  const game = storyGame(story);
  return (commands, seed) => {
    const { state } = game.start(seed);
    for (const [index, command] of commands.entries()) {
      if (game.status(state) === "won") break;
      const outcome = game.play(state, command);
      // Keeping the history of a walk through thousands of rooms would take longer than the whole search.
      if (!mayUndo) truncateHistory(state, 0);
      const step = `step ${index + 1}, ${quoted(command)},`;
      const reason = isRefusal(outcome)
        ? outcome.refused
        : outcome.events.find((event) => event.kind === "stopped")?.reason;
      if (reason !== undefined) return { index, what: `${step} is refused (${reason})` };
      if (game.status(state) === "lost")
        return { index, what: `${step} brings the ending ${quoted(state.now.world.ending!)}` };
    }
    const { room, earned } = state.now.world;
    if (game.status(state) === "won") return { commands, seed, score: sum(Object.values(earned)) };
    return { index: commands.length - 1, what: `it stops in ${quoted(room)} with the story still going` };
  };
}

function hasChance(rules: Rules): boolean {
  return everyEffect(rules).some(({ kind }) => kind === "chance");
}

function whyUnwinnable({ loaded: { story, rules }, budget }: Check): string {
  if (![...story.endings.values()].some((ending) => ending.win)) return 'give some ending "win: true"';
  return isLostToDrains(rules, budget("looking for the cause"))
    ? "every way to win runs out of a meter, so start it higher or drain it less"
    : "open a way to a winning ending";
}
