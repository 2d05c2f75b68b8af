import type { Status } from "../kit/game.ts";
import { messageText } from "../kit/message.ts";
import type { Reply, Run } from "./run.ts";

/** The object that JSON play prints for a reply. */
export interface JsonFrame {
  readonly turn: number;
  readonly status: Status;
  readonly messages: readonly string[];
  readonly refused?: string;
  readonly view: object;
}

export function jsonFrame(run: Run, reply: Reply): JsonFrame {
  return {
    turn: run.turn,
    status: run.status,
    messages: reply.messages.map(messageText),
    ...(reply.refused !== undefined && { refused: reply.refused }),
    view: run.game.toJson(run.view),
  };
}
