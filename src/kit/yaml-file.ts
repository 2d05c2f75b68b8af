// YAML as plain data that can still say which line a value came from.
import { type Document, isAlias, isMap, isScalar, isSeq, LineCounter, type Node, parseDocument } from "yaml";
import { quoted } from "./english.ts";
import { lowest } from "./numbers.ts";
import type { Place, Problems } from "./problems.ts";
import type { TextFile } from "./text-file.ts";
import { explainSyntaxError, YAML_LIMITS } from "./yaml-faults.ts";
import { type Report, typedValue, warnOfLostText } from "./yaml-typed-text.ts";

export type Path = readonly (string | number)[];

export interface YamlFile {
  /** Every key is a string, and no string holds a control character. */
  readonly value: unknown;
  /** The place of the key or item at `path`, or of the nearest one above it that exists. */
  placeOf(path: Path): Place;
}

interface ParsedYaml extends YamlFile {
  /** Where the value at `path` starts, which may be on a later line than its key. */
  placeOfValue(path: Path): Place;
}

/** Where a key or an item starts, and where its value does. */
type Offsets = Map<string, { readonly entry: number; readonly value: number }>;

/** Keys that have a special meaning on a JavaScript object. */
const RESERVED_KEYS = ["__proto__", "constructor", "prototype"];

/** `text` is as `strictYaml` leaves it. After a syntax error there is no file; after any other error there is. */
export function parseYaml({ name, text }: TextFile, problems: Problems): ParsedYaml | undefined {
  const lineCounter = new LineCounter();
  const placeAt = (offset: number): Place => ({ file: name, line: lineCounter.linePos(offset).line });
  // The library's own check for repeated keys takes quadratic time.
  const document = parseDocument(text, { lineCounter, prettyErrors: false, uniqueKeys: false, version: "1.2" });
  // Only the first syntax error is reported, since later ones are mostly caused by it.
  const syntaxError = lowest(document.errors, ({ pos }) => pos[0]);
  if (syntaxError) {
    const { offset, message, suggestion } = explainSyntaxError(text, syntaxError);
    problems.error(placeAt(offset), message, suggestion);
    return undefined;
  }

  warnOfLostText(document, text, (offset, message, suggestion) =>
    problems.warning(placeAt(offset), message, suggestion),
  );
  const flat = flatten(document, text, (offset, message, suggestion) =>
    problems.error(placeAt(offset), message, suggestion),
  );
  if (!flat) return undefined;
  const find = (path: Path, part: "entry" | "value"): Place => {
    const offset = flat.offsets.get(path.join("\n"))?.[part];
    return offset === undefined && path.length > 0 ? find(path.slice(0, -1), "entry") : placeAt(offset ?? 0);
  };
  return { value: flat.value, placeOf: (path) => find(path, "entry"), placeOfValue: (path) => find(path, "value") };
}

/** Builds the plain value, expanding aliases within the limits, and notes where each path starts. */
function flatten(document: Document, text: string, report: Report): { value: unknown; offsets: Offsets } | undefined {
  const offsets: Offsets = new Map();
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
    offsets.set(path.join("\n"), { entry: offset, value: startOf(node) ?? offset });
    if (isAlias(node)) {
      const anchored = anchors.get(node.source);
      if (anchored) return convert(anchored, path, offset);
      report(
        offset,
        `${quoted(`*${node.source}`)} is an alias with no anchor`,
        "put quotes round text that starts with *",
      );
      return `*${node.source}`;
    }
    if (!isScalar(node) && !isSeq(node) && !isMap(node)) return null;
    if (node.anchor) anchors.set(node.anchor, node);
    if (isScalar(node)) return typedValue(node, text);
    if (isSeq(node)) return node.items.map((item, index) => convert(item, [...path, index], startOf(item) ?? offset));

    const entries: Record<string, unknown> = {};
    for (const pair of node.items) {
      const at = startOf(pair.key) ?? offset;
      const key = isScalar(pair.key) ? String(typedValue(pair.key, text)) : undefined;
      if (key === undefined) report(at, "a key must be a word or a number", "put quotes round it");
      else if (RESERVED_KEYS.includes(key)) report(at, `${quoted(key)} cannot be a key`, "choose another name");
      else if (Object.hasOwn(entries, key)) report(at, `${quoted(key)} is given twice`, "remove or rename one");
      else entries[key] = convert(pair.value, [...path, key], at);
    }
    return entries;
  }

  const value = convert(document.contents, [], startOf(document.contents) ?? 0);
  return abandoned ? undefined : { value, offsets };
}

function startOf(node: unknown): number | undefined {
  return (node as Node | null)?.range?.[0];
}

/** The text without the mistakes that are forgiven: tab indents and a Markdown fence. Line numbers are kept. */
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
