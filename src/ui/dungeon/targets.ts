// The places that Tab visits while the player aims, the likeliest first.

import { breaksAtOnce, reactionTo, TRIGGER } from "../../games/dungeon/content/feature-model.ts";
import type { Aim } from "../../games/dungeon/forecast.ts";
import type { DungeonView } from "../../games/dungeon/view.ts";
import type { FeatureView } from "../../games/dungeon/view-parts.ts";
import { featuresInSight } from "../../games/dungeon/words/features.ts";
import { kingMoves, type Point } from "../../kit/grid.ts";
import { sum } from "../../kit/numbers.ts";

/** How near to an enemy a feature must be to be tried with a stone, and how many are tried. */
const TRIED = { reach: 4, most: 24 } as const;

/** The features that a stone would set off on enemies and not on the hero: one for each outcome, the most harmful first. */
function usefulFeatures(view: DungeonView, enemies: readonly Point[]): FeatureView[] {
  const near = view.features.filter(
    (feature) =>
      view.lit[feature.cell] &&
      breaksAtOnce(feature.kind) &&
      enemies.some((enemy) => kingMoves(enemy, feature) <= TRIED.reach),
  );
  const byOutcome = new Map<string, { feature: FeatureView; damage: number }>();
  for (const feature of near.slice(0, TRIED.most)) {
    const hit = view.forecast({}, feature.cell)?.hit ?? [];
    const outcome = `${feature.kind.id} ${hit.map(({ id }) => id)}`;
    if (hit.length > 0 && hit.every(({ side }) => side !== "hero") && !byOutcome.has(outcome))
      byOutcome.set(outcome, { feature, damage: sum(hit.map(({ damage }) => damage)) });
  }
  return [...byOutcome.values()].sort((a, b) => b.damage - a.damage).map(({ feature }) => feature);
}

/**
 * Threats, then other enemies, then the features in sight that a blow or fire would set off. A stone hurts nobody by
 * itself, so for one of those the features come first.
 */
export function targets(view: DungeonView, aimed?: Aim): Point[] {
  const enemies = view.monsters.filter(({ ally }) => !ally).sort((a, b) => Number(b.threat) - Number(a.threat));
  const reacts = ({ kind, cell }: FeatureView): boolean =>
    cell !== view.hero.cell && [TRIGGER.blow, TRIGGER.fire].some((trigger) => reactionTo(kind, trigger)?.length);
  const features = featuresInSight(view).filter(reacts);
  const isStone = aimed && !aimed.item && aimed.ability === undefined;
  if (!isStone) return [...enemies, ...features];
  const frailFirst = features.toSorted((a, b) => Number(breaksAtOnce(b.kind)) - Number(breaksAtOnce(a.kind)));
  return [...new Set([...usefulFeatures(view, enemies), ...frailFirst, ...enemies])];
}
