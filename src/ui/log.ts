import { appendMerging, type Message, messageText, say } from "../kit/message.ts";
import { columns, wrap } from "../kit/text.ts";
import { Page } from "./boxes/page.ts";
import { type Line, lineWidth, type Span, span, TONE_STYLES } from "./drawing/styled.ts";

const MOST_KEPT = 2000;

export const UNBOUND_KEY = say("That key does nothing. Press Enter for a menu of commands.", "quiet");

/** Everything that the game has said, and which of those messages are new to the player. */
export class MessageLog {
  readonly messages: Message[];
  private firstFresh: number;
  private shown = false;

  /** `earlier` holds messages from before the run was resumed, which are never shown as new. */
  constructor(earlier: readonly Message[] = []) {
    this.messages = [...earlier];
    this.firstFresh = earlier.length;
  }

  /** Adds what one command said. Earlier messages stay new until they have been on screen. */
  add(messages: readonly Message[]): void {
    if (this.shown) this.firstFresh = this.messages.length;
    this.shown = false;
    for (const message of messages) {
      appendMerging(this.messages, message);
      this.firstFresh = Math.min(this.firstFresh, this.messages.length - 1);
    }
    const dropped = Math.min(this.firstFresh, this.messages.length - MOST_KEPT);
    if (dropped > 0) {
      this.messages.splice(0, dropped);
      this.firstFresh -= dropped;
    }
  }

  /** Marks the new messages as shown, and returns the index of the first of them. */
  read(): number {
    this.shown = true;
    return this.firstFresh;
  }

  /** All the new messages, however many rows they take, below enough older ones to fill `rows`. */
  show(width: number, rows: number): Line[] {
    const fresh = this.messages.slice(this.read());
    const apart = fresh.flatMap((message) => flow([message], width));
    const newLines = apart.length <= rows ? apart : flow(fresh, width);
    const spare = rows - newLines.length;
    if (spare <= 0) return newLines;
    const older = this.messages
      .slice(Math.max(0, this.firstFresh - spare), this.firstFresh)
      .map((message) => flow([{ ...message, tone: "quiet" }], width));
    // Older messages are dropped whole, because the last rows of one would make no sense alone.
    while (older.flat().length > spare) older.shift();
    return [...older.flat(), ...newLines];
  }
}

/** Runs messages together on a row where they fit whole. */
function flow(messages: readonly Message[], width: number): Line[] {
  const lines: Span[][] = [];
  for (const message of messages) {
    const text = messageText(message);
    const style = TONE_STYLES[message.tone];
    const last = lines.at(-1);
    if (last && lineWidth(last) + 1 + columns(text) <= width) last.push(span(" "), { text, ...style });
    else for (const row of wrap(text, width)) lines.push([{ text: row, ...style }]);
  }
  return lines;
}

export function historyPage(log: MessageLog): Page {
  return new Page({ title: "Past messages", text: log.messages, startAtEnd: true });
}
