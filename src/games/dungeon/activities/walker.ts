import type { Refusal } from "../../../kit/game.ts";
import { type Cell, onBorder, pointOf } from "../../../kit/grid.ts";
import { findRoute } from "../../../kit/route.ts";
import type { Stop } from "../rules/events.ts";
import { monsterAt } from "../rules/level.ts";
import { slipPast, stepTo } from "../rules/movement.ts";
import { heroSees } from "../rules/senses.ts";
import type { World } from "../rules/state.ts";
import { isHarmless } from "../rules/stats.ts";
import { isFloor, isUnknown } from "../terrain.ts";

/** Walks towards a goal by what the player knows of the level, round whatever is known to be dangerous. */
export class Walker {
  /** The cells still to go, the next one last. */
  private route: Cell[] = [];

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
  next(): Cell | Stop {
    const { pack, state } = this.world;
    const { level, hero } = state;
    if (this.isGoal(hero.cell)) return "arrived";
    const planned = this.route.at(-1);
    const stale =
      planned === undefined ||
      !this.isGoal(this.route[0]!) ||
      level.occupied[planned] ||
      !isFloor(level.known, planned);
    if (stale) this.route = this.plan()?.reverse() ?? [];
    const next = this.route.pop();
    if (next === undefined) return "explored";

    const monster = monsterAt(level, next);
    const isBlocked = monster && (!isHarmless(pack.monsters[monster.kind]!) || !isFloor(level.tiles, hero.cell));
    return isBlocked ? "blocked" : next;
  }

  /** Takes the next step. If it returns a reason to stop, no turn has passed. */
  step(): Stop | Refusal | undefined {
    const next = this.next();
    return typeof next === "string" ? next : this.enter(next);
  }

  enter(cell: Cell): Refusal | undefined {
    const { level, hero } = this.world.state;
    const monster = monsterAt(level, cell);
    const result = monster ? slipPast(this.world, monster) : stepTo(this.world, cell);
    if (hero.cell !== cell) this.replan();
    return result;
  }

  private plan(): Cell[] | undefined {
    const { pack, state } = this.world;
    const { level, hero } = state;
    const tiles = state.fog ? level.known : level.tiles;
    const hazards = new Set<Cell>();
    for (const monster of level.monsters) {
      const isKnown = (monster.asleep && monster.seenAt >= 0) || heroSees(state, monster.cell);
      if (isKnown && !isHarmless(pack.monsters[monster.kind]!) && !this.isGoal(monster.cell)) hazards.add(monster.cell);
      for (const cell of monster.windup?.cells ?? []) hazards.add(cell);
    }
    const isKnownFloor = (cell: Cell): boolean => isFloor(tiles, cell);
    const mayBeFloor = (cell: Cell): boolean =>
      isKnownFloor(cell) || (isUnknown(tiles, cell) && !onBorder(level, pointOf(level, cell)));
    const through = (canEnter: (cell: Cell) => boolean): Cell[] | undefined =>
      findRoute(level, hero.cell, this.isGoal, canEnter);
    return (
      (hazards.size > 0 ? through((cell) => isKnownFloor(cell) && !hazards.has(cell)) : undefined) ??
      through(isKnownFloor) ??
      (this.triesUnexplored ? through(mayBeFloor) : undefined)
    );
  }
}
