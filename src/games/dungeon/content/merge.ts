// Lays one pack's files over the pack before it.
import { quoted } from "../../../kit/english.ts";
import type { Place, Problems } from "../../../kit/problems.ts";
import type { Path } from "../../../kit/yaml-file.ts";
import * as defaults from "./defaults.ts";
import type { Expand } from "./entries.ts";
import {
  conditionFrom,
  featureFrom,
  given,
  kitFrom,
  monsterFrom,
  objectFrom,
  rulesFrom,
  themeFrom,
  vaultFrom,
} from "./entries.ts";
import type { LevelPlan } from "./level-model.ts";
import { type Merge, mergeEntries, reportUnknown, type Written } from "./merge-entries.ts";
import { entryOf, isBoss, type Pack } from "./model.ts";
import type { EntryOf, PackFile, Section } from "./schema.ts";

export interface Source {
  readonly data: PackFile;
  placeOf(path: Path): Place;
}

const EMPTY: Pack = {
  title: "Untitled",
  words: {},
  hero: defaults.HERO_DEFAULTS,
  levels: [defaults.LEVEL_DEFAULTS, defaults.LEVEL_DEFAULTS, defaults.LEVEL_DEFAULTS],
  kits: {},
  effects: {},
  conditions: {},
  monsters: {},
  objects: {},
  vaults: {},
  terrain: {},
  themes: {},
};

export function mergePack(earlier: Pack | undefined, sources: readonly Source[], problems: Problems): Pack {
  const base = earlier && !sources.some(({ data }) => data.standalone) ? earlier : EMPTY;
  const only = (key: "title" | "words" | "hero" | "levels"): Source | undefined => {
    const [first, second] = sources.filter(({ data }) => data[key] !== undefined);
    if (first && second) reportTwice(second.placeOf([key]), key, first.placeOf([key]), problems);
    return first;
  };

  const effects = { ...base.effects };
  for (const [id, { entry }] of gather(sources, "effects", problems)) effects[id] = entry;
  const expand: Expand = (written, at) =>
    written?.flatMap((step) => {
      const steps = typeof step === "string" ? entryOf(effects, step) : step;
      const isCondition =
        !steps &&
        [base, ...sources.map(({ data }) => data)].some(({ conditions = {} }) =>
          Object.hasOwn(conditions, String(step)),
        );
      if (isCondition)
        problems.error(at, `${quoted(String(step))} is a condition, not an effect`, `write { condition: ${step} }`);
      else if (!steps) reportUnknown(String(step), Object.keys(effects), "effect", at, problems);
      return steps ?? [];
    });

  function section<Name extends Exclude<Section, "effects">, Kind extends { id: string; name: string }>(
    name: Name,
    existing: Readonly<Record<string, Kind>>,
    required: Merge<EntryOf<Name>, Kind>["required"],
    finish: Merge<EntryOf<Name>, Kind>["finish"],
  ): Record<string, Kind> {
    const written = gather(sources, name, problems) as Map<string, Written<EntryOf<Name> & { extends?: string }>>;
    return mergeEntries(problems, {
      noun: name.replace(/s$/, ""),
      existing,
      written,
      removed: removals(sources, name),
      required,
      finish,
    });
  }

  const monsters = section("monsters", base.monsters, ["glyph", "hp", "damage"], (kind, written) =>
    monsterFrom(kind, written, expand),
  );
  const hero = only("hero");
  const { rules: heroRules, ...heroFields } = hero?.data.hero ?? {};
  return {
    title: only("title")?.data.title ?? base.title,
    words: { ...base.words, ...only("words")?.data.words },
    hero: {
      ...base.hero,
      ...heroFields,
      ...given({ rules: hero && rulesFrom(heroRules, hero.placeOf(["hero", "rules"]), expand) }),
    },
    levels: levelsFrom(withBossesOf(base, monsters), only("levels"), expand),
    kits: section("kits", base.kits, [], (kit, written) => kitFrom(kit, written, expand)),
    effects,
    conditions: section("conditions", base.conditions, [], (kind, written) => conditionFrom(kind, written, expand)),
    monsters,
    objects: section("objects", base.objects, ["type"], (kind, written) => objectFrom(kind, written, expand)),
    vaults: section("vaults", base.vaults, ["map"], vaultFrom),
    terrain: section("terrain", base.terrain, ["glyph"], (kind, written) => featureFrom(kind, written, expand)),
    themes: section("themes", base.themes, ["sign"], (theme, written) => themeFrom(theme, written, expand)),
  };
}

/** A pack that adds or removes a boss means its own to be met, so the earlier pack's halls give way. */
function withBossesOf({ levels, monsters: before }: Pack, monsters: Pack["monsters"]): readonly LevelPlan[] {
  const usualBosses = (kinds: Pack["monsters"]): string =>
    Object.values(kinds)
      .flatMap((kind) => (isBoss(kind) && !kind.themed ? kind.id : []))
      .join();
  return usualBosses(before) === usualBosses(monsters) ? levels : levels.with(-1, { ...levels.at(-1)!, themes: [] });
}

/** A theme would hide a level's own name and terrain, so a level that a pack changes keeps none that it does not name. */
function levelsFrom(earlier: readonly LevelPlan[], source: Source | undefined, expand: Expand): readonly LevelPlan[] {
  return (
    source?.data.levels?.map((written, index) => {
      const { arrival, ...level } = written;
      return {
        ...(earlier[index] ?? defaults.LEVEL_DEFAULTS),
        ...(Object.keys(written).length > 0 && { themes: [] }),
        ...(written.terrain && { hazards: {} }),
        ...level,
        ...given({ arrival: expand(arrival, source.placeOf(["levels", index, "arrival"])) }),
      };
    }) ?? earlier
  );
}

function reportTwice(at: Place, name: string, first: Place, problems: Problems): void {
  problems.error(at, `${quoted(name)} is also given at ${first.file}:${first.line}`, "remove or rename one");
}

function gather<Name extends Section>(
  sources: readonly Source[],
  section: Name,
  problems: Problems,
): Map<string, Written<EntryOf<Name>>> {
  const written = new Map<string, Written<EntryOf<Name>>>();
  for (const source of sources) {
    for (const [id, entry] of Object.entries((source.data[section] ?? {}) as Record<string, EntryOf<Name>>)) {
      const at = (...path: Path): Place => source.placeOf([section, id, ...path]);
      const first = written.get(id);
      if (first) reportTwice(at(), id, first.at(), problems);
      else written.set(id, { entry, at });
    }
  }
  return written;
}

function removals(sources: readonly Source[], section: Section): Map<string, Place> {
  return new Map(
    sources.flatMap(({ data, placeOf }) => {
      const lists: Partial<Record<Section, readonly string[]>> = data.remove ?? {};
      return (lists[section] ?? []).map((id, index): [string, Place] => [id, placeOf(["remove", section, index])]);
    }),
  );
}
