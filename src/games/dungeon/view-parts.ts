// The parts of the view that hosts and bots are given.
import type { Cell, Point } from "../../kit/grid.ts";
import type { Condition, Move } from "./content/effect-model.ts";
import type { FeatureKind } from "./content/feature-model.ts";
import type { Theme } from "./content/level-model.ts";
import type { MonsterKind } from "./content/model.ts";
import type { Ability, Rule } from "./content/rule-model.ts";
import type { Fighter, HeroStats, Item } from "./rules/state.ts";

export interface HeroView extends Point, HeroStats {
  readonly cell: Cell;
  readonly hp: number;
  readonly maxHp: number;
  readonly gold: number;
  /** The hit points that rest can still bring back. */
  readonly mendable: number;
}

export interface ConditionView {
  readonly condition: Condition;
  readonly turns: number;
}

export interface MonsterView extends Point, Fighter {
  readonly id: number;
  readonly cell: Cell;
  readonly kind: MonsterKind;
  readonly hp: number;
  readonly maxHp: number;
  readonly asleep: boolean;
  readonly ally: boolean;
  /** It is an enemy that is in view, awake, and can do harm. */
  readonly threat: boolean;
  readonly conditions: readonly ConditionView[];
  /** The special moves that it has at this stage of the fight. */
  readonly moves: readonly Move[];
  /** Where its heavy attack is about to land. */
  readonly marks: readonly Cell[];
  /** It attacks other monsters too. */
  readonly wild: boolean;
  /** Its own rules, and those of its relics and conditions. */
  readonly rules: readonly Rule[];
  /** What rules multiply the hero's blows at it by, as things stand, and its blows at the hero. */
  readonly takes: number;
  readonly deals: number;
}

export interface AbilityView extends Ability {
  /** The turns until it is ready. */
  readonly wait: number;
}

export interface ExitView extends Point {
  readonly cell: Cell;
  readonly theme: Theme;
}

export interface FeatureView extends Point {
  readonly cell: Cell;
  readonly kind: FeatureKind;
}

export interface PileView extends Point {
  readonly cell: Cell;
  /** The top of the stack first. */
  readonly items: readonly Readonly<Item>[];
}
