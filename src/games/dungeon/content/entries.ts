// Each kind of entry, from what a file wrote and what it starts from.

import type { Place } from "../../../kit/problems.ts";
import * as defaults from "./defaults.ts";
import type { Condition, Effect, Move } from "./effect-model.ts";
import type { FeatureKind } from "./feature-model.ts";
import type { Theme } from "./level-model.ts";
import type { Written } from "./merge-entries.ts";
import type { Kit, MonsterKind, ObjectKind, Vault } from "./model.ts";
import type { Rule } from "./rule-model.ts";
import type { EntryOf } from "./schema.ts";
import type { EffectsEntry, MoveEntry, RuleEntry } from "./schema-parts.ts";

/** Replaces the ids of shared effects with what they stand for. */
export type Expand = (written: EffectsEntry | undefined, at: Place) => Effect[] | undefined;

/** The fields that were written. One that was not must leave the earlier value alone. */
export function given<T extends object>(fields: T): { [Key in keyof T]?: NonNullable<T[Key]> } {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as object;
}

export function rulesFrom(written: readonly RuleEntry[] | undefined, at: Place, expand: Expand): Rule[] | undefined {
  return written?.map((rule) => ({ ...rule, effects: expand(rule.effects, at) ?? [] }));
}

export function kitFrom(kit: Partial<Kit>, { entry, at }: Written<EntryOf<"kits">>, expand: Expand): Kit {
  const { extends: _, abilities, ...rest } = entry;
  const expanded = abilities?.map((ability) => ({
    ...defaults.ABILITY_DEFAULTS,
    ...ability,
    effects: expand(ability.effects, at("abilities")) ?? [],
  }));
  return { ...defaults.KIT_DEFAULTS, ...kit, ...rest, ...given({ abilities: expanded }) } as Kit;
}

export function conditionFrom(
  condition: Partial<Condition>,
  { entry, at }: Written<EntryOf<"conditions">>,
  expand: Expand,
): Condition {
  const { extends: _, rules, ...rest } = entry;
  const expanded = given({ rules: rulesFrom(rules, at("rules"), expand) });
  return { ...defaults.CONDITION_DEFAULTS, ...condition, ...rest, ...expanded } as Condition;
}

export function vaultFrom(vault: Partial<Vault>, { entry }: Written<EntryOf<"vaults">>): Vault {
  const { extends: _, ...rest } = entry;
  return { ...defaults.VAULT_DEFAULTS, ...vault, ...rest } as Vault;
}

export function themeFrom(theme: Partial<Theme>, { entry, at }: Written<EntryOf<"themes">>, expand: Expand): Theme {
  const { extends: _, arrival, vault_count, ...rest } = entry;
  const renamed = given({ arrival: expand(arrival, at("arrival")), vaultCount: vault_count });
  return { ...defaults.THEME_DEFAULTS, ...theme, ...rest, ...renamed } as Theme;
}

export function monsterFrom(
  kind: Partial<MonsterKind>,
  { entry, at }: Written<EntryOf<"monsters">>,
  expand: Expand,
): MonsterKind {
  const { extends: _, colour, on_hit, on_hurt, on_death, moves, stages, rules, ...rest } = entry;
  const movesFrom = (written: readonly MoveEntry[] | undefined, place: Place): Move[] | undefined =>
    written?.map((move) => ({ ...defaults.MOVE_DEFAULTS, ...move, effects: expand(move.effects, place) ?? [] }));
  const merged = {
    ...defaults.MONSTER_DEFAULTS,
    ...kind,
    ...rest,
    ...given({
      colours: colour,
      onHit: expand(on_hit, at("on_hit")),
      rules: rulesFrom(rules, at("rules"), expand),
      onHurt: expand(on_hurt, at("on_hurt")),
      onDeath: expand(on_death, at("on_death")),
      moves: movesFrom(moves, at("moves")),
      stages: stages
        ?.map((stage, index) => ({
          below: stage.below,
          text: stage.text ?? "",
          effects: expand(stage.effects, at("stages", index)) ?? [],
          ...given({ moves: movesFrom(stage.moves, at("stages", index)) }),
        }))
        .sort((a, b) => b.below - a.below),
    }),
  } as MonsterKind;
  return { ...merged, proper: merged.traits.includes("unique") };
}

export function objectFrom(
  kind: Partial<ObjectKind>,
  { entry, at }: Written<EntryOf<"objects">>,
  expand: Expand,
): ObjectKind {
  const { extends: _, colour, two_handed, on_hit, use, rules, ...rest } = entry;
  const merged = {
    ...defaults.OBJECT_DEFAULTS,
    ...kind,
    ...rest,
    ...given({
      colours: colour,
      twoHanded: two_handed,
      onHit: expand(on_hit, at("on_hit")),
      use: expand(use, at("use")),
      rules: rulesFrom(rules, at("rules"), expand),
    }),
  } as ObjectKind;
  return { ...merged, proper: merged.artifact || merged.type === "relic" };
}

/** A change to `on` keeps the reactions that it does not mention, so that a mod can add just one. */
export function featureFrom(
  kind: Partial<FeatureKind>,
  { entry, at }: Written<EntryOf<"terrain">>,
  expand: Expand,
): FeatureKind {
  const { extends: _, on = {}, announce_end, on_enter, each_turn, on_end, opens_if, ...rest } = entry;
  const reactions = Object.entries(on).map(([trigger, effects]) => [trigger, expand(effects, at("on", trigger))]);
  return {
    ...defaults.FEATURE_DEFAULTS,
    ...kind,
    ...rest,
    on: { ...kind.on, ...Object.fromEntries(reactions) },
    ...given({
      announceEnd: announce_end,
      opensIf: opens_if,
      onEnter: expand(on_enter, at("on_enter")),
      eachTurn: expand(each_turn, at("each_turn")),
      onEnd: expand(on_end, at("on_end")),
    }),
  } as FeatureKind;
}
