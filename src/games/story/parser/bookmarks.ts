import type { BookmarkRequest } from "../../../kit/game.ts";
import { matchAuthored } from "./authored.ts";
import { FIT } from "./phrases.ts";
import type { Scope } from "./scope.ts";
import { sentenceOf } from "./verbs.ts";
import type { Words } from "./words.ts";

/** "load" takes no name, since a cannon or a cart may be loaded too. */
const FORMS = /^(?:(save|restore)(?: (?:my )?(?:game|story))?(?: as| to| from)?(?: (.+))?|load(?: game)?)$/;

/** Reads a request to save or restore. An author's own phrase, such as "save the cat", takes priority. */
export function bookmarkIn(scope: Scope, words: Words): BookmarkRequest | undefined {
  const match = FORMS.exec(words.join(" "));
  if (!match || (matchAuthored(scope, sentenceOf(words))?.fit ?? FIT.none) >= FIT.synonym) return undefined;
  return { action: match[1] === "save" ? "save" : "restore", name: match[2] ?? "" };
}
