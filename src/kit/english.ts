import { truncate } from "./text.ts";

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "1 turn", "3 turns". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** "a, b and c". */
export function listed(parts: readonly string[], conjunction = "and"): string {
  return parts.length < 2 ? parts.join("") : `${parts.slice(0, -1).join(", ")} ${conjunction} ${parts.at(-1)}`;
}

/** "12,000". */
export function figure(count: number): string {
  return count.toLocaleString("en");
}

export function percent(share: number, decimals = 1): string {
  return `${(share * 100).toFixed(decimals)}%`;
}

export function signed(value: number): string {
  return value > 0 ? `+${value}` : String(value);
}

/** Quotes text from a file or a player, cut short enough to repeat in a message. */
export function quoted(text: string): string {
  return `"${truncate(text.slice(0, 200), 40)}"`;
}

/** A name as an author wrote it, which may bring its own article. A `proper` one, if capitalised, takes none. */
export interface Noun {
  readonly name: string;
  readonly proper?: boolean;
}

const ARTICLE = /^(?:an?|the|some) (?=\S)/i;

function standsAlone({ name, proper }: Noun): boolean {
  return /^the /i.test(name) || (proper === true && !ARTICLE.test(name) && name !== name.toLowerCase());
}

/** "the rat", from "rat" or "a rat". */
export function definite(noun: Noun): string {
  return standsAlone(noun) ? noun.name : `the ${noun.name.replace(ARTICLE, "")}`;
}

/** "a rat", "an owl", "some boots". */
export function indefinite(noun: Noun): string {
  const { name } = noun;
  if (noun.proper || ARTICLE.test(name)) return ARTICLE.test(name) ? name : definite(noun);
  const head = name.split(" of ")[0]!;
  if (/[^sui']s$/.test(head)) return `some ${name}`;
  return /^(?!uni|us[aeu]|eu|one\b)[aeiouàáâäéèêíîóôöúü]|^(?:hour|honest|heir)/i.test(name)
    ? `an ${name}`
    : `a ${name}`;
}
