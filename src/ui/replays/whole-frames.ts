// A long save from the library has brief frames, with words alone. This draws the rest of one when it is to be shown.
import { messageText } from "../../kit/message.ts";
import { frameOf } from "../../runs/recorded-run.ts";
import { type Frame, isBrief } from "../../runs/replays/frames.ts";
import type { Replay } from "../../runs/replays/replay-file.ts";
import { type Reply, Run } from "../../runs/run.ts";
import { faultOf } from "../../runs/storage/storage.ts";
import { loadGame } from "../../runs/stored-run.ts";
import { captureScreen } from "./capture-screen.ts";

/** A copy of the run is kept this often, so that a step back does not play it all again. */
const FRAMES_BETWEEN_COPIES = 250;

/** A run that has played the commands of every frame up to `index`. */
interface Position {
  readonly run: Run;
  index: number;
}

export class WholeFrames {
  private readonly drawn = new Map<number, Frame>();
  private readonly copies: Run[] = [];
  private position: Position | undefined;
  /** From this frame on, today's rules do not give what was recorded, so brief frames are shown as they are. */
  private firstMisfit = Number.POSITIVE_INFINITY;

  constructor(private readonly replay: Replay) {}

  at(index: number): Frame {
    const stored = this.replay.frames[index]!;
    if (!isBrief(stored) || index === 0 || index >= this.firstMisfit) return stored;
    if (!this.drawn.has(index)) this.drawn.set(index, this.draw(index) ?? stored);
    return this.drawn.get(index)!;
  }

  private draw(index: number): Frame | undefined {
    const position = this.positionBefore(index);
    if (!position) return undefined;
    const { run } = position;
    let reply: Reply | undefined;
    while (position.index < index) {
      const { command, json, aside } = this.replay.frames[++position.index]!;
      reply = aside ? undefined : run.send(command ?? "");
      if (reply && (run.turn !== json.turn || reply.messages.map(messageText).join() !== json.messages.join())) {
        this.firstMisfit = position.index;
        return undefined;
      }
      if (position.index % FRAMES_BETWEEN_COPIES === 0)
        this.copies[position.index / FRAMES_BETWEEN_COPIES] ??= run.copy();
    }
    return reply && frameOf(run, reply, captureScreen);
  }

  /** The latest point before a frame from which the run can be played on. There is none if the game cannot be made. */
  private positionBefore(index: number): Position | undefined {
    const { replay, copies, position } = this;
    if (copies.length === 0 && faultOf(() => copies.push(new Run(loadGame(replay, "").game, replay.metadata.seed)))) {
      this.firstMisfit = 0;
      return undefined;
    }
    const nearest = Math.min(copies.length - 1, Math.floor((index - 1) / FRAMES_BETWEEN_COPIES));
    const copiedAt = nearest * FRAMES_BETWEEN_COPIES;
    if (position && position.index < index && position.index >= copiedAt) return position;
    this.position = { run: copies[nearest]!.copy(), index: copiedAt };
    return this.position;
  }
}
