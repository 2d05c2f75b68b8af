// biome-ignore-all lint/suspicious/noControlCharactersInRegex: escape sequences are this file's subject
import type { Key } from "../ui/keys/keys.ts";

const ESC = "\x1b";
const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;

/** How long to wait for the rest of a sequence, in milliseconds. Only a lone Escape is something a player waits on. */
const TIMEOUTS = { escape: 50, sequence: 500, paste: 2000 } as const;
const LONGEST_SEQUENCE = 4096;

/** By final letter, after `ESC [` or `ESC O`. */
const LETTER_KEYS: Readonly<Record<string, Key>> = {
  A: "Up",
  B: "Down",
  C: "Right",
  D: "Left",
  E: "Centre",
  G: "Centre",
  F: "End",
  H: "Home",
  P: "F1",
};

/** By number, in `ESC [ n ~`. */
const NUMBERED_KEYS: Readonly<Record<string, Key>> = {
  1: "Home",
  3: "Delete",
  4: "End",
  5: "PageUp",
  6: "PageDown",
  7: "Home",
  8: "End",
  11: "F1",
};

/** Sequences that follow neither pattern, without their `ESC`. */
const OTHER_SEQUENCES: ReadonlyMap<string, Key> = new Map([
  // The application keypad.
  ...Array.from("pqrstuvwxy", (letter, digit): [string, Key] => [`O${letter}`, String(digit)]),
  ...Array.from("jklmno", (letter, index): [string, Key] => [`O${letter}`, "*+,-./"[index]!]),
  ["OM", "Enter"],
  // The Linux console.
  ["[[A", "F1"],
  // rxvt.
  ["[a", "Shift+Up"],
  ["[b", "Shift+Down"],
  ["[c", "Shift+Right"],
  ["[d", "Shift+Left"],
  ["[Z", "Shift+Tab"],
]);

const CONTROL_KEYS: Readonly<Record<string, Key>> = {
  "\r": "Enter",
  "\n": "Enter",
  "\t": "Tab",
  "\b": "Backspace",
  "\x7f": "Backspace",
};

/** The console's function keys, an old mouse report, CSI (which rxvt may end with `$`), SS3, and terminal replies. */
const WHOLE =
  /^\x1b(?:\[\[[A-Z]|\[M[^\x1b]{3}|\[\d+\$(?!y)|\[(?![[M])[0-?]*[ -/]*[@-~]|O[\d;]*[@-~]|[\]P_^][^\x07\x1b]*(?:\x07|\x1b\\))/;
const ANY_WHOLE = new RegExp(WHOLE.source.slice(1), "g");
const STARTED = /^\x1b(?:\[\[|\[M[^\x1b]{0,2}|\[[0-?]*[ -/]*|O[\d;]*|[\]P_^][\d>!+$=G][^\x07\x1b]*\x1b?|[\]P_^])?$/;
/** Alt with a key that types something, or with Enter, Tab or Backspace. No command has such a key. */
const WITH_ALT = /^\x1b[\P{Cc}\r\t\x7f]/u;
const ANY_WITH_ALT = new RegExp(WITH_ALT.source.slice(1), "gu");
const BROKEN = /^\x1b(?:\[[0-?]*[ -/]*|O[\d;]*)/;

/** Turns what a terminal sends into keys. A sequence may be split across reads; an unknown one is dropped whole. */
export class KeyDecoder {
  private pending = "";
  private pasting = false;

  feed(input: string): Key[] {
    this.pending += input;
    const keys: Key[] = [];
    while (this.pending !== "") {
      const used = this.pasting ? this.skipPasted() : this.readKey(keys);
      if (used === 0) break;
      this.pending = this.pending.slice(used);
    }
    if (this.pending.length > LONGEST_SEQUENCE) this.pending = "";
    return keys;
  }

  /** How long to wait before calling `flush`, if a sequence is unfinished. */
  get timeout(): number | undefined {
    if (this.pasting) return TIMEOUTS.paste;
    if (this.pending === "") return undefined;
    return /^\x1b[\]P_^]?$/.test(this.pending) ? TIMEOUTS.escape : TIMEOUTS.sequence;
  }

  /** Decodes or drops an unfinished sequence, once no more input has come. */
  flush(): Key[] {
    const { pending, pasting } = this;
    this.pending = "";
    this.pasting = false;
    if (pasting) return [];
    // With no mouse report after it, this is the SCO console's F1.
    if (pending === `${ESC}[M`) return ["F1"];
    return pending === ESC ? ["Escape"] : [];
  }

  /** Pasted text is never run as keys. */
  private skipPasted(): number {
    const end = this.pending.indexOf(PASTE_END);
    if (end < 0) return Math.max(0, this.pending.length - PASTE_END.length);
    this.pasting = false;
    return end + PASTE_END.length;
  }

  /** Returns how much of the pending input it used, or 0 to wait for more. */
  private readKey(keys: Key[]): number {
    if (!this.pending.startsWith(ESC)) {
      const character = String.fromCodePoint(this.pending.codePointAt(0)!);
      const key = keyOfCharacter(character);
      if (key) keys.push(key);
      return this.pending.startsWith("\r\n") ? 2 : character.length;
    }
    const sequence = WHOLE.exec(this.pending)?.[0];
    if (sequence) {
      this.pasting = sequence === PASTE_START;
      const key = keyOfSequence(sequence.slice(1));
      if (key) keys.push(key);
      return sequence.length;
    }
    if (STARTED.test(this.pending)) return 0;
    const dropped = (BROKEN.exec(this.pending) ?? WITH_ALT.exec(this.pending))?.[0];
    if (!dropped) keys.push("Escape");
    return dropped?.length ?? 1;
  }
}

/** What a key of the application keypad types, for line play, which does its own decoding of other keys. */
export function keypadText(sequence: string): string | undefined {
  const key = sequence.startsWith(`${ESC}O`) ? OTHER_SEQUENCES.get(sequence.slice(1)) : undefined;
  return key === "Enter" ? "\n" : key;
}

/** A line that the terminal itself edited, with the keypad's keys as their text and other sequences dropped whole. */
export function withoutSequences(line: string): string {
  return line.replace(ANY_WHOLE, (sequence) => keypadText(sequence) ?? "").replace(ANY_WITH_ALT, "");
}

function keyOfCharacter(character: string): Key | undefined {
  if (!/\p{Cc}/u.test(character)) return character;
  const code = character.charCodeAt(0);
  return CONTROL_KEYS[character] ?? (code < 32 ? `Ctrl+${String.fromCharCode(code + 64)}` : undefined);
}

function keyOfSequence(sequence: string): Key | undefined {
  const [, column, row] = /^\[<0;(\d+);(\d+)M$/.exec(sequence) ?? [];
  if (column) return `Click ${Number(column) - 1},${Number(row) - 1}`;
  const parts = /^[[O](\d*)(?:;(\d+))?([A-Z~])$/.exec(sequence);
  if (OTHER_SEQUENCES.has(sequence) || !parts) return OTHER_SEQUENCES.get(sequence);
  const [, number = "", modifiers = "1", final = ""] = parts;
  const key = final === "~" ? NUMBERED_KEYS[number] : number === "" || number === "1" ? LETTER_KEYS[final] : undefined;
  if (key === undefined) return undefined;
  return modifiers === "1" ? key : modifiers === "2" ? `Shift+${key}` : undefined;
}
