// What the cursor is on: the field, to explain it, and the entry, to try it out.
import { type FieldHelp, fieldHelp } from "../../../kit/schema-help.ts";
import { SCHEMAS } from "./schemas.ts";
import { BLANK, cursorAtBlank, yamlCursor } from "./yaml-cursor.ts";

export interface Entry {
  /** Such as "monsters" or "rooms". */
  readonly section: string;
  /** In a description file, which has no ids, this is its name. */
  readonly id: string;
}

export interface CursorHelp {
  readonly field?: FieldHelp | undefined;
  readonly entry?: Entry | undefined;
}

function descriptionAt(text: string, lineEnd: number): Entry | undefined {
  const begin = [...text.slice(0, lineEnd).matchAll(/^[ \t]*BEGIN[ \t]+(MONSTER|OBJECT)/gim)].at(-1);
  const name = begin && /^[ \t]*NAME[ \t]+(.+)/im.exec(text.slice(begin.index))?.[1];
  return name ? { section: `${begin[1]!.toLowerCase()}s`, id: name.trim() } : undefined;
}

export function cursorHelp(text: string, position: number, kind: string): CursorHelp {
  const lineStart = position === 0 ? 0 : text.lastIndexOf("\n", position - 1) + 1;
  const line = /^.*/.exec(text.slice(lineStart))![0];
  if (!Object.hasOwn(SCHEMAS, kind)) return { entry: descriptionAt(text, lineStart + line.length) };
  // In a line's indent, the cursor counts as on its first word.
  const wordStart = lineStart + /^[\s-]*/.exec(line)![0].length;
  const cursor = /^[\s-]*[\w-]*$/.test(line)
    ? cursorAtBlank(text, wordStart, lineStart + line.length)
    : yamlCursor(text, Math.max(position, wordStart));
  if (!cursor) return {};
  const [section, id] = cursor.path;
  return {
    field: fieldHelp(SCHEMAS[kind]!.schema, cursor.root, cursor.path),
    entry: typeof id === "string" && id !== BLANK ? { section: String(section), id } : undefined,
  };
}
