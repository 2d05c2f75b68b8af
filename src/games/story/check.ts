// Checks a story that was read without errors: whether it can be won, its dead ends, and what cannot be reached.
import { counted, definite, quoted } from "../../kit/english.ts";
import type { Report } from "../../kit/file-kind.ts";
import { isRefusal } from "../../kit/game.ts";
import type { Place, Problems } from "../../kit/problems.ts";
import { PLAYER } from "./content/logic.ts";
import type { Story } from "./content/model.ts";
import { storyGame } from "./game.ts";
import { type LoadedStory, loadStory, Scope } from "./parser/scope.ts";
import { commandsForMoves } from "./play/commands-for-moves.ts";
import { labelFor } from "./play/options.ts";
import { Budget, CHECK_LIMITS, LimitReached, type Limits, QUICK_LIMITS } from "./solve/budget.ts";
import { type DeadEnd, findDeadEnds } from "./solve/dead-ends.ts";
import { withoutDrain } from "./solve/rule-index.ts";
import { solve } from "./solve/solve.ts";
import { findUnreachable } from "./solve/unreachable.ts";

interface Check {
  readonly loaded: LoadedStory;
  readonly problems: Problems;
  readonly budget: (task: string, limits: Limits) => Budget;
}

interface Verdict {
  readonly verdict: "winnable" | "unwinnable" | "undecided";
  readonly solution: readonly string[] | null;
}

interface DeadEndReport {
  readonly commands: readonly string[];
  readonly why: string;
}

const SIMPLIFY = "fewer puzzles open at once, or meters with smaller ranges, make the search smaller";

export function checkStory(
  story: Story,
  problems: Problems,
  progress: (text: string) => void,
  limits = CHECK_LIMITS,
): Report {
  const budget = (task: string, within: Limits): Budget => new Budget(within, (text) => progress(`${task}: ${text}`));
  const check: Check = { loaded: loadStory(story), problems, budget };
  const { verdict, solution } = decide(check, limits);
  // The search for dead ends starts with the search for a win, so it is skipped if that has just reached its limit.
  const isBeyondReach = verdict === "undecided" && withoutDrain(story) === story;
  const deadEnds = isBeyondReach ? null : reportDeadEnds(check, limits, verdict);
  reportUnreachable(check);
  const reports = deadEnds === null ? "the search for dead ends did not finish" : counted(deadEnds.length, "dead end");
  return {
    problems: problems.list(),
    facts: { rooms: story.rooms.size, things: story.things.size, verdict, solution, deadEnds },
    brief: [counted(story.rooms.size, "room"), verdict, ...(deadEnds?.length ? [reports] : [])].join(", "),
    summary: [
      `${story.title}: ${counted(story.rooms.size, "room")}, ${counted(story.things.size, "thing")}, ${counted(story.endings.size, "ending")}`,
      verdict === "unwinnable"
        ? verdict
        : `${verdict}; ${deadEnds?.length === 0 ? "proved free of dead ends" : reports}`,
      ...(solution ? [`a way to win, in ${counted(solution.length, "command")}: ${solution.join(", ")}`] : []),
    ],
  };
}

function decide({ loaded, problems, budget }: Check, limits: Limits): Verdict {
  const { story } = loaded;
  const walkthrough = story.walkthrough?.map(({ command }) => command);
  const fault = walkthrough && replay(story, walkthrough);
  if (fault) {
    const place = story.walkthrough![fault.index]?.source ?? story.source;
    problems.error(place, `the walkthrough does not win: ${fault.what}`, "mend the walkthrough or the story");
  }

  const { world } = loaded.rules.begin();
  const moves = solve(story, world, budget("looking for a win", limits));
  if (moves === null) {
    problems.error(
      story.source,
      "the story cannot be won",
      whyUnwinnable(loaded, budget("looking for the cause", QUICK_LIMITS)),
    );
    return { verdict: "unwinnable", solution: null };
  }
  if (moves instanceof LimitReached) {
    if (walkthrough && !fault) return { verdict: "winnable", solution: walkthrough };
    const message = `undecided: the search for a win reached its limit of ${moves.limit}`;
    problems.warning(story.source, message, `add a walkthrough; or ${SIMPLIFY}`);
    return { verdict: "undecided", solution: null };
  }
  const solution = commandsForMoves(loaded, world, moves);
  const failure = replay(story, solution);
  if (failure) throw new Error(`the solver's way to win failed in play: ${failure.what}`);
  return { verdict: "winnable", solution };
}

/** Types the commands into the real game, and says what went wrong unless they win. */
function replay(story: Story, commands: readonly string[]): { index: number; what: string } | undefined {
  const game = storyGame(story);
  const { state } = game.start("");
  for (const [index, command] of commands.entries()) {
    if (game.status(state) === "won") return undefined;
    const outcome = game.play(state, command);
    const step = `step ${index + 1}, ${quoted(command)},`;
    const reason = isRefusal(outcome)
      ? outcome.refused
      : outcome.events.find((event) => event.kind === "stopped")?.reason;
    if (reason !== undefined) return { index, what: `${step} is refused (${reason})` };
    if (game.status(state) === "lost")
      return { index, what: `${step} brings the ending ${quoted(state.now.world.ending!)}` };
  }
  if (game.status(state) === "won") return undefined;
  return { index: commands.length - 1, what: `it stops in ${quoted(state.now.world.room)} with the story still going` };
}

function whyUnwinnable({ story, rules }: LoadedStory, budget: Budget): string {
  if (![...story.endings.values()].some((ending) => ending.win)) return 'give some ending "win: true"';
  const undrained = withoutDrain(story);
  return undrained !== story && Array.isArray(solve(undrained, rules.begin().world, budget))
    ? "every way to win runs out of a meter, so start it higher or drain it less"
    : "open a way to a winning ending";
}

function reportDeadEnds(
  { loaded, problems, budget }: Check,
  limits: Limits,
  verdict: Verdict["verdict"],
): DeadEndReport[] | null {
  const { story } = loaded;
  const { world } = loaded.rules.begin();
  const undrained = loadStory(withoutDrain(story));
  const { found, limit } = findDeadEnds(story, world, budget("looking for dead ends", limits));
  const reports = found.map((deadEnd): DeadEndReport => {
    if (deadEnd.moves.length === 0) return { commands: [], why: "the story cannot be won from its start" };
    const commands = commandsForMoves(undrained, world, deadEnd.moves);
    const { place, why, suggestion } = explain(undrained, deadEnd);
    problems.warning(place, `dead end: ${why} (play: ${commands.join(", ")})`, suggestion);
    return { commands, why };
  });
  if (!limit) return reports;
  if (verdict !== "unwinnable") {
    problems.warning(
      story.source,
      `the search for dead ends reached its limit of ${limit.limit}, so there may be some`,
      SIMPLIFY,
    );
  }
  return null;
}

function explain(
  loaded: LoadedStory,
  { moves, before, lacking }: DeadEnd,
): { place: Place; why: string; suggestion: string } {
  const { story, rules } = loaded;
  const move = moves.at(-1)!;
  const entry =
    move.kind === "exit"
      ? rules.exitOf(before, move.id)
      : (move.kind === "action" ? story.allActions : story.things).get(move.id);
  const place = entry!.source;
  const action = `${quoted(labelFor(new Scope(loaded, before), move))} in ${rules.roomOf(before).name}`;
  if (lacking === undefined) {
    return {
      place,
      why: `after ${action} the story cannot be won`,
      suggestion: 'guard it with an "if", add a way back, or make it an ending',
    };
  }
  const thing = definite(story.things.get(lacking)!);
  if (before.places[lacking] === PLAYER) {
    return {
      place,
      why: `${action} takes away ${thing}, which is still needed`,
      suggestion: "allow it only later, or give the thing back",
    };
  }
  const wasDropped = moves.some(({ kind, id }) => kind === "drop" && id === lacking);
  return {
    place,
    why: `${action} leaves ${thing} ${wasDropped ? "where it was dropped" : "behind"}, and it is still needed`,
    suggestion: wasDropped ? `give it "keep: true", or add a way back` : `add "if: { has: ${lacking} }", or a way back`,
  };
}

function reportUnreachable({ loaded, problems, budget }: Check): void {
  const never = findUnreachable(
    loaded.story,
    loaded.rules.begin(),
    budget("looking for what cannot be reached", QUICK_LIMITS),
  );
  for (const { id, source } of never.rooms)
    problems.warning(source, `the room ${quoted(id)} can never be reached`, "lead an exit to it that can be opened");
  for (const { id, source } of never.things)
    problems.warning(
      source,
      `the thing ${quoted(id)} can never be reached`,
      'put it "in" a room that can be reached, or "give" it',
    );
  for (const { phrases, source } of never.actions)
    problems.warning(
      source,
      `the action ${quoted(phrases[0]!)} can never be done`,
      "see that its room can be reached and its condition met",
    );
  for (const { id, source } of never.endings)
    problems.warning(
      source,
      `the ending ${quoted(id)} can never be reached`,
      'name it in the "end" of something that can happen',
    );
}
