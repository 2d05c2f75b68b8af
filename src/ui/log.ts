import { appendMerging, type Message, messageText, say } from "../kit/message.ts";
import { columns, wrap } from "../kit/text.ts";
import { Page } from "./boxes/page.ts";
import { type Line, lineWidth, type Span, span, TONE_STYLES } from "./drawing/styled.ts";

const MOST_KEPT = 2000;

export const UNBOUND_KEY = say("That key does nothing. Press Enter for a menu of commands.", "quiet");

/** Everything that the game has said, and how much of it is news. */
export class MessageLog {
  readonly messages: Message[];
  private firstFresh: number;
  private shown = false;

  /** `earlier` is old news from the start. */
  constructor(earlier: readonly Message[] = []) {
    this.messages = [...earlier];
    this.firstFresh = earlier.length;
  }

  /** Adds what one command said. Earlier news grows old only if it has been on screen. */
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

  /** Counts the news as seen, and gives the index of the first of it. */
  read(): number {
    this.shown = true;
    return this.firstFresh;
  }

  /** All the news, however many rows that takes, under enough older messages to fill `rows`. */
  show(width: number, rows: number): Line[] {
    const fresh = this.messages.slice(this.read());
    const apart = fresh.flatMap((message) => flow([message], width));
    const news = apart.length <= rows ? apart : flow(fresh, width);
    const spare = rows - news.length;
    if (spare <= 0) return news;
    const older = this.messages
      .slice(Math.max(0, this.firstFresh - spare), this.firstFresh)
      .map((message) => flow([{ ...message, tone: "quiet" }], width));
    // The tail of a sentence is only a distraction.
    while (older.flat().length > spare) older.shift();
    return [...older.flat(), ...news];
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
