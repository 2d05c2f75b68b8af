// The envelope of saves and replays. It is ASCII text, so that it survives any disk, browser, editor or mail:
//
//   undercroft save 2
//   1f0c22d9 about {"game":"maze",...}
//   8b7741e0 state [...]
//   52e3a90b end
//
// After the heading, each line is a checksum, a tag and JSON. A checksum covers its line and all those before it, and
// the last line is always `end`, so a change, a lost line or a cut at any byte shows. More lines can take the place of
// the `end` line without the rest being written again.
import CRC32 from "crc-32";

export type Entry = readonly [tag: string, json: string];

/** Far more than any file has. One with more is read as if it were cut short here. */
const MOST_LINES = 10_000;

export function checksum(text: string, earlier = "0"): string {
  return (CRC32.bstr(text, Number.parseInt(earlier, 16) | 0) >>> 0).toString(16).padStart(8, "0");
}

export function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** The same JSON, with every character that is not printable ASCII escaped. */
export function asciiJson(json: string): string {
  return json.replace(/[^ -~]/g, unicodeEscape);
}

/** Text that ends with the `end` line. `sum` is the checksum that a further entry follows from. */
export interface LogText {
  readonly text: string;
  readonly sum: string;
}

export function endLine(sum: string): string {
  return `${checksum("end", sum)} end`;
}

export function writeEntries(entries: readonly Entry[], earlier: string): LogText {
  let [text, sum] = ["", earlier];
  for (const [tag, json] of entries) {
    const body = `${tag} ${asciiJson(json)}`;
    sum = checksum(body, sum);
    text += `${sum} ${body}\n`;
  }
  return { text: text + endLine(sum), sum };
}

export function writeLog(kind: string, version: number, entries: readonly Entry[]): LogText {
  const heading = `undercroft ${kind} ${version}`;
  const { text, sum } = writeEntries(entries, checksum(heading));
  return { text: `${heading}\n${text}`, sum };
}

export interface ChecksummedLog {
  readonly kind: string;
  readonly version: number;
  /** Those that come before any damage. */
  readonly entries: readonly Entry[];
  /** The line at which the damage starts, if there is any. */
  readonly damagedAt: number | undefined;
}

/** Gives nothing for a text that does not start with a heading. */
export function readLog(text: string): ChecksummedLog | undefined {
  const [heading = "", ...lines] = text
    .trim()
    .split(/\r\n?|\n/, MOST_LINES)
    .map((line) => line.trim());
  const [, kind, version] = /^undercroft (\w+) (\d+)$/.exec(heading) ?? [];
  if (!kind) return undefined;
  const entries: Entry[] = [];
  const found = (damagedAt?: number): ChecksummedLog => ({ kind, version: Number(version), entries, damagedAt });
  let sum = checksum(heading);
  for (const [index, line] of lines.entries()) {
    if (line === "") continue;
    if (line === endLine(sum)) return index === lines.length - 1 ? found() : found(index + 3);
    const body = line.slice(sum.length + 1);
    sum = checksum(body, sum);
    // The checksum sees only the low byte of each character.
    if (!line.startsWith(`${sum} `) || /[^ -~]/.test(body)) return found(index + 2);
    const space = body.indexOf(" ");
    entries.push([body.slice(0, space), body.slice(space + 1)]);
  }
  return found(lines.length + 1);
}

export function tagged({ entries }: ChecksummedLog, wanted: string): string[] {
  return entries.flatMap(([tag, json]) => (tag === wanted ? json : []));
}
