// What every game's screen shows of its sitting: where it left off, and how its saving is going.
import { type Message, say } from "../kit/message.ts";
import type { GameSession } from "../runs/game-session.ts";
import type { Surface } from "./drawing/surface.ts";
import { MessageLog } from "./log.ts";

const UNSAVED = " Not saved ";

export function noticesOf(session: GameSession): Message[] {
  return session.takeNotices().map((notice) => say(notice, "warning"));
}

/** Starts with what was said before the run was last put down. */
export function logOf({ resumed, recent }: GameSession): MessageLog {
  return new MessageLog(resumed ? recent.flatMap(({ messages }) => messages) : []);
}

export function drawUnsaved(surface: Surface, { trouble }: GameSession): void {
  const mark = { text: UNSAVED, ink: "bright", background: "danger", bold: true } as const;
  if (trouble) surface.write(surface.width - UNSAVED.length, surface.height - 1, [mark]);
}
