// YAML as plain data that can still say which line a value came from.
import { type Document, isAlias, isMap, isScalar, isSeq, LineCounter, type Node, parseDocument } from "yaml";
import { quoted } from "./english.ts";
import type { Place, Problems } from "./problems.ts";
import { printable } from "./text.ts";
import type { TextFile } from "./text-file.ts";
import { checkBeforeParsing, explainSyntaxError, YAML_LIMITS } from "./yaml-faults.ts";

export type Path = readonly (string | number)[];

export interface YamlFile {
  /** Every key is a string, and no string holds a control character. */
  readonly value: unknown;
  /** The place of the key or item at `path`, or of the nearest one above it that exists. */
  placeOf(path: Path): Place;
}

/** Keys that have a special meaning on a JavaScript object. */
const RESERVED_KEYS = ["__proto__", "constructor", "prototype"];

export function readYaml(file: TextFile, problems: Problems): YamlFile | undefined {
  const errorsBefore = problems.errorCount;
  const text = strictYaml(file.text);
  checkBeforeParsing({ name: file.name, text }, problems);
  if (problems.errorCount > errorsBefore) return undefined;

  const lineCounter = new LineCounter();
  const placeAt = (offset: number): Place => ({ file: file.name, line: lineCounter.linePos(offset).line });
  // The library's own check for repeated keys takes quadratic time.
  const document = parseDocument(text, { lineCounter, prettyErrors: false, uniqueKeys: false, version: "1.2" });
  // Only the first syntax error is reported, since later ones are mostly caused by it.
  const [syntaxError] = document.errors;
  if (syntaxError) {
    const place = placeAt(syntaxError.pos[0]);
    const [what, suggestion] = explainSyntaxError(syntaxError);
    const mixesIndents = /^\t/m.test(file.text) && /^ /m.test(file.text);
    problems.error(
      place,
      what,
      mixesIndents ? "this file is indented with both tabs and spaces: use one or the other" : suggestion,
    );
    return undefined;
  }

  const { value, offsets } = flatten(document, (offset, message, suggestion) =>
    problems.error(placeAt(offset), message, suggestion),
  );
  if (problems.errorCount > errorsBefore) return undefined;
  const placeOf = (path: Path): Place => {
    const offset = offsets.get(path.join("\n"));
    return offset === undefined && path.length > 0 ? placeOf(path.slice(0, -1)) : placeAt(offset ?? 0);
  };
  return { value, placeOf };
}

type Report = (offset: number, message: string, suggestion: string) => void;

/** Builds the plain value, expanding aliases within the limits, and notes where each path starts. */
function flatten(document: Document, report: Report): { value: unknown; offsets: Map<string, number> } {
  const offsets = new Map<string, number>();
  const anchors = new Map<string, Node>();
  let size = 0;
  let abandoned = false;

  function abandon(offset: number, message: string): null {
    if (!abandoned) report(offset, message, "write the values out, and make sure no alias refers to itself");
    abandoned = true;
    return null;
  }

  function convert(node: unknown, path: Path, offset: number): unknown {
    size += isScalar(node) && typeof node.value === "string" ? node.value.length + 1 : 1;
    if (size > YAML_LIMITS.characters) return abandon(offset, "aliases make the file larger than the limit");
    if (path.length > YAML_LIMITS.depth) return abandon(offset, `values nest more than ${YAML_LIMITS.depth} deep`);
    if (abandoned) return null;
    offsets.set(path.join("\n"), offset);
    if (isAlias(node)) {
      const anchored = anchors.get(node.source);
      if (anchored) return convert(anchored, path, offset);
      report(
        offset,
        `${quoted(`*${node.source}`)} is an alias with no anchor`,
        "put quotes round text that starts with *",
      );
      return null;
    }
    if (!isScalar(node) && !isSeq(node) && !isMap(node)) return null;
    if (node.anchor) anchors.set(node.anchor, node);
    if (isScalar(node)) return typeof node.value === "string" ? printable(node.value) : node.value;
    if (isSeq(node)) return node.items.map((item, index) => convert(item, [...path, index], startOf(item) ?? offset));

    const entries: Record<string, unknown> = {};
    for (const pair of node.items) {
      const at = startOf(pair.key) ?? offset;
      const key = isScalar(pair.key) ? printable(String(pair.key.value)) : undefined;
      if (key === undefined) report(at, "a key must be a word or a number", "put quotes round it");
      else if (RESERVED_KEYS.includes(key)) report(at, `${quoted(key)} cannot be a key`, "choose another name");
      else if (Object.hasOwn(entries, key)) report(at, `${quoted(key)} is given twice`, "remove or rename one");
      else entries[key] = convert(pair.value, [...path, key], at);
    }
    return entries;
  }

  return { value: convert(document.contents, [], startOf(document.contents) ?? 0), offsets };
}

function startOf(node: unknown): number | undefined {
  return (node as Node | null)?.range?.[0];
}

/** The text without the mistakes that `readYaml` forgives: tab indents and a Markdown fence. Line numbers are kept. */
export function strictYaml(text: string): string {
  return withoutTabs(withoutFence(text));
}

/** An example copied from a page may bring its Markdown fence along. The lines stay, so that their numbers hold. */
function withoutFence(text: string): string {
  const opened = text.replace(/^(\s*)```\w*(?=\n)/, "$1");
  return opened === text ? text : opened.trimEnd().replace(/\n```$/, "\n");
}

/** YAML forbids tabs in indents. An editor that writes them leaves only runs of spaces that are shorter than a tab. */
function withoutTabs(text: string): string {
  const width = /^ {4}/m.test(text) ? 8 : /^ /m.test(text) ? 4 : 2;
  return text.replace(/^\t+/gm, (tabs) => " ".repeat(width * tabs.length));
}
