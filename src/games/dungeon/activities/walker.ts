import { definite } from "../../../kit/english.ts";
import type { Refusal } from "../../../kit/game.ts";
import { refuse } from "../../../kit/game.ts";
import { type Cell, onBorder, pointOf } from "../../../kit/grid.ts";
import { findRoute } from "../../../kit/route.ts";
import type { FeatureKind } from "../content/feature-model.ts";
import { isHazard, isSolid, isWorthAvoiding, reactionTo, TRIGGER } from "../content/feature-model.ts";
import { canStand, isAlly } from "../rules/creatures.ts";
import type { Stop } from "../rules/events.ts";
import { monsterAt } from "../rules/level.ts";
import { canOpen } from "../rules/locks.ts";
import { slipPast, stepTo } from "../rules/movement.ts";
import { shakenByStep } from "../rules/noise.ts";
import { heroSees, knownKindsAt } from "../rules/senses.ts";
import type { Monster } from "../rules/state.ts";
import { isHarmless, triggersFrom } from "../rules/stats.ts";
import type { World } from "../rules/world.ts";
import { isFloor, isUnknown } from "../terrain.ts";

/** What a cell's known features mean for a walk, from best to worst. */
const GOING = { clear: 0, slow: 1, hazard: 2, locked: 3 } as const;

/** A hazard is what would do harm or be set off, if entered or broken. */
function goingThrough(world: World, kind: FeatureKind): number {
  const { pack, state } = world;
  if (kind.opensIf && isSolid(kind)) return canOpen(world, kind) ? GOING.slow : GOING.locked;
  if (!isSolid(kind) && state.hero.stats.ignores.includes(kind.id)) return GOING.clear;
  const given = isSolid(kind) ? [TRIGGER.blow] : triggersFrom(pack, state.hero);
  if (isHazard(pack, kind) || given.some((trigger) => reactionTo(kind, trigger)?.length)) return GOING.hazard;
  return isSolid(kind) || isWorthAvoiding(pack, kind) ? GOING.slow : GOING.clear;
}

/** The feature in a cell that a walk must not enter or break unasked. */
export function hazardIn(world: World, cell: Cell): FeatureKind | undefined {
  const kinds = knownKindsAt(world, cell);
  const hazard = kinds.find((kind) => goingThrough(world, kind) >= GOING.hazard);
  return hazard ?? shakenByStep(kinds, world.state.hero.stats.ignores);
}

/** Gives the going in any cell, and judges each kind only once, since a search asks about hundreds of cells. */
function goingFinder(world: World): (cell: Cell) => number {
  const { state } = world;
  const judged = new Map<FeatureKind, number>();
  return (cell) => {
    if (!state.level.flags[cell]) return GOING.clear;
    const kinds = knownKindsAt(world, cell);
    let worst: number = shakenByStep(kinds, state.hero.stats.ignores) ? GOING.hazard : GOING.clear;
    for (const kind of kinds) {
      if (!judged.has(kind)) judged.set(kind, goingThrough(world, kind));
      worst = Math.max(worst, judged.get(kind)!);
    }
    return worst;
  };
}

/** Walks towards a goal by what the player knows of the level, round whatever is known to be dangerous. */
export class Walker {
  /** The cells still to go, the next one last. */
  private route: Cell[] = [];
  /** The worst going that the route was planned to cross. */
  private going: number = GOING.clear;

  /** With `triesUnexplored`, it heads through unexplored ground when it knows of no way. */
  constructor(
    private readonly world: World,
    private readonly isGoal: (cell: Cell) => boolean,
    private readonly triesUnexplored = false,
  ) {}

  /** Call when a nearer goal may have turned up. */
  replan(): void {
    this.route = [];
  }

  /** The cell to step into. It is "arrived" on a goal, and "explored" if it knows of no way to one. */
  next(): Cell | Stop | Refusal {
    const { world } = this;
    const { level, hero } = world.state;
    if (this.isGoal(hero.cell)) return "arrived";
    const planned = this.route.at(-1);
    const stale =
      planned === undefined ||
      !this.isGoal(this.route[0]!) ||
      level.occupied[planned] ||
      !isFloor(level.known, planned) ||
      (level.flags[planned] && goingFinder(world)(planned) > this.going);
    if (stale) this.route = this.plan()?.reverse() ?? [];
    const next = this.route.pop();
    if (next === undefined) return "explored";

    const hazard = world.anyway ? undefined : hazardIn(world, next);
    if (hazard) return refuse(`The only way on is through ${definite(hazard)}.${wayThrough(world, next)}`);
    const monster = monsterAt(level, next);
    const isBlocked =
      monster && (!this.canPass(monster) || !isFloor(level.tiles, hero.cell) || !canStand(world, hero, next));
    return isBlocked ? "blocked" : next;
  }

  /** Takes the next step. If it returns a reason to stop, no turn has passed. */
  step(): Stop | Refusal | undefined {
    const next = this.next();
    return typeof next === "number" ? this.enter(next) : next;
  }

  enter(cell: Cell): Refusal | undefined {
    const { level, hero } = this.world.state;
    const monster = monsterAt(level, cell);
    const result = monster ? slipPast(this.world, monster) : stepTo(this.world, cell);
    if (hero.cell !== cell) this.replan();
    return result;
  }

  private canPass(monster: Monster): boolean {
    return isAlly(monster) || isHarmless(this.world.pack.monsters[monster.kind]!);
  }

  /** The best of the ways that there are: clear, then slow, then through a hazard, then through the unknown. */
  private plan(): Cell[] | undefined {
    const { world } = this;
    const { state } = world;
    const { level, hero } = state;
    const tiles = state.fog ? level.known : level.tiles;
    const avoided = new Set<Cell>();
    for (const monster of level.monsters) {
      const isKnown = (monster.asleep && monster.seenAt >= 0) || heroSees(state, monster.cell);
      if (isKnown && !this.canPass(monster) && !this.isGoal(monster.cell)) avoided.add(monster.cell);
      for (const cell of monster.windup?.cells ?? []) avoided.add(cell);
    }
    const isKnownFloor = (cell: Cell): boolean => isFloor(tiles, cell);
    const mayBeFloor = (cell: Cell): boolean =>
      isKnownFloor(cell) || (isUnknown(tiles, cell) && !onBorder(level, pointOf(level, cell)));
    /** Whether the last search was turned back by a feature. If not, one that allows worse going would fail too. */
    let metWorse = false;
    const goingIn = goingFinder(world);
    const through = (going: number, canEnter: (cell: Cell) => boolean): Cell[] | undefined => {
      this.going = going;
      return findRoute(level, hero.cell, this.isGoal, (cell) => {
        if (!canEnter(cell)) return false;
        if (!level.flags[cell]) return true;
        const isWorse = goingIn(cell) > going;
        metWorse ||= isWorse;
        return !isWorse;
      });
    };
    return (
      through(GOING.clear, (cell) => isKnownFloor(cell) && (avoided.size === 0 || !avoided.has(cell))) ??
      (metWorse || avoided.size > 0 ? through(GOING.slow, isKnownFloor) : undefined) ??
      (metWorse ? through(GOING.hazard, isKnownFloor) : undefined) ??
      (this.triesUnexplored ? (through(GOING.slow, mayBeFloor) ?? through(GOING.hazard, mayBeFloor)) : undefined)
    );
  }
}

/** Advice for a hazard that only the hero's flame makes one. */
function wayThrough(world: World, cell: Cell): string {
  const fearsFlame = knownKindsAt(world, cell).some((kind) => reactionTo(kind, TRIGGER.flame));
  return fearsFlame && triggersFrom(world.pack, world.state.hero).includes(TRIGGER.flame)
    ? " Put out your light first."
    : "";
}
