// How the careful bot fights.
import { averageRoll } from "../../../kit/dice.ts";
import { type Cell, kingMoves, neighbours, pointOf } from "../../../kit/grid.ts";
import { lowest, sum } from "../../../kit/numbers.ts";
import { findRoute } from "../../../kit/route.ts";
import { isHarmful } from "../content/effect-model.ts";
import { isAimed, isBoss } from "../content/model.ts";
import { shotWith } from "../rules/combat.ts";
import { roughDamage } from "../rules/odds.ts";
import { INVENTORY_LABELS, RANGED_SLOT } from "../rules/slots.ts";
import type { Item } from "../rules/state.ts";
import { isTerrain } from "../terrain.ts";
import type { DungeonView } from "../view.ts";
import type { MonsterView } from "../view-parts.ts";
import { conditionsOf, type Purpose, purposeOf } from "./appraisal.ts";
import { at, type Candidates, type ChaseTracker, towards } from "./plans.ts";
import { totalOf } from "./rule-appraisal.ts";

/** Limits on waiting and backing away in one fight, so that the bot cannot stall for ever. */
const MOST_WAITS = 4;
const MOST_RETREATS = 6;
const MOST_TURNS_OF_STALEMATE = 15;

/** The damage that a monster does in one of the hero's turns, heavy attacks apart. */
export function damagePerTurn(view: DungeonView, monster: MonsterView): number {
  if (monster.conditions.some(({ condition }) => condition.mood === "helpless")) return 0;
  const { onHit } = monster.kind;
  let blow = roughDamage(monster, view.hero) * monster.deals;
  if (onHit.length > 0) {
    blow += totalOf(onHit, "harm");
    blow += 2 * sum(conditionsOf(view, onHit).map(({ drain }) => Math.max(0, drain)));
  }
  return (blow * (monster.kind.traits.includes("erratic") ? 0.6 : 1) * monster.speed) / view.hero.speed;
}

export function blowAgainst(view: DungeonView, monster: MonsterView): number {
  return Math.max(0.01, roughDamage(view.hero, monster) * monster.takes);
}

export function turnsToKill(view: DungeonView, monster: MonsterView): number {
  return Math.ceil(monster.hp / blowAgainst(view, monster));
}

/** The hit points that it would cost to kill them all, the most urgent first. */
export function costOfFight(view: DungeonView, foes: readonly MonsterView[]): number {
  let turns = 0;
  return sum(
    foes
      .toSorted((a, b) => urgency(view, b) - urgency(view, a))
      .map((foe) => {
        turns += turnsToKill(view, foe);
        return turns * damagePerTurn(view, foe);
      }),
  );
}

function urgency(view: DungeonView, monster: MonsterView): number {
  return (
    ((damagePerTurn(view, monster) + 0.1) * (monster.moves.length > 0 || isBoss(monster.kind) ? 1.5 : 1)) /
    turnsToKill(view, monster)
  );
}

/** The damage of one turn from those that can strike now or next. */
function incomingDamage(view: DungeonView, foes: readonly MonsterView[]): number {
  const isNear = (foe: MonsterView): boolean =>
    kingMoves(view.hero, foe) <= 2 || foe.moves.some((move) => move.damage && move.range > 1);
  return sum(foes.filter(isNear).map((foe) => damagePerTurn(view, foe)));
}

export function isDesperate(view: DungeonView, foes: readonly MonsterView[]): boolean {
  const { hp, maxHp } = view.hero;
  const incoming = incomingDamage(view, foes);
  return incoming > 0 && hp < Math.max(incoming * 3, maxHp * 0.2) && costOfFight(view, foes) > hp * 0.4;
}

export class Tactics {
  private waits = 0;
  private retreats = 0;
  private foesHp = 0;
  private hurtThemAt = 0;

  constructor(private readonly chases: ChaseTracker) {}

  /** Call whenever no threat is in view. */
  reset(): void {
    this.waits = 0;
    this.retreats = 0;
    this.foesHp = 0;
  }

  *candidates(view: DungeonView, foes: readonly MonsterView[]): Candidates {
    const { hero } = view;

    const cost = costOfFight(view, foes);
    const worst = lowest(foes, (foe) => -damagePerTurn(view, foe) * Math.min(30, turnsToKill(view, foe)))!;

    if (this.canAffordToDodge(view, foes) || view.featuresAt(hero.cell).length > 0) yield* dodge(view, foes);
    if (isDesperate(view, foes)) yield* emergencyCommands(view, worst, incomingDamage(view, foes), cost);
    if (cost > hero.hp * 0.6 && kingMoves(hero, worst) <= 4) yield* useCombatItems(view, worst, cost);

    const adjacent = foes.filter((foe) => kingMoves(hero, foe) === 1);
    const meleeFoes = foes.filter((foe) => foe.moves.every((move) => move.range === 1));
    if (meleeFoes.length > 1 && adjacent.length === 0 && cost > hero.hp * 0.15)
      yield* this.findCorridor(view, meleeFoes);
    for (const foe of adjacent.toSorted((a, b) => urgency(view, b) - urgency(view, a))) yield towards(view, foe);
    yield* shoot(view, foes[0]!);

    const isComing = meleeFoes.includes(foes[0]!) && foes[0]!.conditions.every(({ condition }) => !condition.mood);
    if (
      isComing &&
      meleeFoes.length === foes.length &&
      (kingMoves(hero, foes[0]!) === 2 || foes.length > 1) &&
      this.waits++ < MOST_WAITS
    )
      yield "wait";
    for (const foe of foes) if (this.chases.isWorthChasing(view, foe)) yield towards(view, foe);
  }

  /** Against something that strikes as often as it can be dodged, the only way to land a blow is to take one. */
  private canAffordToDodge({ run }: DungeonView, foes: readonly MonsterView[]): boolean {
    const foesHp = sum(foes.map(({ hp }) => hp));
    if (foesHp !== this.foesHp) this.hurtThemAt = run.turn;
    this.foesHp = foesHp;
    return run.turn - this.hurtThemAt < MOST_TURNS_OF_STALEMATE;
  }

  /** Backs into a place where few can reach it at once, if it can get there first. */
  private *findCorridor(view: DungeonView, foes: readonly MonsterView[]): Candidates {
    const isOpen = (cell: Cell): boolean => view.isOpen(cell) && !view.harmIn(cell);
    const isNarrow = (cell: Cell): boolean => neighbours(view, cell).filter(isOpen).length <= 2;
    const gap = (cell: Cell): number => Math.min(...foes.map((foe) => kingMoves(foe, pointOf(view, cell))));
    const isOurs = (cell: Cell): boolean =>
      isOpen(cell) && kingMoves(view.hero, pointOf(view, cell)) <= Math.min(5, gap(cell) - 1);
    const [next] = findRoute(view, view.hero.cell, isNarrow, isOurs) ?? [];
    if (next !== undefined && this.retreats++ < MOST_RETREATS) yield towards(view, pointOf(view, next));
  }
}

/** Steps out of harm's way, and keeps within reach of a heavy attack's maker if it can. */
export function* dodge(view: DungeonView, foes: readonly MonsterView[]): Candidates {
  const { hero, monsters } = view;
  if (!view.harmIn(hero.cell)) return;
  const striker = foes.find(({ marks }) => marks.includes(hero.cell));
  const isFree = (cell: Cell): boolean =>
    view.isOpen(cell) && monsters.every((monster) => monster.cell !== cell || monster.ally);
  const exposure = (cell: Cell): number =>
    (striker ? kingMoves(striker, pointOf(view, cell)) : 0) +
    foes.filter((foe) => foe !== striker && kingMoves(foe, pointOf(view, cell)) === 1).length;
  const isSafe = (cell: Cell): boolean => !view.harmIn(cell);
  const best = lowest(neighbours(view, hero.cell).filter(isFree).filter(isSafe), exposure);
  // A heavy attack lands before a second step, but fire goes on burning.
  const next = best ?? (striker ? undefined : findRoute(view, hero.cell, isSafe, isFree)?.[0]);
  if (next !== undefined) yield towards(view, pointOf(view, next));
}

export function carried(view: DungeonView, purpose: Purpose): Item[] {
  return view.inventory.filter((item): item is Item => item !== null && purposeOf(view, item) === purpose);
}

export function using(view: DungeonView, item: Item, target?: MonsterView): string {
  return `use ${INVENTORY_LABELS[view.inventory.indexOf(item)]}${target && isAimed(view.kindOf(item)) ? ` at ${at(target)}` : ""}`;
}

export function healingOf(view: DungeonView, item: Item): number {
  return totalOf(view.kindOf(item).use, "heal");
}

function* emergencyCommands(view: DungeonView, worst: MonsterView, incoming: number, cost: number): Candidates {
  const heals = carried(view, "healing").sort((a, b) => healingOf(view, b) - healingOf(view, a));
  const reserve =
    view.hero.hp + sum(heals.map((item) => healingOf(view, item) * (view.kindOf(item).stacks ? item.power : 1)));
  const useful = heals.filter((item) => healingOf(view, item) > incoming * 1.2).map((item) => using(view, item));
  if (reserve > cost) yield* useful;
  if (isTerrain(view.tiles, view.hero.cell, "stairs-down")) yield "down";
  for (const item of carried(view, "escape")) yield using(view, item);
  yield* useful;
  yield* hinder(view, worst);
}

/** A forecast is dear, so callers ask this last. */
function reaches(view: DungeonView, item: Item, foe: MonsterView): boolean {
  const kind = view.kindOf(item);
  const isRisky = kind.use.some(({ blast, touch, terrain, noise }) => blast || touch || terrain || noise);
  const isInRange = isAimed(kind) || kind.use.some((effect) => (effect.radius ?? 0) >= kingMoves(view.hero, foe));
  return isInRange && !(isRisky && view.forecast({ item }, foe.cell)?.hit.some(({ side }) => side === "hero"));
}

function* hinder(view: DungeonView, foe: MonsterView): Candidates {
  if (foe.conditions.some(({ condition }) => isHarmful(condition))) return;
  for (const item of carried(view, "hindrance")) {
    const resisted = conditionsOf(view, view.kindOf(item).use).some(({ id }) => foe.kind.immune.includes(id));
    // Sending the boss away only puts off the one fight that must be won.
    const banishesBoss = isBoss(foe.kind) && view.kindOf(item).use.some((effect) => effect.teleport);
    if (!resisted && !banishesBoss && reaches(view, item, foe)) yield using(view, item, foe);
  }
}

function* useCombatItems(view: DungeonView, worst: MonsterView, cost: number): Candidates {
  const { hero } = view;
  const boosts = view.conditions.filter(({ condition }) => !isHarmful(condition)).map(({ condition }) => condition);
  if (kingMoves(hero, worst) <= 2 && cost > hero.hp * (0.8 + 0.5 * boosts.length)) {
    for (const item of carried(view, "boost")) {
      if (!conditionsOf(view, view.kindOf(item).use).some((condition) => boosts.includes(condition)))
        yield using(view, item);
    }
  }
  if (cost > hero.hp * 0.9) yield* hinder(view, worst);
  const blow = kingMoves(hero, worst) === 1 ? roughDamage(hero, worst) : 0;
  for (const item of carried(view, "attack")) {
    if (totalOf(view.kindOf(item).use, "harm") > blow * 1.1 && reaches(view, item, worst))
      yield using(view, item, worst);
  }
}

/** Fires if the fight is costly enough, and keeps the best ammunition for the costliest. */
export function* shoot(view: DungeonView, foe: MonsterView): Candidates {
  const launcher = view.equipment[RANGED_SLOT];
  const shots = view.inventory.filter((item): item is Item => item !== null && view.kindOf(item).type === "ammunition");
  if (!launcher || shots.length === 0) return;
  const cost = costOfFight(view, [foe]) / view.hero.hp;
  if (cost < (sum(shots.map(({ power }) => power)) > 15 ? 0.02 : 0.1)) return;
  const shot = lowest(shots, (item) => averageRoll(view.kindOf(item).damage) * (cost > 0.3 ? -1 : 1))!;
  const damage = roughDamage(shotWith(view.content, view.hero.hit, launcher, shot, kingMoves(view.hero, foe)), foe);
  if (damage * 40 > foe.hp) yield `fire ${INVENTORY_LABELS[view.inventory.indexOf(shot)]} at ${at(foe)}`;
}
