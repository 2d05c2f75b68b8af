// The bot that plays as `careful` does, and also uses terrain, noise, its kit's abilities and its relics.

import type { Cell } from "../../../kit/grid.ts";
import { kingMoves, neighbours, pointOf } from "../../../kit/grid.ts";
import { lowest, sum } from "../../../kit/numbers.ts";
import type { Random } from "../../../kit/random.ts";
import type { RuleTrigger } from "../content/rule-model.ts";
import type { DungeonView } from "../view.ts";
import type { ExitView, MonsterView } from "../view-parts.ts";
import { carefulBot } from "./careful.ts";
import { Lure } from "./lure.ts";
import type { Candidates, DungeonBot } from "./plans.ts";
import { at, towards } from "./plans.ts";
import type { Habits } from "./rule-appraisal.ts";
import { PLAIN_HABITS } from "./rule-appraisal.ts";
import { carried, costOfFight, isDesperate } from "./tactics.ts";
import { bestTrick } from "./tricks.ts";

/** It sidesteps, lunges, throws and uses abilities on purpose, so rules that wait on those are worth more to it. */
const HABITS: Habits = {
  ...PLAIN_HABITS,
  sidestep: 0.15,
  approach: 0.2,
  slam: 0.06,
  dig: 0.03,
  throw: 0.1,
  ability: 0.15,
};

/** More to find, and more to set off, against more to fight. */
function promiseOf({ theme: { more, hazards } }: ExitView): number {
  return (
    (more.objects ?? 0) +
    (more.buried ?? 0) / 2 -
    (more.monsters ?? 0) +
    (more.quiet ?? 0) / 50 +
    sum(Object.values(hazards)) / 3
  );
}

/** Moves that set off the hero's own rules. */
function* useRules(view: DungeonView, foes: readonly MonsterView[]): Candidates {
  const { hero, rules, loadout } = view;
  const has = (trigger: RuleTrigger): boolean => rules.some((rule) => rule.when === trigger && rule.strikes);
  const [nearest] = foes as [MonsterView];
  const range = kingMoves(hero, nearest);
  const steps = neighbours(view, hero.cell).filter(
    (cell) =>
      view.isOpen(cell) &&
      view.featuresAt(cell).length === 0 &&
      !view.harmIn(cell) &&
      !view.monsters.some((other) => other.cell === cell),
  );
  const foesBeside = (cell: Cell): MonsterView[] => foes.filter((foe) => kingMoves(foe, pointOf(view, cell)) === 1);
  if (range > 2 && !loadout.lightOut && rules.some((rule) => rule.if?.dark) && costOfFight(view, foes) > hero.hp * 0.2)
    yield "douse";
  for (const cell of steps) {
    const beside = foesBeside(cell);
    const isLunge = range === 2 && has("approach") && nearest.cell - cell === cell - hero.cell;
    // A sidestep that is also a blow is taken when it leaves fewer enemies in reach.
    const isSidestep =
      has("sidestep") &&
      beside.length > 0 &&
      beside.length < foesBeside(hero.cell).length &&
      kingMoves(hero, beside[0]!) === 1;
    if (isLunge || isSidestep) yield towards(view, pointOf(view, cell));
  }
}

/** A wild thing that is asleep among other monsters is woken from afar, and left to it. */
function* wakeWildThings(view: DungeonView): Candidates {
  const { hero, monsters } = view;
  for (const beast of monsters.filter(({ wild, asleep }) => wild && asleep)) {
    const isNearer = (other: MonsterView): boolean =>
      !other.ally && !other.wild && kingMoves(other, beast) < kingMoves(hero, beast);
    if (monsters.some(isNearer)) yield `throw stone at ${at(beast)}`;
  }
}

export function cunningBot(random: Random): DungeonBot {
  const lure = new Lure();
  return carefulBot(random, {
    habits: HABITS,
    quietToLeave: 60,
    *tricks(view) {
      const foes = view.monsters.filter(({ threat }) => threat);
      if (isDesperate(view, foes) && carried(view, "healing").length > 0) return;
      yield* bestTrick(view);
      yield* wakeWildThings(view);
      if (foes.length === 0) return;
      yield* lure.candidates(view, foes);
      yield* useRules(view, foes);
    },
    down(view) {
      const { exits } = view;
      const best = lowest(exits, (exit) => -promiseOf(exit));
      return best ? `down ${exits.findIndex(({ cell }) => cell === best.cell) + 1}` : "down";
    },
  });
}
