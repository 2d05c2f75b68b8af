// Lays one pack's files over the pack before it: removals first, then changes and additions.
import { listed, quoted } from "../../../kit/english.ts";
import type { Place, Problems } from "../../../kit/problems.ts";
import { didYouMean, nearestWord } from "../../../kit/suggest.ts";
import type { Path } from "../../../kit/yaml-file.ts";
import { HERO_DEFAULTS, LEVEL_DEFAULTS, MONSTER_DEFAULTS, OBJECT_DEFAULTS } from "./defaults.ts";
import type { Effect, MonsterKind, ObjectKind, Pack } from "./model.ts";
import type { MonsterEntry, ObjectEntry, PackFile } from "./schema.ts";

export interface Source {
  readonly data: PackFile;
  placeOf(path: Path): Place;
}

/** One entry of a pack file, and where its fields stand. */
interface Written<Entry> {
  readonly entry: Entry;
  at(...path: Path): Place;
}

const EMPTY: Pack = {
  title: "Untitled",
  hero: HERO_DEFAULTS,
  levels: [LEVEL_DEFAULTS, LEVEL_DEFAULTS, LEVEL_DEFAULTS],
  effects: {},
  monsters: {},
  objects: {},
};

const LONGEST_CHAIN = 50;

export function layOver(earlier: Pack | undefined, sources: readonly Source[], problems: Problems): Pack {
  const base = earlier && !sources.some(({ data }) => data.standalone) ? earlier : EMPTY;
  const only = <Key extends "title" | "hero" | "levels">(key: Key): PackFile[Key] => {
    const [first, second] = sources.filter(({ data }) => data[key] !== undefined);
    if (first && second) reportTwice(second.placeOf([key]), key, first.placeOf([key]), problems);
    return first?.data[key];
  };

  const effects = { ...base.effects };
  for (const [id, { entry }] of gather(sources, "effects", problems)) effects[id] = entry;
  const effectsOf = (uses: readonly (Effect | string)[], at: Place): Effect[] =>
    uses.flatMap((use) => (typeof use === "string" ? (lookUp(effects, use, "effect", at, problems) ?? []) : use));

  const monsters = mergeEntries<MonsterEntry, MonsterKind>(problems, {
    noun: "monster",
    existing: base.monsters,
    written: gather(sources, "monsters", problems),
    removed: removals(sources, "monsters"),
    required: ["glyph", "hp", "damage"],
    finish: (kind, { entry: { extends: _, colour, ...rest } }) => {
      const merged = { ...MONSTER_DEFAULTS, ...kind, ...rest, ...(colour && { colours: colour }) } as MonsterKind;
      return { ...merged, proper: merged.traits.includes("unique") };
    },
  });
  const objects = mergeEntries<ObjectEntry, ObjectKind>(problems, {
    noun: "object",
    existing: base.objects,
    written: gather(sources, "objects", problems),
    removed: removals(sources, "objects"),
    required: ["type"],
    finish: (kind, { entry: { extends: _, colour, two_handed, use, ...rest }, at }) => {
      const merged = {
        ...OBJECT_DEFAULTS,
        ...kind,
        ...rest,
        ...(colour && { colours: colour }),
        ...(two_handed !== undefined && { twoHanded: two_handed }),
        ...(use && { use: effectsOf(use, at("use")) }),
      } as ObjectKind;
      return { ...merged, proper: merged.artifact };
    },
  });

  const remaining = (ids: readonly string[]): string[] => ids.filter((id) => Object.hasOwn(objects, id));
  return {
    title: only("title") ?? base.title,
    hero: { ...base.hero, wears: remaining(base.hero.wears), carries: remaining(base.hero.carries), ...only("hero") },
    levels:
      only("levels")?.map((level, index) => ({ ...(base.levels[index] ?? LEVEL_DEFAULTS), ...level })) ?? base.levels,
    effects,
    monsters,
    objects,
  };
}

export function lookUp<T>(
  known: Readonly<Record<string, T>>,
  id: string,
  noun: string,
  at: Place,
  problems: Problems,
): T | undefined {
  if (Object.hasOwn(known, id)) return known[id];
  reportUnknown(id, Object.keys(known), noun, at, problems);
  return undefined;
}

function reportUnknown(id: string, known: readonly string[], noun: string, at: Place, problems: Problems): void {
  problems.error(at, `there is no ${noun} ${quoted(id)}`, didYouMean(id, known, "define it, or use an id that exists"));
}

function reportTwice(at: Place, name: string, first: Place, problems: Problems): void {
  problems.error(at, `${quoted(name)} is also given at ${first.file}:${first.line}`, "remove or rename one");
}

interface Sections {
  effects: Effect[];
  monsters: MonsterEntry;
  objects: ObjectEntry;
}

function gather<Key extends keyof Sections>(
  sources: readonly Source[],
  section: Key,
  problems: Problems,
): Map<string, Written<Sections[Key]>> {
  const written = new Map<string, Written<Sections[Key]>>();
  for (const source of sources) {
    for (const [id, entry] of Object.entries((source.data[section] ?? {}) as Record<string, Sections[Key]>)) {
      const at = (...path: Path): Place => source.placeOf([section, id, ...path]);
      const first = written.get(id);
      if (first) reportTwice(at(), id, first.at(), problems);
      else written.set(id, { entry, at });
    }
  }
  return written;
}

function removals(sources: readonly Source[], section: "monsters" | "objects"): Map<string, Place> {
  return new Map(
    sources.flatMap(({ data, placeOf }) =>
      (data.remove?.[section] ?? []).map((id, index): [string, Place] => [id, placeOf(["remove", section, index])]),
    ),
  );
}

interface Merge<Entry, Kind> {
  readonly noun: string;
  readonly existing: Readonly<Record<string, Kind>>;
  readonly written: ReadonlyMap<string, Written<Entry>>;
  readonly removed: ReadonlyMap<string, Place>;
  /** What a new entry cannot do without. */
  readonly required: readonly (keyof Entry & string)[];
  /** Applies an entry to what it starts from. */
  finish(kind: Partial<Kind>, written: Written<Entry>): Kind;
}

function mergeEntries<Entry extends { extends?: string }, Kind extends { id: string; name: string }>(
  problems: Problems,
  { noun, existing, written, removed, required, finish }: Merge<Entry, Kind>,
): Record<string, Kind> {
  const before = new Map(Object.entries(existing));
  const kinds = new Map(before);
  for (const [id, at] of removed) {
    if (id === "all") kinds.clear();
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

  function named(id: string): Partial<Kind> {
    return { id, name: id.replace(/[-_]/g, " ") } as Partial<Kind>;
  }

  function fresh(id: string, own: Written<Entry>): Partial<Kind> | undefined {
    const missing = required.filter((name) => own.entry[name] === undefined);
    if (kinds.has(id) || missing.length === 0) return kinds.get(id) ?? named(id);
    const meant = nearestWord(id, before.keys());
    const mend = meant
      ? `did you mean to change "${meant}"?`
      : `add ${missing.length > 1 ? "them" : "it"}, or extend another ${noun}`;
    problems.error(own.at(), `the new ${noun} ${quoted(id)} has no ${listed(missing, "or")}`, mend);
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
