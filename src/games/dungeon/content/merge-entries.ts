// Lays the entries of one section over those of the pack before: removals first, then changes and additions.
import { listed, quoted } from "../../../kit/english.ts";
import type { Place, Problems } from "../../../kit/problems.ts";
import { didYouMean, nearestWord } from "../../../kit/suggest.ts";
import type { Path } from "../../../kit/yaml-file.ts";

/** One entry of a pack file, and where its fields stand. */
export interface Written<Entry> {
  readonly entry: Entry;
  at(...path: Path): Place;
}

const LONGEST_CHAIN = 50;
const MOST_LISTED = 40;

export function reportUnknown(id: string, known: readonly string[], noun: string, at: Place, problems: Problems): void {
  // A search for the nearest id is not worth making for a problem that will not be shown.
  const others = known.length > 0 && known.length <= MOST_LISTED ? listed(known, "or") : "an id that exists";
  const suggestion = didYouMean(id, problems.isFull ? [] : known, `define it, or use ${others}`);
  problems.error(at, `there is no ${noun} ${quoted(id)}`, suggestion);
}

export interface Merge<Entry, Kind> {
  readonly noun: string;
  readonly existing: Readonly<Record<string, Kind>>;
  readonly written: ReadonlyMap<string, Written<Entry>>;
  readonly removed: ReadonlyMap<string, Place>;
  /** What a new entry cannot do without. */
  readonly required: readonly (keyof Entry & string)[];
  /** Applies an entry to what it starts from. */
  finish(kind: Partial<Kind>, written: Written<Entry>): Kind;
}

export function mergeEntries<Entry extends { extends?: string }, Kind extends { id: string; name: string }>(
  problems: Problems,
  { noun, existing, written, removed, required, finish }: Merge<Entry, Kind>,
): Record<string, Kind> {
  const before = new Map(Object.entries(existing));
  const kinds = new Map(before);
  for (const [id, at] of removed) {
    if (id === "all" || (id.toLowerCase() === "all" && !kinds.has(id))) kinds.clear();
    else if (before.has(id)) kinds.delete(id);
    else reportUnknown(id, [...before.keys()], noun, at, problems);
  }
  const done = new Map<string, Kind | undefined>();

  function resolve(id: string, chain: readonly string[]): Kind | undefined {
    const own = written.get(id);
    if (!own) return before.get(id);
    if (!done.has(id)) {
      const start = own.entry.extends === undefined ? fresh(id, own) : inherited(id, own, own.entry.extends, chain);
      done.set(id, start && finish(start, own));
    }
    return done.get(id);
  }

  /** An entry's default name, from its id. A condition is an adjective, and keeps its hyphens. */
  function named(id: string): Partial<Kind> {
    return { id, name: noun === "condition" ? id : id.replace(/[-_]/g, " ") } as Partial<Kind>;
  }

  function fresh(id: string, own: Written<Entry>): Partial<Kind> | undefined {
    const missing = required.filter((name) => own.entry[name] === undefined);
    if (kinds.has(id) || missing.length === 0) return kinds.get(id) ?? named(id);
    const meant = problems.isFull ? undefined : nearestWord(id, before.keys());
    const suggestion = meant
      ? `did you mean to change "${meant}"?`
      : `add ${missing.length > 1 ? "them" : "it"}, or extend another ${noun}`;
    problems.error(own.at(), `the new ${noun} ${quoted(id)} has no ${listed(missing, "or")}`, suggestion);
    return undefined;
  }

  function inherited(
    id: string,
    own: Written<Entry>,
    parent: string,
    chain: readonly string[],
  ): Partial<Kind> | undefined {
    if (parent === id && before.has(id)) return before.get(id);
    if (parent === id || chain.includes(parent) || chain.length >= LONGEST_CHAIN) {
      const fault =
        chain.length >= LONGEST_CHAIN
          ? `is more than ${LONGEST_CHAIN} steps of "extends" deep`
          : "ends up extending itself";
      problems.error(own.at("extends"), `${quoted(id)} ${fault}`, `extend a different ${noun}`);
      return undefined;
    }
    if (!written.has(parent) && !before.has(parent)) {
      reportUnknown(parent, [...before.keys(), ...written.keys()], noun, own.at("extends"), problems);
    }
    const kind = resolve(parent, [...chain, id]);
    return kind && { ...kind, ...named(id) };
  }

  for (const id of written.keys()) {
    const kind = resolve(id, []);
    if (kind) kinds.set(id, kind);
  }
  return Object.fromEntries(kinds);
}
