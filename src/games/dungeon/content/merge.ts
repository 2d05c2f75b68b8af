// Lays one pack's files over the pack before it.
import { quoted } from "../../../kit/english.ts";
import type { Place, Problems } from "../../../kit/problems.ts";
import type { Path } from "../../../kit/yaml-file.ts";
import * as defaults from "./defaults.ts";
import type { Condition, Effect, Move } from "./effect-model.ts";
import type { FeatureKind } from "./feature-model.ts";
import { type Merge, mergeEntries, reportUnknown, type Written } from "./merge-entries.ts";
import { entryOf, type Kit, type MonsterKind, type ObjectKind, type Pack, type Vault } from "./model.ts";
import type { EntryOf, PackFile, Section } from "./schema.ts";
import type { EffectsEntry, MoveEntry } from "./schema-parts.ts";

export interface Source {
  readonly data: PackFile;
  placeOf(path: Path): Place;
}

const EMPTY: Pack = {
  title: "Untitled",
  hero: defaults.HERO_DEFAULTS,
  levels: [defaults.LEVEL_DEFAULTS, defaults.LEVEL_DEFAULTS, defaults.LEVEL_DEFAULTS],
  kits: {},
  effects: {},
  conditions: {},
  monsters: {},
  objects: {},
  vaults: {},
  terrain: {},
};

/** Replaces the ids of shared effects with what they stand for. */
type Expand = (written: EffectsEntry | undefined, at: Place) => Effect[] | undefined;

/** The fields that were written. One that was not must leave the earlier value alone. */
function given<T extends object>(fields: T): { [Key in keyof T]?: NonNullable<T[Key]> } {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as object;
}

export function mergePack(earlier: Pack | undefined, sources: readonly Source[], problems: Problems): Pack {
  const base = earlier && !sources.some(({ data }) => data.standalone) ? earlier : EMPTY;
  const only = (key: "title" | "hero" | "levels"): Source | undefined => {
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

  const plan = only("levels");
  return {
    title: only("title")?.data.title ?? base.title,
    hero: { ...base.hero, ...only("hero")?.data.hero },
    levels:
      plan?.data.levels?.map(({ arrival, ...level }, index) => ({
        ...(base.levels[index] ?? defaults.LEVEL_DEFAULTS),
        ...level,
        ...given({ arrival: expand(arrival, plan.placeOf(["levels", index, "arrival"])) }),
      })) ?? base.levels,
    kits: section("kits", base.kits, [], withDefaults<Kit>(defaults.KIT_DEFAULTS)),
    effects,
    conditions: section("conditions", base.conditions, [], withDefaults<Condition>(defaults.CONDITION_DEFAULTS)),
    monsters: section("monsters", base.monsters, ["glyph", "hp", "damage"], (kind, written) =>
      monsterOf(kind, written, expand),
    ),
    objects: section("objects", base.objects, ["type"], (kind, written) => objectOf(kind, written, expand)),
    vaults: section("vaults", base.vaults, ["map"], withDefaults<Vault>(defaults.VAULT_DEFAULTS)),
    terrain: section("terrain", base.terrain, ["glyph"], (kind, written) => featureOf(kind, written, expand)),
  };
}

/** For entries whose fields are stored just as they are written. */
function withDefaults<Kind>(
  fallback: Partial<Kind>,
): (kind: Partial<Kind>, written: Written<{ extends?: string }>) => Kind {
  return (kind, { entry: { extends: _, ...rest } }) => ({ ...fallback, ...kind, ...rest }) as Kind;
}

function monsterOf(
  kind: Partial<MonsterKind>,
  { entry, at }: Written<EntryOf<"monsters">>,
  expand: Expand,
): MonsterKind {
  const { extends: _, colour, on_hit, on_hurt, on_death, moves, stages, ...rest } = entry;
  const movesOf = (written: readonly MoveEntry[] | undefined, place: Place): Move[] | undefined =>
    written?.map((move) => ({ ...defaults.MOVE_DEFAULTS, ...move, effects: expand(move.effects, place) ?? [] }));
  const merged = {
    ...defaults.MONSTER_DEFAULTS,
    ...kind,
    ...rest,
    ...given({
      colours: colour,
      onHit: expand(on_hit, at("on_hit")),
      onHurt: expand(on_hurt, at("on_hurt")),
      onDeath: expand(on_death, at("on_death")),
      moves: movesOf(moves, at("moves")),
      stages: stages
        ?.map((stage, index) => ({
          below: stage.below,
          text: stage.text ?? "",
          effects: expand(stage.effects, at("stages", index)) ?? [],
          ...given({ moves: movesOf(stage.moves, at("stages", index)) }),
        }))
        .sort((a, b) => b.below - a.below),
    }),
  } as MonsterKind;
  return { ...merged, proper: merged.traits.includes("unique") };
}

function objectOf(kind: Partial<ObjectKind>, { entry, at }: Written<EntryOf<"objects">>, expand: Expand): ObjectKind {
  const { extends: _, colour, two_handed, on_hit, use, ...rest } = entry;
  const merged = {
    ...defaults.OBJECT_DEFAULTS,
    ...kind,
    ...rest,
    ...given({
      colours: colour,
      twoHanded: two_handed,
      onHit: expand(on_hit, at("on_hit")),
      use: expand(use, at("use")),
    }),
  } as ObjectKind;
  return { ...merged, proper: merged.artifact };
}

/** A change to `on` keeps the reactions that it does not mention, so that a mod can add just one. */
function featureOf(
  kind: Partial<FeatureKind>,
  { entry, at }: Written<EntryOf<"terrain">>,
  expand: Expand,
): FeatureKind {
  const { extends: _, on = {}, announce_end, on_enter, each_turn, on_end, ...rest } = entry;
  const reactions = Object.entries(on).map(([trigger, effects]) => [trigger, expand(effects, at("on", trigger))]);
  return {
    ...defaults.FEATURE_DEFAULTS,
    ...kind,
    ...rest,
    on: { ...kind.on, ...Object.fromEntries(reactions) },
    ...given({
      announceEnd: announce_end,
      onEnter: expand(on_enter, at("on_enter")),
      eachTurn: expand(each_turn, at("each_turn")),
      onEnd: expand(on_end, at("on_end")),
    }),
  } as FeatureKind;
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
