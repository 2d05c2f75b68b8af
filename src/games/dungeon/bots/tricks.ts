// What the cunning bot could throw, set off or do with an ability now, and which is worth most. Worth is in hit points saved.

import type { Cell, Point } from "../../../kit/grid.ts";
import { kingMoves, neighbours, pointOf, stepTowards } from "../../../kit/grid.ts";
import { lowest, sum } from "../../../kit/numbers.ts";
import { breaksAtOnce, reactionTo, TRIGGER } from "../content/feature-model.ts";
import { entriesOf, isAimed, movementOf } from "../content/model.ts";
import type { CreatureRef, Forecast } from "../rules/events.ts";
import { isHarmless } from "../rules/stats.ts";
import { hasTerrain, isDiggable } from "../terrain.ts";
import type { DungeonView } from "../view.ts";
import type { FeatureView, MonsterView } from "../view-parts.ts";
import { conditionsOf } from "./appraisal.ts";
import type { Candidates } from "./plans.ts";
import { at } from "./plans.ts";
import { burdenOf, totalOf } from "./rule-appraisal.ts";
import { blowAgainst, costOfFight, damagePerTurn, turnsToKill, using } from "./tactics.ts";

interface Trick {
  readonly command: string;
  readonly worth: number;
}

/** A trick must save this share of the hero's hit points more than a plain blow would. Objects are used up, so more. */
const LEAST_SAVING = { stone: 0.005, ability: 0.03, object: 0.15 } as const;
/** How far from an enemy terrain may be, and still be worth a forecast. */
const TERRAIN_REACH = 3;
const MOST_TARGETS = 3;

/** What it saves to be spared so many of one's own blows against a monster. */
function worthOfBlows(view: DungeonView, foe: MonsterView, blows: number): number {
  // One that is helpless now will not stay so.
  const danger = damagePerTurn(view, { ...foe, conditions: [] }) + (foe.moves.length > 0 ? 1 : 0);
  return Math.min(blows, turnsToKill(view, foe)) * danger;
}

/** Whether an enemy will still be in the way when what takes a turn to happen does. */
function willStay(view: DungeonView, foe: MonsterView, { affected }: Forecast): boolean {
  const isStill = !foe.threat || kingMoves(view.hero, foe) === 1 || foe.marks.length > 0;
  return isStill || affected.includes(stepTowards(view, foe.cell, view.hero.cell));
}

/** Quiet is dearest while the way down has yet to be found. */
function costOfNoise({ quiet, hero, tiles }: DungeonView, turns: number): number {
  if (!quiet) return 0;
  const share = turns / Math.max(1, quiet.left);
  return Math.min(0.2, share * (hasTerrain(tiles, "stairs-down") ? 0.5 : 1)) * hero.maxHp;
}

function worthOfForecast(view: DungeonView, forecast: Forecast | undefined): number {
  if (!forecast || forecast.hit.some(({ side }) => side === "hero")) return 0;
  const monsterOf = ({ id }: CreatureRef): MonsterView => view.monsters.find((monster) => monster.id === id)!;
  const saved = forecast.hit.map((hit) => {
    const foe = monsterOf(hit);
    const blow = blowAgainst(view, foe);
    const burden = sum(
      entriesOf(view.content.conditions, hit.conditions).map((condition) => burdenOf(condition, blow)),
    );
    const blows = (hit.damage >= foe.hp ? turnsToKill(view, foe) : hit.damage / blow) + burden * 1.5;
    return worthOfBlows(view, foe, blows) * (willStay(view, foe, forecast) || burden > 0 ? 1 : 0.2);
  });
  // A sleeper that is woken can no longer be ambushed.
  const woken = forecast.woken.map((ref) => worthOfBlows(view, monsterOf(ref), 1.5));
  return sum(saved) - sum(woken) - costOfNoise(view, forecast.quiet);
}

/** Terrain that a stone would set off, and that might then do harm. */
export function triggerable(view: DungeonView): FeatureView[] {
  return view.features.filter(({ kind, cell }) => breaksAtOnce(kind) && cell !== view.hero.cell);
}

function* throws(view: DungeonView, enemies: readonly MonsterView[]): Iterable<Trick> {
  const { maxHp } = view.hero;
  const targets: (Point & { cell: Cell })[] = triggerable(view).filter((feature) =>
    enemies.some((enemy) => kingMoves(enemy, feature) <= TERRAIN_REACH),
  );
  if (view.rules.some(({ when }) => when === "throw")) targets.push(enemies[0]!);
  for (const target of targets.slice(-MOST_TARGETS)) {
    const worth = worthOfForecast(view, view.forecast({}, target.cell)) - maxHp * LEAST_SAVING.stone;
    yield { command: `throw stone at ${at(target)}`, worth };
  }
  if (costOfFight(view, enemies) < maxHp * LEAST_SAVING.object) return;
  for (const item of view.inventory) {
    const kind = item && view.kindOf(item);
    if (!item || !kind || !isAimed(kind) || !kind.use.some(({ terrain, touch, push }) => terrain ?? touch ?? push))
      continue;
    const worth = worthOfForecast(view, view.forecast({ item }, enemies[0]!.cell)) - maxHp * LEAST_SAVING.object;
    yield { command: using(view, item, enemies[0]), worth };
  }
}

/** A forecast moves nobody, so what works on a later move is judged from its data. */
function* laterTricks(view: DungeonView, index: number, foes: readonly MonsterView[]): Iterable<Trick> {
  const { hero, content } = view;
  const ability = view.abilities[index]!;
  const { effects } = ability;
  const [nearest] = foes as [MonsterView];
  const range = kingMoves(hero, nearest);
  const blow = blowAgainst(view, nearest);
  if (ability.at === "floor" && range > 1 && range <= ability.range + 1 && nearest.kind.habitat === undefined) {
    const made = entriesOf(
      content.terrain,
      effects.flatMap(({ terrain }) => terrain ?? []),
    );
    const sprung = made.flatMap((kind) =>
      nearest.kind.immune.includes(kind.id) ? [] : (reactionTo(kind, TRIGGER.step) ?? []),
    );
    const held = conditionsOf(view, sprung).filter(({ id }) => !nearest.kind.immune.includes(id));
    const blows = totalOf(sprung, "harm") / blow + sum(held.map((condition) => burdenOf(condition, blow) * 2));
    const next = pointOf(view, stepTowards(view, nearest.cell, hero.cell));
    yield {
      command: `ability ${index + 1} ${at(next)}`,
      worth: worthOfBlows(view, nearest, blows) * (range === 2 ? 1 : 0.7),
    };
  }
  if (ability.at === "rock" && effects.some(({ burrow }) => burrow)) {
    const crowd = foes.filter((foe) => kingMoves(hero, foe) <= 2 && movementOf(foe.kind) === "walk");
    const isExposed = neighbours(view, hero.cell).filter((cell) => view.isOpen(cell)).length > 2;
    const wall = neighbours(view, hero.cell).find(
      (cell) => isDiggable(view.tiles, cell) && view.featuresAt(cell).length === 0,
    );
    if (wall === undefined || !isExposed) return;
    // In a tunnel, all but one of them must wait their turn.
    const worth = costOfFight(view, crowd) - sum(crowd.map((foe) => costOfFight(view, [foe])));
    yield { command: `ability ${index + 1} ${at(pointOf(view, wall))}`, worth };
  }
  if (!ability.at && conditionsOf(view, effects).some(({ mood }) => mood === "hidden") && range <= 2) {
    const fooled = foes.filter(({ kind }) => !kind.traits.includes("telepathic"));
    const spared = sum(fooled.filter((foe) => kingMoves(hero, foe) === 1).map((foe) => damagePerTurn(view, foe)));
    if (fooled.includes(nearest))
      yield { command: `ability ${index + 1}`, worth: spared + worthOfBlows(view, nearest, 1.5) };
  }
}

function* abilities(view: DungeonView, enemies: readonly MonsterView[]): Iterable<Trick> {
  const least = view.hero.maxHp * LEAST_SAVING.ability;
  if (costOfFight(view, enemies) <= least) return;
  const foes = enemies.filter(({ threat }) => threat);
  for (const [index, ability] of view.abilities.entries()) {
    if (ability.wait > 0) continue;
    const { at: aim, range, every, effects } = ability;
    // One that is long in coming back is kept for a harder fight.
    const cost = (least * every) / 40;
    for (const trick of foes.length > 0 ? laterTricks(view, index, foes) : [])
      yield { ...trick, worth: trick.worth - cost };
    if (
      aim === "floor" ||
      aim === "rock" ||
      (!aim && !effects.some(({ radius, blast, noise }) => radius ?? blast ?? noise))
    )
      continue;
    const targets = aim
      ? enemies.filter((enemy) => kingMoves(view.hero, enemy) <= range).slice(0, MOST_TARGETS)
      : [undefined];
    for (const target of targets) {
      const worth = worthOfForecast(view, view.forecast({ ability: index }, target?.cell)) - cost;
      yield { command: `ability ${index + 1}${target ? ` ${at(target)}` : ""}`, worth };
    }
  }
}

/** The best trick, if it is better than a plain blow. */
export function* bestTrick(view: DungeonView): Candidates {
  const enemies = view.monsters.filter(({ ally, kind, cell }) => !ally && !isHarmless(kind) && view.lit[cell]);
  if (enemies.length === 0) return;
  const beside = enemies.filter((enemy) => kingMoves(view.hero, enemy) === 1);
  const isEasyBlow = (foe: MonsterView): boolean =>
    foe.asleep ||
    view.hero.moods.includes("hidden") ||
    foe.conditions.some(({ condition }) => condition.mood === "helpless");
  const plain = Math.max(0, ...beside.map((foe) => worthOfBlows(view, foe, isEasyBlow(foe) ? 2.4 : 1)));
  const best = lowest([...throws(view, enemies), ...abilities(view, enemies)], ({ worth }) => -worth);
  if (best && best.worth > plain) yield best.command;
}
