// What a text editor does to a file when it saves it. It ruins a dungeon, and can upset the course's own parser.
import { decodeCharacters, encodingOf, hasUtf8Mark } from "../../../kit/text-file.ts";
import type { CourseProblems } from "./course-problems.ts";

/** The sign that a file is a binary dungeon that has been saved as text, if it is one. */
export function signOfTextSave(bytes: Uint8Array): string | undefined {
  const start = decodeCharacters(bytes.subarray(0, 64));
  if (!/^RLG327(?!\s+(?:MONSTER|OBJECT))/i.test(start) || bytes.length < 64) return undefined;
  const encoding = encodingOf(bytes);
  if (encoding === "UTF-16") return "it is now in UTF-16";
  if (hasUtf8Mark(bytes)) return "it now starts with a byte-order mark";
  // A dungeon's bytes are never UTF-8 by chance, unless all of them are ASCII.
  if (encoding === "UTF-8" && bytes.some((byte) => byte > 127)) return "its bytes above 127 are now UTF-8 characters";
  if (!bytes.includes(0)) return "its zero bytes are gone";
  return /\?{30}/.test(start) && !bytes.includes(255) ? 'its bytes above 127 are now "?"' : undefined;
}

/** The course's parser compares the header with the file's first line, byte for byte, and loads nothing if it differs. */
export function checkEncoding(bytes: Uint8Array, problems: CourseProblems): void {
  const refuse = (line: number, fault: string, suggestion: string): void =>
    problems.minorViolation({ line }, `${fault}, which the course's parser cannot read`, suggestion);
  if (encodingOf(bytes) === "UTF-16") refuse(1, "the file is in UTF-16", "save it as UTF-8, with no byte-order mark");
  if (hasUtf8Mark(bytes))
    refuse(1, "the file starts with a byte-order mark", 'save it as "UTF-8", not "UTF-8 with BOM"');
  const text = decodeCharacters(bytes);
  const at = text.indexOf("\r");
  if (at < 0) return;
  const ending = text[at + 1] === "\n" ? "CRLF, as on Windows" : "CR";
  refuse(
    text.slice(0, at).split("\n").length,
    `lines end in ${ending}`,
    "save the file with LF line endings, or run dos2unix on it",
  );
}
