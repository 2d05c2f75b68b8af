import { type Game, isRefusal, refuse, type Status } from "../kit/game.ts";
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

/** A game in progress. It keeps the state to itself: hosts send commands and read the view. */
export class Run<Event = unknown, View = unknown> {
  readonly opening: Reply<Event>;
  private readonly state: unknown;
  private readonly listeners: ((reply: Reply) => void)[] = [];
  private currentView: View;

  constructor(
    readonly game: Game<unknown, Event, View>,
    readonly seed: string,
  ) {
    const { state, events } = game.start(seed);
    this.state = state;
    this.currentView = game.view(state);
    this.opening = { events, messages: game.narrate(events, this.currentView) };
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
    const reply = this.answer(line);
    for (const listener of this.listeners) listener(reply);
    return reply;
  }

  /** Tells the listener of every later reply, before the host that asked for it. */
  listen(listener: (reply: Reply) => void): void {
    this.listeners.push(listener);
  }

  /** A reply as line play gives it: its messages, then what a screen would have shown. */
  prose(reply: Reply<Event>): Message[] {
    if (reply.refused !== undefined || reply.leaving) return [...reply.messages];
    return [...reply.messages, ...this.game.situation(reply.events, this.view)];
  }

  private answer(line: string): Reply<Event> {
    const command = oneLine(line.slice(0, LONGEST_COMMAND)).normalize("NFC");
    const outcome =
      line.length > LONGEST_COMMAND
        ? refuse(`That is too long for a command. The limit is ${LONGEST_COMMAND} characters.`)
        : this.game.play(this.state, command);
    if (isRefusal(outcome)) return { command, events: [], messages: [say(outcome.refused, "warning")], ...outcome };
    this.currentView = this.game.view(this.state);
    return { command, messages: this.game.narrate(outcome.events, this.currentView), ...outcome };
  }
}
