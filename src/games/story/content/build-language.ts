// Builds a story's own words and stock replies, and reports those that could not work.
import { counted, listed, quoted } from "../../../kit/english.ts";
import { PLACEHOLDER } from "../../../kit/host-texts.ts";
import { isEnglish, LONGEST_FORM } from "../parser/vocabulary.ts";
import { foldedWords } from "../parser/words.ts";
import { MESSAGE_IDS, MESSAGES, type MessageId } from "../words/messages.ts";
import type { Language, WordTable } from "./model.ts";
import type { References } from "./references.ts";

export function buildLanguage(refer: References): Language {
  const { data } = refer;
  const language: Language = {
    code: data.language ?? "en",
    messages: new Map(Object.entries(data.messages ?? {}).map(([id, text]) => [id, text.trimEnd()])),
    verbs: wordTable(refer, "verbs"),
    commands: wordTable(refer, "commands"),
    directions: wordTable(refer, "directions"),
    words: wordTable(refer, "words"),
  };
  for (const [id, text] of language.messages) reportPlaceholders(refer, id as MessageId, text);
  const missing = isEnglish(language) ? [] : MESSAGE_IDS.filter((id) => !language.messages.has(id));
  if (missing.length > 0) {
    const some = missing.slice(0, 8).join(", ") + (missing.length > 8 ? " and more" : "");
    const message = `the story has ${counted(missing.length, "stock reply", "stock replies")} still in English`;
    refer.problems.warning(refer.placeOf(["language"]), message, `under "messages", add ${some}`);
  }
  return language;
}

function wordTable(refer: References, key: "verbs" | "commands" | "directions" | "words"): WordTable {
  const entries = Object.entries(refer.data[key] ?? {});
  for (const [word, forms] of entries) {
    for (const form of forms) {
      const { length } = foldedWords(form);
      if (length === 0 || length > LONGEST_FORM)
        refer.error([key, word], `${quoted(form)} cannot stand for a word`, `use from 1 to ${LONGEST_FORM} words`);
    }
  }
  return new Map(entries.map(([word, forms]) => [foldedWords(word).join(" "), forms]));
}

function placeholdersIn(text: string): string[] {
  return Array.from(text.matchAll(PLACEHOLDER), (match) => match[1]!.toLowerCase());
}

function reportPlaceholders(refer: References, id: MessageId, text: string): void {
  const known = [...new Set(placeholdersIn(MESSAGES[id]))];
  const stray = placeholdersIn(text).find((name) => !known.includes(name));
  if (stray === undefined) return;
  const suggestion =
    known.length > 0
      ? `use ${listed(
          known.map((name) => `{${name}}`),
          "or",
        )}`
      : "remove it";
  refer.error(["messages", id], `the reply ${quoted(id)} has nothing to put in place of {${stray}}`, suggestion);
}
