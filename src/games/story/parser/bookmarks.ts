import type { BookmarkRequest } from "../../../kit/game.ts";
import type { Examinable } from "../content/model.ts";
import { nounOf } from "../words/wording.ts";
import { matchAuthored } from "./authored.ts";
import { FIT } from "./phrases.ts";
import type { Scope } from "./scope.ts";
import type { Words } from "./words.ts";

/** The first that fits is taken. "load" takes no name, since a cannon or a cart may be loaded too. */
const FORMS: readonly (readonly [BookmarkRequest["action"], RegExp])[] = [
  ["save", /^save(?: (?:game|story))?(?: as| to| from)?(?: (.+))?$/],
  ["restore", /^restore(?: (?:game|story))?(?: as| to| from)?(?: (.+))?$/],
  ["restore", /^load(?: game)?$/],
  ["list", /^(?:list |show )?(?:saves|saved games)$/],
  ["delete", /^(?:delete|erase) save(?: (.+))?$/],
];

/** Reads a command about saves. An author's own phrase, such as "save the cat", takes priority. */
export function bookmarkIn(scope: Scope, words: Words): BookmarkRequest | undefined {
  const text = words.join(" ");
  const [action, form] = FORMS.find(([, each]) => each.test(text)) ?? [];
  if (!action || (action === "save" && namesSomebody(scope, words.slice(1)))) return undefined;
  if ((matchAuthored(scope, scope.vocabulary.sentenceOf(words))?.fit ?? FIT.none) >= FIT.synonym) return undefined;
  return { action, name: form?.exec(text)?.[1] ?? "" };
}

/** "save Gerald" is about Gerald, wherever he is. "save as Gerald" is about the game. */
function namesSomebody({ lexicon }: Scope, words: Words): boolean {
  if (words.length === 0 || /^(?:game|story)$/.test(words[0]!)) return false;
  const isSomebody = (each: Examinable): boolean => "person" in each || nounOf(each).proper!;
  return lexicon.named(words, (each) => isSomebody(each) && lexicon.isNameOf(words, each)).length > 0;
}

/** As `bookmarkIn`, but a name of nothing but punctuation, which makes no word, is still taken to be a name. */
export function bookmarkInLine(scope: Scope, line: string): BookmarkRequest | undefined {
  const request = bookmarkIn(scope, scope.vocabulary.wordsOf(line));
  if (request?.name !== "") return request;
  return { ...request, name: /\s([^\p{L}\s]+)$/u.exec(line.trim())?.[1] ?? "" };
}
