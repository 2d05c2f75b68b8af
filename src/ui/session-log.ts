// What every game's screen shows of its session: the messages from before it was resumed, and any failure to save.
import { type Message, say } from "../kit/message.ts";
import type { GameSession } from "../runs/game-session.ts";
import type { Surface } from "./drawing/surface.ts";
import { MessageLog } from "./log.ts";

const UNSAVED = " Not saved ";

export function noticesOf(session: GameSession): Message[] {
  return session.takeNotices().map((notice) => say(notice, "warning"));
}

/** A new log, which for a resumed run starts with the last messages before it was saved. */
export function logOf({ resumed, repeatsEnding, recent }: GameSession): MessageLog {
  const earlier = repeatsEnding ? recent.slice(0, -1) : recent;
  return new MessageLog(resumed ? earlier.flatMap(({ messages }) => messages) : []);
}

export function drawUnsaved(surface: Surface, { trouble }: GameSession): void {
  const mark = { text: UNSAVED, ink: "bright", background: "danger", bold: true } as const;
  if (trouble) surface.write(surface.width - UNSAVED.length, surface.height - 1, [mark]);
}
