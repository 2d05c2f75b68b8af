import { type BookmarkRequest, type Game, isRefusal, refuse, type Status } from "../kit/game.ts";
import { type Message, say } from "../kit/message.ts";
import { oneLine } from "../kit/text.ts";

export const LONGEST_COMMAND = 1000;

/** The game's answer to one command, or its opening words. */
export interface Reply<Event = unknown> {
  /** Missing from the opening. */
  readonly command?: string;
  readonly events: readonly Event[];
  readonly messages: readonly Message[];
  readonly refused?: string;
  readonly leaving?: boolean;
}

/** A typed line as the command that is played and stored: one printable line, in one Unicode form. */
export function commandIn(line: string): string {
  return oneLine(line.slice(0, LONGEST_COMMAND)).normalize("NFC");
}

export function refusal(command: string, reason: string): Reply<never> {
  return { command, events: [], messages: [say(reason, "warning")], refused: reason };
}

/** A game in progress. It keeps the state to itself: hosts send commands and read the view. */
export class Run<Event = unknown, View = unknown> {
  readonly opening: Reply<Event>;
  private readonly state: unknown;
  private currentView: View;
  /** What `rememberSituation` gave before the last command. */
  private before: unknown;
  /** The last command, if it was refused. */
  private refused: string | undefined;

  /** Given a state, it goes on from there, and has no opening words. */
  constructor(
    readonly game: Game<unknown, Event, View>,
    readonly seed: string,
    state?: unknown,
  ) {
    const start = state === undefined ? game.start(seed) : { state, events: [] };
    this.state = start.state;
    this.currentView = game.view(start.state);
    this.opening = { events: start.events, messages: game.narrate(start.events, this.currentView) };
  }

  get view(): View {
    return this.currentView;
  }

  get status(): Status {
    return this.game.status(this.state);
  }

  get turn(): number {
    return this.game.turn(this.state);
  }

  send(line: string): Reply<Event> {
    const typed = commandIn(line);
    const corrected = this.game.correct?.(this.state, typed, this.refused);
    const command = corrected === undefined ? typed : commandIn(corrected);
    this.before = this.game.rememberSituation?.(this.view);
    const outcome =
      line.length > LONGEST_COMMAND
        ? refuse(`That is too long for a command. The limit is ${LONGEST_COMMAND} characters.`)
        : this.game.play(this.state, command);
    this.refused = isRefusal(outcome) ? command : undefined;
    if (isRefusal(outcome)) return refusal(command, outcome.refused);
    this.currentView = this.game.view(this.state);
    return { command, messages: this.game.narrate(outcome.events, this.currentView), ...outcome };
  }

  /** A reply as line play gives it: its messages, then what a screen would have shown. */
  prose(reply: Reply<Event>): Message[] {
    if (reply.refused !== undefined || reply.leaving) return [...reply.messages];
    return [...reply.messages, ...this.game.describeSituation(reply.events, this.view, this.before)];
  }

  bookmarkIn(line: string): BookmarkRequest | undefined {
    return line.length > LONGEST_COMMAND ? undefined : this.game.bookmarkIn?.(this.state, commandIn(line));
  }

  /** A run at the same point, which can be played on without touching this one. */
  copy(): Run<Event, View> {
    return new Run(this.game, this.seed, structuredClone(this.state));
  }

  /** The state as text. The caller supplies the encoder, so that it never holds the state itself. */
  encoded(encode: (state: unknown) => string): string {
    return encode(this.state);
  }
}
