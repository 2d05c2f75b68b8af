// A wrong indent, dash or colon often upsets the parser only some lines later. This lists the small repairs that could
// explain an error, so that the one that works can be reported at its own line.
import { counted, quoted } from "./english.ts";
import { commonest } from "./numbers.ts";

export interface Repair {
  /** The line at fault, counted from 1. */
  readonly line: number;
  readonly message: string;
  readonly suggestion: string;
  /** The mended lines, by index. */
  readonly changes: ReadonlyMap<number, string>;
}

/** A line that is neither blank nor a comment. */
interface Line {
  readonly index: number;
  readonly text: string;
  readonly indent: number;
  /** The column after the dash of a list's item, and otherwise the indent. */
  readonly column: number;
  /** It starts with a key or a dash, so it is not the rest of a text. */
  readonly isEntry: boolean;
  /** It has no value of its own, so the lines below may be its children. */
  readonly isOpen: boolean;
}

/** How many lines on each side of a suspect are read to try a repair. */
const CONTEXT = 3;
const MOST_SUSPECTS = 16;
/** In characters. Trying every repair on more would take seconds. */
const LONGEST_EXCERPT = 30_000;

export function applyRepair(lines: readonly string[], { changes }: Repair): string[] {
  return lines.map((line, index) => (line && changes.get(index)) || line);
}

/**
 * The repairs worth trying for an error on a line, likeliest first. The `excerpt` is the file with the lines that have
 * no bearing on them left blank, so that each try is quick however long the file is.
 */
export function repairsFor(texts: readonly string[], errorLine: number): { repairs: Repair[]; excerpt: string[] } {
  const lines = outline(texts);
  const at = lines.findLastIndex(({ index }) => index < errorLine);
  if (at < 0) return { repairs: [], excerpt: [] };
  const suspects = suspectsFor(lines, at);

  // Of two lines that disagree, the one at fault is the one whose indent is unusual, and would become usual.
  const isUsual = usualIndents(lines);
  const moves = suspects
    .flatMap((suspect) =>
      indentsFor(lines, suspect).map((indent) => ({ suspect, indent, usual: isUsual(suspect, indent) })),
    )
    .sort(
      (a, b) =>
        Number(isUsual(a.suspect, lines[a.suspect]!.indent)) - Number(isUsual(b.suspect, lines[b.suspect]!.indent)),
    );
  const alone = (usual: boolean): Repair[] =>
    moves.filter((move) => move.usual === usual).map(({ suspect, indent }) => moved([lines[suspect]!], indent));
  const repairs = [
    ...suspects.flatMap((suspect) => colonRepairs(lines[suspect]!)),
    ...alone(true),
    ...suspects.flatMap((suspect) => dashRepairs(lines[suspect]!)),
    ...alone(false),
    ...moves.flatMap(({ suspect, indent }) => {
      const block = blockAt(lines, suspect);
      return block.length > 1 ? moved(block, indent) : [];
    }),
  ];
  const kept = linesAround(lines, suspects);
  const excerpt = texts.map((text, index) => (kept.has(index) ? text : ""));
  return { repairs: excerpt.join("\n").length > LONGEST_EXCERPT ? [] : repairs, excerpt };
}

function outline(texts: readonly string[]): Line[] {
  return texts.flatMap((text, index) => {
    const indent = text.search(/\S/);
    if (indent < 0 || text[indent] === "#") return [];
    const column = /^ *(?:- +)?/.exec(text)![0].length;
    const isEntry = column > indent || /^[^:]{1,200}:(?: |$)/.test(text);
    return [{ index, text, indent, column, isEntry, isOpen: /(?::|^ *-)(?: +&\S+)?(?: +#.*| *)$/.test(text) }];
  });
}

function isItem({ column, indent }: Line): boolean {
  return column > indent;
}

function startsText({ text }: Line): boolean {
  return /[|>][-+]? *$/.test(text);
}

/** Makes a test of whether an indent would set a line in from its parent by the step that is commonest in the file. */
function usualIndents(lines: readonly Line[]): (at: number, indent: number) => boolean {
  const steps = (ofItems: boolean): number[] =>
    lines.flatMap((line, at) =>
      lines[at - 1]?.isOpen && isItem(line) === ofItems ? line.indent - lines[at - 1]!.column : [],
    );
  const fieldStep = commonest(steps(false)) ?? 2;
  // Lists are taken to be set in as fields are, unless several say otherwise.
  const itemStep = commonest([fieldStep, ...steps(true)]);
  return (at, indent) => {
    const line = { ...lines[at]!, indent, column: lines[at]!.column - lines[at]!.indent + indent };
    const parent = enclosing(lines, at - 1)
      .map((each) => lines[each]!)
      .find((above) => (above.isOpen || isItem(above) || startsText(above)) && encloses(above, line));
    if (!parent) return indent === 0;
    if (isItem(line)) return indent - parent.column === itemStep;
    return indent - parent.column === fieldStep || (isItem(parent) && indent === parent.column);
  };
}

/** A list may have the same indent as its key. */
function encloses(outer: Line, inner: Line): boolean {
  return outer.indent < inner.indent || (outer.indent === inner.indent && isItem(inner) && !isItem(outer));
}

/** Going up or down from a line, the positions of those that are indented no further than any passed so far. */
function outwards(lines: readonly Line[], from: number, step: 1 | -1): number[] {
  const found: number[] = [];
  for (let at = from; lines[at]; at += step) {
    if (found.length === 0 || lines[at]!.indent <= lines[found.at(-1)!]!.indent) found.push(at);
  }
  return found;
}

/** The position of a line, and of each that it lies inside, innermost first. */
function enclosing(lines: readonly Line[], at: number): number[] {
  return outwards(lines, at, -1).filter(
    (each, order, all) => order === 0 || encloses(lines[each]!, lines[all[order - 1]!]!),
  );
}

/** The error's own line, the next, keys above that have lost their children, and the first and last at each indent. */
function suspectsFor(lines: readonly Line[], at: number): number[] {
  const above = outwards(lines, at - 1, -1);
  const indentAt = (order: number): number | undefined => lines[above[order] ?? -1]?.indent;
  const ends = above.filter(
    (_, order) => indentAt(order - 1) !== indentAt(order + 1) || indentAt(order - 1) === undefined,
  );
  const childless = above.filter((each) => lines[each]!.isOpen && lines[each + 1]!.indent <= lines[each]!.indent);
  return [...new Set([at, at + 1, ...childless, ...ends])].filter((each) => lines[each]).slice(0, MOST_SUSPECTS);
}

/** The indents at which a line would be a sibling of one above it, or the first child of the last. */
function indentsFor(lines: readonly Line[], at: number): number[] {
  const [line, previous] = [lines[at]!, lines[at - 1]];
  if (!previous) return line.indent > 0 ? [0] : [];
  const below = outwards(lines, at + 1, 1).map((each) => lines[each]!.indent);
  const asChild = [...below.filter((indent) => indent > previous.column), previous.column + 2];
  const asSibling = enclosing(lines, at - 1)
    .map((each) => lines[each]!)
    .flatMap(({ isEntry, column, indent }) => (isEntry ? [column, indent] : []));
  const asText = previous.isEntry ? [] : [previous.indent];
  const asEntry = previous.isOpen ? [...asChild, ...asSibling] : asSibling;
  const indents = startsText(previous) ? asChild : line.isEntry ? asEntry : asText;
  return [...new Set(indents)].filter((indent) => indent !== line.indent);
}

/** A line, with those below it that are indented further. */
function blockAt(lines: readonly Line[], at: number): Line[] {
  const end = lines.findIndex(({ indent }, each) => each > at && indent <= lines[at]!.indent);
  return lines.slice(at, end < 0 ? undefined : end);
}

function moved(block: readonly Line[], indent: number): Repair {
  const first = block[0]!;
  const shift = indent - first.indent;
  const distance = `${counted(Math.abs(shift), "space")} to the ${shift > 0 ? "right" : "left"}`;
  return {
    line: first.index + 1,
    message: `this line is indented too ${shift > 0 ? "little" : "far"}`,
    suggestion: `move it${block.length > 1 ? ", and the lines under it," : ""} ${distance}`,
    changes: new Map(block.map((line) => [line.index, " ".repeat(line.indent + shift) + line.text.trimStart()])),
  };
}

/** A key that has lost its colon, or the space after it. */
function colonRepairs({ index, text, column }: Line): Repair[] {
  const [key, colon] = /^[\w-]+(?:(:)(?=\S)|(?= |$))/.exec(text.slice(column)) ?? [];
  if (key === undefined) return [];
  const mended = `${key.replace(":", "")}: `;
  return [
    {
      line: index + 1,
      message: colon ? "there is no space after the colon" : `there is no colon after ${quoted(key)}`,
      suggestion: `write ${quoted(mended)}`,
      changes: new Map([[index, text.slice(0, column) + mended + text.slice(column + key.length)]]),
    },
  ];
}

/** A dash that is missing or stray may or may not have moved the rest of its line along. */
function dashRepairs(line: Line): Repair[] {
  const { index, text, indent, column } = line;
  const repair = (message: string, suggestion: string, at: number, mended: string): Repair => ({
    line: index + 1,
    message,
    suggestion,
    changes: new Map([[index, " ".repeat(at) + mended]]),
  });
  const rest = text.slice(column);
  if (isItem(line)) {
    return [indent, column].map((at) =>
      repair(
        "this line has a dash, but is not in a list",
        `remove it, and indent the line by ${counted(at, "space")}`,
        at,
        rest,
      ),
    );
  }
  if (rest.startsWith("-"))
    return [repair("there is no space after the dash", "add one", indent, `- ${rest.slice(1)}`)];
  return [indent - 2, indent]
    .filter((at) => at >= 0)
    .map((at) =>
      repair("this item of a list has no dash", `start it with "- ", after ${counted(at, "space")}`, at, `- ${rest}`),
    );
}

/** The indexes of the lines near the suspects, with all that those need to be YAML: their parents, and their values. */
function linesAround(lines: readonly Line[], suspects: readonly number[]): Set<number> {
  const wanted = new Set<number>();
  for (const suspect of suspects) {
    const first = Math.max(0, suspect - CONTEXT);
    for (const parent of enclosing(lines, first)) wanted.add(parent);
    for (let at = first; at <= suspect + CONTEXT; at++) wanted.add(at);
  }
  const kept = new Set<number>();
  for (const [at, line] of lines.entries()) {
    const previous = lines[at - 1];
    const goesOn =
      previous !== undefined &&
      kept.has(previous.index) &&
      (previous.isOpen || line.indent > previous.indent || !line.isEntry || previous.text.endsWith(","));
    if (goesOn || wanted.has(at)) kept.add(line.index);
  }
  return kept;
}
