import { messageText } from "../kit/message.ts";
import type { Reply, Run } from "./run.ts";

/** The object that JSON play prints for a reply. */
export function jsonFrame(run: Run, reply: Reply): Record<string, unknown> {
  return {
    turn: run.turn,
    status: run.status,
    messages: reply.messages.map(messageText),
    ...(reply.refused !== undefined && { refused: reply.refused }),
    view: run.game.publish(run.view),
  };
}
