import { type Message, messageText, type Tone } from "../../kit/message.ts";
import { sum } from "../../kit/numbers.ts";
import { columns, wrap } from "../../kit/text.ts";
import type { Ink } from "./theme.ts";

export interface Style {
  readonly ink?: Ink;
  /** The background. If it is left out, whatever is behind shows through. */
  readonly background?: Ink;
  readonly bold?: boolean;
}

export interface Span extends Style {
  readonly text: string;
}

/** One row of styled text. */
export type Line = readonly Span[];

export function span(text: string, ink: Ink = "text", bold = false): Span {
  return { text, ink, bold };
}

export function lineWidth(line: Line): number {
  return sum(line.map((part) => columns(part.text)));
}

export function paragraph(text: string, width: number, ink: Ink = "text"): Line[] {
  return wrap(text, width).map((row) => [span(row, ink)]);
}

export const TONE_STYLES: Readonly<Record<Tone, Style>> = {
  plain: { ink: "text" },
  picture: { ink: "text" },
  quiet: { ink: "dim" },
  good: { ink: "good" },
  warning: { ink: "warning" },
  bad: { ink: "bad" },
  heading: { ink: "accent", bold: true },
};

/** A message wrapped to `width`. A row of a text map (tone "picture") is never wrapped. */
export function messageRows(message: Message, width: number): string[] {
  return message.tone === "picture" ? [message.text] : wrap(messageText(message), width);
}

export function messageLines(messages: readonly Message[], width: number): Line[] {
  return messages.flatMap((message) =>
    messageRows(message, width).map((text) => [{ text, ...TONE_STYLES[message.tone] }]),
  );
}

/** Styles text such as "[Enter] choose", with each bracketed key in the accent colour. */
export function hints(text: string, ink: Ink = "dim"): Line {
  return text.split(/\[(.+?)\]/).map((part, index) => span(part, index % 2 === 1 ? "accent" : ink));
}
