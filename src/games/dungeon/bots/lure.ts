// Leading a dangerous enemy past terrain that a stone will then bring down on it.

import type { Cell } from "../../../kit/grid.ts";
import { kingMoves, pointOf, stepTowards } from "../../../kit/grid.ts";
import { lowest } from "../../../kit/numbers.ts";
import { findRoute } from "../../../kit/route.ts";
import { reactionTo, TRIGGER } from "../content/feature-model.ts";
import type { Rule } from "../content/rule-model.ts";
import type { DungeonView } from "../view.ts";
import type { MonsterView } from "../view-parts.ts";
import type { Candidates } from "./plans.ts";
import { towards } from "./plans.ts";
import { harmOf } from "./rule-appraisal.ts";
import { blowAgainst, costOfFight } from "./tactics.ts";
import { triggerable } from "./tricks.ts";

/** Only a fight that would cost this share of the hero's hit points is worth a walk. */
const COSTLY = 0.3;
/** The terrain must do the work of this many blows. */
const LEAST_BLOWS = 2;
const LONGEST_WALK = 16;
const MOST_TRIES = 3;
const MOST_TURNS_WAITED = 4;

/** What a monster's own rules multiply the harm of some terrain by. */
function weaknessTo({ rules, kind }: MonsterView, terrain: readonly string[]): number {
  if (terrain.some((id) => kind.immune.includes(id))) return 0;
  const applies = ({ when, if: test }: Rule): boolean =>
    when === "hurt" && Boolean(test?.from?.some((id) => id === "terrain" || terrain.includes(id)));
  return rules.filter(applies).reduce((scale, { damage = 100 }) => (scale * damage) / 100, 1);
}

export class Lure {
  /** The cells still to walk, the next one first. */
  private route: Cell[] = [];
  private waits = 0;
  /** How often each piece of terrain has been tried, by level and cell, so that the bot cannot walk in circles. */
  private readonly tries = new Map<string, number>();

  *candidates(view: DungeonView, foes: readonly MonsterView[]): Candidates {
    const { hero } = view;
    const worst = lowest(foes, (foe) => -costOfFight(view, [foe]))!;
    const isFollowing = worst.kind.habitat === undefined && !worst.conditions.some(({ condition }) => condition.mood);
    if (!isFollowing || worst.speed > hero.speed + 2 || costOfFight(view, [worst]) < hero.hp * COSTLY) return;
    if (this.route[0] === hero.cell) this.route.shift();
    const isOnCourse = this.route.length > 0 && kingMoves(hero, pointOf(view, this.route[0]!)) === 1;
    if (!isOnCourse && this.waits > 0 && kingMoves(hero, worst) > 1) {
      this.waits--;
      return yield "wait";
    }
    if (!isOnCourse) this.plan(view, worst);
    const [next] = this.route;
    if (next !== undefined && this.canEnter(view, next)) yield towards(view, pointOf(view, next));
    else this.route = [];
  }

  private canEnter(view: DungeonView, cell: Cell): boolean {
    return view.isOpen(cell) && !view.harmIn(cell) && !view.monsters.some((monster) => monster.cell === cell);
  }

  /** Heads for a cell just beyond the danger, so that an enemy who follows ends up inside it. */
  private plan(view: DungeonView, foe: MonsterView): void {
    const { hero, content, depth } = view;
    this.route = [];
    this.waits = 0;
    for (const feature of triggerable(view)) {
      const key = `${depth} ${feature.cell}`;
      const tries = this.tries.get(key) ?? 0;
      if (tries >= MOST_TRIES || kingMoves(hero, feature) > LONGEST_WALK / 2) continue;
      const { damage, by } = harmOf(content, reactionTo(feature.kind, TRIGGER.blow)!);
      if (damage * weaknessTo(foe, by) < LEAST_BLOWS * blowAgainst(view, foe)) continue;
      const danger = new Set(view.forecast({}, feature.cell)?.affected);
      if (danger.size === 0) continue;
      this.tries.set(key, tries + 1);
      const isBeyond = (cell: Cell): boolean =>
        !danger.has(cell) &&
        kingMoves(foe, pointOf(view, cell)) > kingMoves(foe, feature) &&
        danger.has(stepTowards(view, cell, foe.cell));
      const isNear = (cell: Cell): boolean =>
        kingMoves(hero, pointOf(view, cell)) <= LONGEST_WALK && this.canEnter(view, cell);
      const route = findRoute(view, hero.cell, isBeyond, isNear);
      if (!route || route.length > LONGEST_WALK) continue;
      this.route = route;
      this.waits = MOST_TURNS_WAITED;
      return;
    }
  }
}
