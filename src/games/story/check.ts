// Checks a story that was read without errors: whether it can be won, its dead ends, and what cannot be reached.
import { counted, quoted } from "../../kit/english.ts";
import type { Report } from "../../kit/file-kind.ts";
import type { Problems } from "../../kit/problems.ts";
import { reportDeadEnds } from "./check-dead-ends.ts";
import { reportWin } from "./check-win.ts";
import type { Story } from "./content/model.ts";
import { type LoadedStory, loadStory } from "./parser/scope.ts";
import { Budget, CHECK_LIMITS } from "./solve/budget.ts";
import type { Path } from "./solve/model/paths.ts";
import { findUnreachable } from "./solve/unreachable.ts";

/** What each part of a check works with. */
export interface Check {
  readonly loaded: LoadedStory;
  readonly problems: Problems;
  /** A fresh budget, which shows its progress under the name of a task. */
  readonly budget: (task: string) => Budget;
}

export function checkStory(
  story: Story,
  problems: Problems,
  progress: (text: string) => void,
  limits = CHECK_LIMITS,
): Report {
  const budget = (task: string): Budget => new Budget(limits, (text) => progress(`${task}: ${text}`));
  const check: Check = { loaded: loadStory(story), problems, budget };
  const win = reportWin(check);
  const deadEnds = reportDeadEnds(check, win);
  reportUnreachable(check, win.path);
  const { verdict } = win.facts;
  return {
    problems: problems.list(),
    facts: { rooms: story.rooms.size, things: story.things.size, ...win.facts, ...deadEnds.facts },
    brief: [
      counted(story.rooms.size, "room"),
      verdict,
      ...(deadEnds.count > 0 ? [counted(deadEnds.count, "dead end")] : []),
    ].join(", "),
    summary: [
      `${story.title}: ${counted(story.rooms.size, "room")}, ${counted(story.things.size, "thing")}, ${counted(story.endings.size, "ending")}`,
      verdict === "unwinnable" ? verdict : `${verdict}; ${deadEnds.headline}`,
      ...deadEnds.summary,
      ...win.summary,
    ],
  };
}

function reportUnreachable({ loaded, problems, budget }: Check, win: Path | undefined): void {
  const never = findUnreachable(loaded.rules, budget("looking for what cannot be reached"), win);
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
