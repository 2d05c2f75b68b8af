import type { Message } from "../kit/message.ts";

/** The message with words in place of the symbols that a screen reader would spell out or skip. */
export function forScreenReader(message: Message): Message {
  if (message.tone === "picture") return message;
  const text = message.text
    .replace(/^\*\*\* (.+) \*\*\*$/, "$1.")
    .replace(/(?<=\d) → (?=[-\d])/g, " becomes ")
    .replace(/(?<=^| )\[-\] /g, "");
  return { ...message, text };
}
