import type { Cell } from "../../../kit/grid.ts";
import { cellsIn, kingMoves, pointOf } from "../../../kit/grid.ts";
import type { Random } from "../../../kit/random.ts";
import { reactionTo, TRIGGER } from "../content/feature-model.ts";
import { isBoss } from "../content/model.ts";
import { holdsFlame, isHarmless } from "../rules/stats.ts";
import { countUnknown, findTerrain, hasTerrain, isFloor, isTerrain } from "../terrain.ts";
import type { DungeonView } from "../view.ts";
import { InventoryManager } from "./inventory-manager.ts";
import {
  at,
  type Candidates,
  ChaseTracker,
  type DungeonBot,
  Errands,
  Flight,
  firstThatWorks,
  Patrol,
  towards,
} from "./plans.ts";
import type { Habits } from "./rule-appraisal.ts";
import { PLAIN_HABITS } from "./rule-appraisal.ts";
import { carried, costOfFight, dodge, shoot, Tactics, using } from "./tactics.ts";

/** The bot digs for treasure only while this many turns of quiet are left. */
const QUIET_TO_DIG = 90;
/** The bot leaves a fight that would cost this many times the hero's maximum hit points. */
const HOPELESS = 4;
const MOST_WAITS_FOR_HAZARD = 20;

/** Puts out a flame beside anything that it would set off, and lights it again once that is well behind. */
function* mindLight(view: DungeonView): Candidates {
  const { hero, loadout, content } = view;
  if (!loadout.lightOut && !holdsFlame(content, loadout)) return;
  const fearsFlame = (cell: Cell): boolean => view.featuresAt(cell).some((kind) => reactionTo(kind, TRIGGER.flame));
  const reach = loadout.lightOut ? 2 : 1;
  const area = { x: hero.x - reach, y: hero.y - reach, width: 2 * reach + 1, height: 2 * reach + 1 };
  const isNear = cellsIn(view, area).some(fearsFlame);
  if (isNear !== loadout.lightOut && !view.monsters.some(({ threat }) => threat)) yield isNear ? "douse" : "light";
}

/** What a bot adds to careful play. */
interface Style {
  readonly habits: Habits;
  /** It stops exploring, and heads for known stairs, when no more than this much quiet is left. */
  readonly quietToLeave: number;
  /** Tried before the usual moves, whenever an enemy is in view and the hero is in no harm's way. */
  tricks(view: DungeonView): Candidates;
  /** The command that heads for the stairs. */
  down(view: DungeonView): string;
}

const PLAIN: Style = { habits: PLAIN_HABITS, quietToLeave: 0, tricks: () => [], down: () => "down" };

/** Plays as a sensible person would. It judges by the numbers shown and never by names, so it can play any pack. */
export function carefulBot(random: Random, style = PLAIN): DungeonBot {
  const chases = new ChaseTracker();
  const tactics = new Tactics(chases);
  const inventoryManager = new InventoryManager(style.habits);
  const patrol = new Patrol(random);
  const errands = new Errands();
  const flight = new Flight();
  let waits = 0;

  function* inDanger(view: DungeonView): Candidates {
    const foes = view.monsters.filter(({ threat }) => threat);
    if (foes.length === 0) {
      tactics.reset();
      return yield* dodge(view, foes);
    }
    const canLeave = view.depth < view.content.levels.length && hasTerrain(view.tiles, "stairs-down");
    const outmatched = (): boolean => costOfFight(view, foes) > view.hero.maxHp * HOPELESS || view.quiet?.left === 0;
    const outpaces = foes.every((foe) => foe.speed <= view.hero.speed && foe.marks.length === 0);
    if (
      canLeave &&
      (outpaces || isTerrain(view.tiles, view.hero.cell, "stairs-down")) &&
      outmatched() &&
      flight.isWorthTrying(view)
    )
      yield "down";
    yield* tactics.candidates(view, foes);
  }

  /** Attacks monsters that are not yet threats, such as sleepers, if the fight is cheap or there is no choice. */
  function* ambush(view: DungeonView, atAnyCost: boolean): Candidates {
    for (const monster of view.monsters) {
      const isTarget = isBoss(monster.kind)
        ? atAnyCost
        : !monster.ally &&
          !isHarmless(monster.kind) &&
          (atAnyCost || costOfFight(view, [monster]) < view.hero.hp * 0.5);
      if (!isTarget || !view.lit[monster.cell] || !chases.isWorthChasing(view, monster)) continue;
      if (kingMoves(view.hero, monster) > 2) yield* shoot(view, monster);
      yield towards(view, monster);
    }
  }

  function* digForTreasure(view: DungeonView): Candidates {
    const { hero, quiet, tiles } = view;
    if (hero.dig === 0 || (quiet?.left ?? QUIET_TO_DIG) < QUIET_TO_DIG) return;
    const hollow = findTerrain(tiles, "sealed-vault");
    if (hollow !== undefined && hero.hp > hero.maxHp * 0.7)
      yield* errands.attempt(view, "vault", [`dig ${at(pointOf(view, hollow))}`]);
    for (const pile of view.piles)
      if (!isFloor(tiles, pile.cell) && !isTerrain(tiles, pile.cell, "sealed-vault"))
        yield* errands.attempt(view, `ore ${pile.cell}`, [`dig ${at(pile)}`]);
  }

  return firstThatWorks(function* (view) {
    yield* mindLight(view);
    if (view.monsters.some(({ ally }) => !ally) && !view.harmIn(view.hero.cell)) yield* style.tricks(view);
    yield* inDanger(view);
    yield* inventoryManager.tidy(view);
    const isHunted = view.quiet?.left === 0;
    if (view.canLeave) yield "up";
    if (view.quiet && view.quiet.left <= style.quietToLeave) yield style.down(view);
    if ((view.hero.mendable > view.hero.maxHp * 0.15 && !isHunted) || view.hero.moods.includes("confused"))
      yield "rest";
    else yield* inventoryManager.heal(view);
    yield* ambush(view, false);
    if (!hasTerrain(view.tiles, "stairs-down") && view.depth < view.content.levels.length)
      for (const item of carried(view, "map")) yield using(view, item);
    // Exploring is worth another try only once more of the level is known.
    yield* errands.attempt(view, `explore ${countUnknown(view.tiles)}`, ["explore"]);
    yield* inventoryManager.shop(view, errands);
    yield* digForTreasure(view);
    if (view.monsters.some(({ threat }) => threat)) yield "explore anyway";
    yield style.down(view);
    // Fire burns out and gas clears, so a hazard is crossed only when waiting has not opened a way.
    if (view.features.some(({ kind }) => kind.lasts && kind.feared) && ++waits % MOST_WAITS_FOR_HAZARD > 0)
      yield "wait";
    yield `${style.down(view)} anyway`;
    if (view.canLeave) yield "up anyway";
    yield "explore anyway";
    yield* ambush(view, true);
    yield* patrol.candidates(view);
  });
}
