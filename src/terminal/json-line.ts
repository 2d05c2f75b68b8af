import { unicodeEscape } from "../runs/storage/checksummed-log.ts";

/** What `JSON.stringify` leaves as it is, although a terminal obeys it or a script may take it for a line's end. */
const CONTROLS = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** A value as one line of JSON, with every control character escaped. Every command prints JSON through this. */
export function jsonLine(value: unknown): string {
  return JSON.stringify(value).replace(CONTROLS, unicodeEscape);
}
