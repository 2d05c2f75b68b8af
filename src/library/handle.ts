import { messageText } from "../kit/message.ts";
import { type BriefAnswer, RecordedRun, type RecorderDeps } from "../runs/recorded-run.ts";
import { type Run, refusal } from "../runs/run.ts";
import { writeSave } from "../runs/saves/save-file.ts";
import { captureScreen } from "../ui/replays/capture-screen.ts";
import type { Answer, Game, Status } from "./api.ts";

export const RECORDER_DEPS: RecorderDeps = { now: () => new Date().toISOString(), captureScreen };

/** Left out of `commands()`: a bot has no use for them, and the first two run a story's solver. They can still be sent. */
const UNLISTED = ["hint", "rewind", "quit"];

const NO_BOOKMARKS = "The library keeps no saves of its own. Use copy(), or save() and load().";

/** Drawing a screen costs far more than playing a turn does, so a save draws no more than this many. */
const MOST_DRAWN = 2000;

/** A list of commands, the latest first, which copies of a game can share. */
interface SentCommands {
  readonly answer: BriefAnswer;
  readonly earlier: SentCommands | undefined;
}

/** Recording costs more than playing does, so it is put off until a save is asked for, and then caught up. */
interface Unrecorded {
  readonly reopen: () => RecordedRun;
  readonly sent: SentCommands | undefined;
}

/** What the library hands out. Its private fields keep the state from a bot that goes looking. */
export class Handle implements Game<string, object> {
  readonly #run: Run;
  #unrecorded: Unrecorded;
  #messages: readonly string[];
  #view: object | undefined;

  constructor(run: Run, messages: readonly string[], unrecorded: Unrecorded) {
    this.#run = run;
    this.#messages = messages;
    this.#unrecorded = unrecorded;
  }

  get name(): string {
    return this.#run.game.name;
  }

  get seed(): string {
    return this.#run.seed;
  }

  get turn(): number {
    return this.#run.turn;
  }

  get status(): Status {
    return this.#run.status;
  }

  get messages(): readonly string[] {
    return this.#messages;
  }

  get view(): object {
    // Through JSON, so that it is exactly what JSON play gives, and shares nothing with the game.
    this.#view ??= JSON.parse(JSON.stringify(this.#run.game.toJson(this.#run.view))) as object;
    return this.#view;
  }

  commands(): string[] {
    const run = this.#run;
    return run.game.commands(run.view).filter((command) => !UNLISTED.includes(command) && !run.bookmarkIn(command));
  }

  send(command: string): Answer {
    if (typeof command !== "string") {
      throw new TypeError(`a command is a string, such as "north", not ${typeof command}`);
    }
    const reply = this.#run.bookmarkIn(command) ? refusal(command, NO_BOOKMARKS) : this.#run.send(command);
    const { messages, refused } = reply;
    this.#messages = messages.map(messageText);
    if (refused !== undefined) return { messages: this.#messages, refused };
    const { reopen, sent } = this.#unrecorded;
    const answer = { command: reply.command!, messages, turn: this.turn, status: this.status };
    this.#unrecorded = { reopen, sent: { answer, earlier: sent } };
    this.#view = undefined;
    return { messages: this.#messages };
  }

  copy(): Handle {
    return new Handle(this.#run.copy(), this.#messages, this.#unrecorded);
  }

  save(): string {
    const answers: BriefAnswer[] = [];
    for (let { sent } = this.#unrecorded; sent; sent = sent.earlier) answers.push(sent.answer);
    answers.reverse();
    const recorded = this.#unrecorded.reopen();
    if (answers.length > MOST_DRAWN) recorded.skipTo(this.#run, answers);
    else for (const { command } of answers) recorded.send(command);
    const save = recorded.snapshot();
    this.#unrecorded = { reopen: () => RecordedRun.resume(save, "the save", RECORDER_DEPS), sent: undefined };
    return writeSave(save).text;
  }
}
