// Where a cursor is in YAML that is still being typed, and so may well have errors.
import { isMap, isNode, isScalar, isSeq, parseDocument } from "yaml";
import type { Path } from "../../../kit/yaml-file.ts";

/** Stands for the word that is being typed. It is a character that no author's file has. */
export const BLANK = "\ue000";

/** An entry that is longer than this is not read at each key press. */
const LONGEST_ENTRY = 100_000;

interface YamlCursor {
  /** The entry that the cursor is in, as it would be in the whole file. */
  readonly root: unknown;
  readonly path: Path;
  /** The cursor is in the last key of the path, and not in its value. */
  readonly isInKey: boolean;
}

/** As much as can be made of the text, with every word left as text. */
export function looseYaml(text: string): { node: unknown; root: unknown } | undefined {
  try {
    const document = parseDocument(text, { schema: "failsafe", uniqueKeys: false, logLevel: "silent" });
    return { node: document.contents, root: document.toJS() };
  } catch {
    // An alias is unknown or multiplies without end, or the nesting is too deep. The check reports those.
    return undefined;
  }
}

function indentOf(line: string): number {
  return /^\s*(?:#|$)/.test(line) ? Number.POSITIVE_INFINITY : line.search(/\S/);
}

/** Leaves out all but the section's heading and the one entry, so that the work is small and other errors do not matter. */
function entryAround(text: string, position: number): { text: string; position: number } {
  const lines = text.split("\n");
  const before = text.slice(0, position).split("\n");
  const row = before.length - 1;
  const heading = Math.max(
    0,
    lines.findLastIndex((line, index) => index <= row && /^[^\s#-]/.test(line)),
  );
  const entryIndent =
    lines
      .slice(heading + 1, row + 1)
      .map(indentOf)
      .find(Number.isFinite) ?? 0;
  const startsEntry = (line: string): boolean => indentOf(line) <= entryIndent && !/^\s*[\]}]/.test(line);
  const first = lines.findLastIndex((line, index) => index > heading && index <= row && startsEntry(line));
  const next = lines.findIndex((line, index) => index > row && startsEntry(line));
  const kept = [lines[heading]!, ...lines.slice(first < 0 ? heading + 1 : first, next < 0 ? undefined : next)];
  const rowKept = first < 0 ? row - heading : row - first + 1;
  const start = kept.slice(0, rowKept).reduce((length, line) => length + line.length + 1, 0);
  return { text: kept.join("\n"), position: start + before[row]!.length };
}

export function yamlCursor(wholeText: string, wholePosition: number): YamlCursor | undefined {
  const { text, position } = entryAround(wholeText, wholePosition);
  const yaml = text.length <= LONGEST_ENTRY ? looseYaml(text) : undefined;
  if (!yaml) return undefined;
  const hasBegun = (node: unknown): boolean => isNode(node) && node.range![0] <= position;
  const path: (string | number)[] = [];
  let { node } = yaml;
  while ((isMap(node) || isSeq(node)) && hasBegun(node)) {
    const isClosed = node.flow && /[\]}]/.test(text.charAt(node.range![1] - 1));
    if (isClosed && position >= node.range![1]) break;
    if (isSeq(node)) {
      const index = node.items.findLastIndex(hasBegun);
      if (index < 0) break;
      path.push(index);
      node = node.items[index];
      continue;
    }
    const pair = node.items.findLast(({ key }) => hasBegun(key));
    if (!pair || !isScalar(pair.key)) break;
    path.push(String(pair.key.value));
    if (position <= pair.key.range![1]) return { root: yaml.root, path, isInKey: true };
    node = pair.value;
  }
  return { root: yaml.root, path, isInKey: false };
}

/** The cursor as it would be with `BLANK` in place of the word from `from` to `to`. Alone on a line, that is a key. */
export function cursorAtBlank(text: string, from: number, to: number): YamlCursor | undefined {
  const lineStart = text.lastIndexOf("\n", from - 1) + 1;
  const isAlone =
    /^ *(?:- +)*$/.test(text.slice(from === 0 ? 0 : lineStart, from)) && /^ *(?:\n|$)/.test(text.slice(to, to + 200));
  return yamlCursor(`${text.slice(0, from)}${BLANK}${isAlone ? ":" : ""}${text.slice(to)}`, from);
}
