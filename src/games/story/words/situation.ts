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
  const { wording } = view;
  if (view.status !== "playing") return [say(wording.say("after_ending"), "quiet")];
  const { options, shut, isTalking } = view;
  const entry = ({ number, label, leadsTo }: Option): string => `[${number}] ${label}${leadsTo ? ` (${leadsTo})` : ""}`;
  const ways = options.filter(({ kind }) => kind === "exit").map(entry);
  const actions = options.filter(({ kind }) => kind !== "exit").map(entry);
  const barred = shut.map((direction) => `[-] ${wording.say("not_yet", { direction })}`);
  const lines = [
    ...rows(wording.say("heading_go"), [...ways, ...barred]),
    ...rows(wording.say(isTalking ? "heading_say" : "heading_do"), actions),
  ];
  return [say(""), ...(lines.length > 0 ? lines : [say(wording.say("no_options"), "quiet")])];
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
