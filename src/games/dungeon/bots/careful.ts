import { kingMoves, pointOf } from "../../../kit/grid.ts";
import type { Random } from "../../../kit/random.ts";
import { isBoss } from "../content/model.ts";
import { isFloor, Tile } from "../layout.ts";
import { isHarmless } from "../rules/stats.ts";
import type { DungeonView } from "../view.ts";
import { Housekeeping } from "./housekeeping.ts";
import { at, type DungeonBot, firstThatWorks, type Ideas, Patience, Patrol, towards } from "./plans.ts";
import { carried, costOfFight, shoot, Tactics, using } from "./tactics.ts";

/** The turns of quiet that it likes to have in hand before it starts to dig. */
const QUIET_TO_DIG = 90;
/** A fight that would cost this many times all its health is one to walk away from. */
const HOPELESS = 4;

/** Plays as a sensible person would. It judges by the numbers shown and never by names, so it can play any pack. */
export function carefulBot(random: Random): DungeonBot {
  const patience = new Patience();
  const tactics = new Tactics(patience);
  const housekeeping = new Housekeeping();
  const patrol = new Patrol(random);

  function* inDanger(view: DungeonView): Ideas {
    const foes = view.monsters.filter(({ threat }) => threat);
    if (foes.length === 0) return tactics.standDown();
    const canLeave = view.depth < view.content.levels.length && view.tiles.includes(Tile.down);
    const outmatched = (): boolean => costOfFight(view, foes) > view.hero.maxHp * HOPELESS || view.quiet?.left === 0;
    const outpaces = foes.every((foe) => foe.speed <= view.hero.speed && foe.marks.length === 0);
    if (canLeave && (outpaces || view.tiles[view.hero.cell] === Tile.down) && outmatched()) yield "down";
    yield* tactics.ideas(view, foes);
  }

  /** A sleeper is best killed where it lies, unless it is better not woken at all. */
  function* ambush(view: DungeonView, atAnyCost: boolean): Ideas {
    for (const monster of view.monsters) {
      const isQuarry = isBoss(monster.kind)
        ? atAnyCost
        : !isHarmless(monster.kind) && (atAnyCost || costOfFight(view, [monster]) < view.hero.hp * 0.5);
      if (!isQuarry || !view.lit[monster.cell] || !patience.isWorthChasing(view, monster)) continue;
      if (kingMoves(view.hero, monster) > 2) yield* shoot(view, monster);
      yield towards(view, monster);
    }
  }

  function* prospect(view: DungeonView): Ideas {
    const { hero, quiet, tiles } = view;
    if (hero.dig === 0 || (quiet?.left ?? QUIET_TO_DIG) < QUIET_TO_DIG) return;
    const hollow = tiles.indexOf(Tile.hollow);
    if (hollow >= 0 && hero.hp > hero.maxHp * 0.7) yield `dig ${at(pointOf(view, hollow))}`;
    for (const pile of view.piles)
      if (!isFloor(tiles[pile.cell]!) && tiles[pile.cell] !== Tile.hollow) yield `dig ${at(pile)}`;
  }

  return firstThatWorks(function* (view) {
    yield* inDanger(view);
    yield* housekeeping.tidy(view);
    const isHunted = view.quiet?.left === 0;
    if (isHunted) yield "down";
    if (view.hero.mendable > view.hero.maxHp * 0.15 && !isHunted) yield "rest";
    else yield* housekeeping.heal(view);
    yield* ambush(view, false);
    if (!view.tiles.includes(Tile.down) && view.depth < view.content.levels.length)
      for (const item of carried(view, "map")) yield using(view, item);
    yield "explore";
    yield* housekeeping.shop(view);
    yield* prospect(view);
    yield "explore anyway";
    yield "down";
    yield* ambush(view, true);
    yield* patrol.ideas(view);
  });
}
