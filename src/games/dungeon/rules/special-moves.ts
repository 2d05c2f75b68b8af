// Shots, summons and heavy attacks.

import { type Cell, kingMoves, neighbours, pointOf, ray } from "../../../kit/grid.ts";
import type { Area, Move } from "../content/effect-model.ts";
import type { MonsterKind } from "../content/model.ts";
import { isFloor } from "../terrain.ts";
import { attackOf, makeAttack } from "./combat.ts";
import { applyEffects } from "./effects.ts";
import { refTo } from "./events.ts";
import { revealAttacker, seesHero } from "./senses.ts";
import type { DungeonState, Monster, World } from "./state.ts";
import { hasMood, movesOf } from "./stats.ts";

/** Makes a special move, or goes on with one, if it can. Returns whether that took its turn. */
export function makeSpecialMove(world: World, monster: Monster, kind: MonsterKind): boolean {
  const { state } = world;
  const moves = movesOf(kind, monster.stage);
  if (monster.windup) {
    // However fast the monster is, the hero gets a turn in which to step aside.
    if (state.turn > monster.windup.turn) landHeavyAttack(world, monster, moves[monster.windup.move]!);
    return true;
  }
  if (moves.length === 0 || hasMood(world.pack, monster, "afraid")) return false;

  const range = kingMoves(pointOf(state.level, monster.cell), pointOf(state.level, state.hero.cell));
  const isShot = (move: Move): boolean => move.damage !== undefined && move.range > 1 && !move.area;
  const index = moves.findIndex(
    (move, at) =>
      (monster.readyAt[at] ?? 0) <= state.turn &&
      range <= (move.area === "ring" ? 1 : move.range) &&
      !(range === 1 && isShot(move)),
  );
  const move = moves[index];
  if (!move || !seesHero(state, monster.cell)) return false;

  monster.readyAt = moves.map((_, at) => (at === index ? state.turn + move.every : (monster.readyAt[at] ?? 0)));
  monster.quarry = state.hero.cell;
  if (move.damage && !move.area) {
    makeAttack(world, monster, state.hero, attackOf(world.pack, monster, move));
    return true;
  }
  revealAttacker(world, monster);
  world.events.push({ type: move.area ? "signalled" : "cast", who: refTo(monster), verb: move.verb });
  if (move.area)
    monster.windup = { move: index, cells: cellsOfArea(state, monster, move.area, move.range), turn: state.turn };
  else applyEffects(world, move.effects, { source: monster, target: state.hero.cell });
  return true;
}

/** The cells that a heavy attack marks. Each shape can be left in one step, where there is floor to step to. */
function cellsOfArea({ level, hero }: DungeonState, monster: Monster, area: Area, range: number): Cell[] {
  switch (area) {
    case "spot":
      return [hero.cell];
    case "cross":
      return [hero.cell, ...neighbours(level, hero.cell).slice(0, 4)];
    case "ring":
      return neighbours(level, monster.cell);
    case "line": {
      const line = ray(level, monster.cell, hero.cell, range);
      const wall = line.findIndex((cell, index) => index > line.indexOf(hero.cell) && !isFloor(level.tiles, cell));
      return wall < 0 ? line : line.slice(0, wall);
    }
  }
}

function landHeavyAttack(world: World, monster: Monster, move: Move): void {
  const caught = monster.windup!.cells.includes(world.state.hero.cell);
  monster.windup = undefined;
  if (caught) makeAttack(world, monster, world.state.hero, attackOf(world.pack, monster, move));
  else world.events.push({ type: "evaded", who: refTo(monster) });
}
