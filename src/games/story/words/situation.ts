// The list of options that line play prints, where a page would show buttons.
import { type Message, say } from "../../../kit/message.ts";
import { columns } from "../../../kit/text.ts";
import type { StoryEvent } from "../play/state.ts";
import type { Option, StoryView } from "../view.ts";

const WIDEST = 78;

/** After these events the options may have changed, so they are listed again. */
const CHANGES: readonly StoryEvent["kind"][] = ["turnTaken", "entered", "ended"];

export function describeSituation(events: readonly StoryEvent[], view: StoryView): Message[] {
  if (!events.some((event) => CHANGES.includes(event.kind)) || view.choices.length > 0) return [];
  if (view.status !== "playing") return [say('You can "undo", "restart" or "quit".', "quiet")];
  const { options, shut } = view;
  const entry = ({ number, label, leadsTo }: Option): string => `[${number}] ${label}${leadsTo ? ` (${leadsTo})` : ""}`;
  const ways = options.filter(({ kind }) => kind === "exit").map(entry);
  const actions = options.filter(({ kind }) => kind !== "exit").map(entry);
  const lines = [...rows("Go:", [...ways, ...shut.map((way) => `[-] ${way} (not yet)`)]), ...rows("Do:", actions)];
  return [say(""), ...(lines.length > 0 ? lines : [say('There is nothing to do here. You can "undo".', "quiet")])];
}

/** Fits entries into rows, without ever splitting one from its number. */
function rows(heading: string, entries: readonly string[]): Message[] {
  const lines: string[] = [];
  for (const entry of entries) {
    const last = lines.at(-1);
    if (last !== undefined && columns(`${last}  ${entry}`) <= WIDEST) lines[lines.length - 1] = `${last}  ${entry}`;
    else lines.push(`${last === undefined ? heading : " ".repeat(heading.length)} ${entry}`);
  }
  return lines.map((line) => say(line));
}
