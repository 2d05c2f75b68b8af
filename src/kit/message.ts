/** A `picture` is one row of a drawing, which hosts must not wrap. */
export const TONES = ["plain", "quiet", "good", "warning", "bad", "heading", "picture"] as const;
export type Tone = (typeof TONES)[number];

export interface Message {
  readonly text: string;
  readonly tone: Tone;
  /** How often it happened, if more than once. */
  readonly times?: number;
}

export function say(text: string, tone: Tone = "plain"): Message {
  return { text, tone };
}

export function messageText({ text, times }: Message): string {
  return times === undefined ? text : `${text} (x${times})`;
}

/** Adds a message to a list, or counts it against the last one if that says the same. */
export function appendMerging(messages: Message[], message: Message): void {
  const last = messages.at(-1);
  if (last?.text === message.text && message.tone !== "picture") {
    messages[messages.length - 1] = { ...last, times: (last.times ?? 1) + (message.times ?? 1) };
  } else {
    messages.push(message);
  }
}
