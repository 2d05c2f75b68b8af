// A tail is text appended to a save. It is stored apart, so that a command does not rewrite the whole save.
// Its first line is the ending of the save that it replaces.

export function tailName(name: string): string {
  return `tail:${name}`;
}

/** The tail that results from putting `text` in place of `ending`. With no tail yet, `ending` is the save's own. */
export function extendTail(tail: string | undefined, ending: string, text: string): string {
  return (tail ?? `${ending}\n${ending}`).slice(0, -ending.length) + text;
}

/** A tail that does not fit was left by a crash, and belongs to an older text. */
export function withTail(text: string | undefined, tail: string | undefined): string | undefined {
  const [, replaced, added] = /^(.+?)\n(.*)$/s.exec(tail ?? "") ?? [];
  return replaced !== undefined && text?.endsWith(replaced) ? text.slice(0, -replaced.length) + added : text;
}
