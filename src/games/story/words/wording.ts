// Puts names, numbers and lists into the stock replies, in the language of one story.
import { definite, indefinite, listed, type Noun } from "../../../kit/english.ts";
import { fill } from "../../../kit/host-texts.ts";
import type { Examinable, Language, Thing, Traits } from "../content/model.ts";
import { NUMBER_WORDS } from "../parser/verbs.ts";
import { isEnglish, type Vocabulary } from "../parser/vocabulary.ts";
import { entryOf } from "../rules/world.ts";
import { MESSAGES, type MessageId } from "./messages.ts";

export type Named = Pick<Examinable, "name"> & Pick<Traits, "a" | "the" | "plural">;

/** A thing is given whole, so that it can take its article. */
export type Values = Readonly<Record<string, string | number | Named | undefined>>;

/** A name that starts with a capital is somebody's, and takes no article. */
export function nounOf({ name }: Named): Noun {
  return { name, proper: /^\p{Lu}/u.test(name) };
}

/** A name as it stands in a command. */
export function bareName({ name }: Named): string {
  return name.replace(/^(?:an?|the|some) (?=\S)/i, "");
}

/** Things with the same name and description are alike: a player has no way to tell them apart. */
export function groupAlike<Each extends Examinable>(things: readonly Each[]): Each[][] {
  const groups = new Map<string, Each[]>();
  for (const thing of things) {
    const key = JSON.stringify([thing.name, thing.words, thing.text]);
    groups.set(key, [...(groups.get(key) ?? []), thing]);
  }
  return [...groups.values()];
}

export class Wording {
  private readonly isEnglish: boolean;

  constructor(
    private readonly language: Language,
    private readonly vocabulary: Vocabulary,
  ) {
    this.isEnglish = isEnglish(language);
  }

  say(id: MessageId, values: Values = {}): string {
    return fill(this.language.messages.get(id) ?? MESSAGES[id], (name) => {
      const value = name === "is" ? this.verbFor(values.thing) : entryOf(values, name);
      return typeof value === "object" ? this.the(value) : value;
    });
  }

  /** "the lamp", but "Agnes". */
  the(named: Named): string {
    if (named.the !== undefined) return withArticle(named.the, named.name);
    return this.isEnglish ? definite(nounOf(named)) : named.name;
  }

  /** "a lamp", "some water". */
  a(named: Named): string {
    if (named.a !== undefined) return withArticle(named.a, named.name);
    return this.isEnglish ? indefinite(nounOf(named)) : named.name;
  }

  /** "a coin" for one, and "two coins" for two that are alike. */
  some(alike: readonly Named[]): string {
    const [first] = alike as [Named];
    if (alike.length === 1) return this.a(first);
    const english = NUMBER_WORDS[alike.length - 1];
    const isSpelt = english !== undefined && (this.isEnglish || this.language.words.has(english));
    return `${isSpelt ? this.vocabulary.label("words", english) : alike.length} ${this.plural(first)}`;
  }

  plural(named: Named): string {
    return named.plural ?? pluralOf(named);
  }

  /** "a lamp (lit) and two coins". */
  things(things: readonly Thing[], lit: readonly string[] = []): string {
    const entry = (alike: readonly Thing[]): string =>
      lit.includes(alike[0]!.id) ? this.say("with_light", { name: this.some(alike) }) : this.some(alike);
    return this.list(groupAlike(things).map(entry));
  }

  list(parts: readonly string[], conjunction: "and" | "or" = "and"): string {
    return listed(parts, this.vocabulary.label("words", conjunction));
  }

  turns(count: number): string {
    return this.say(count === 1 ? "one_turn" : "turns", { count });
  }

  points(count: number): string {
    return this.say(count === 1 ? "one_point" : "points", { count });
  }

  private verbFor(subject: Values[string]): string {
    const isPlural = typeof subject === "object" && /^some (?:(?! of ).)*[^sui']s(?: of |$)/.test(this.a(subject));
    return isPlural ? "are" : "is";
  }
}

/** An article may be empty, or end in an apostrophe as "l'" does. */
function withArticle(article: string, name: string): string {
  return article === "" || /['’]$/.test(article) ? article + name : `${article} ${name}`;
}

/** "coins", "boxes of matches". A story gives `plural` where this guess is wrong. */
function pluralOf(named: Named): string {
  return bareName(named).replace(/^(.+?)(?= of |$)/, (head) => {
    if (/[^aeiou]y$/.test(head)) return `${head.slice(0, -1)}ies`;
    return /(?:s|x|z|ch|sh)$/.test(head) ? `${head}es` : `${head}s`;
  });
}
