// What both bots are built on. A bot lists candidate commands, best first, and takes the first that the game accepts.

import { type Cell, cellsWhere, directionTowards, kingMoves, type Point, pointOf } from "../../../kit/grid.ts";
import { pick, type Random } from "../../../kit/random.ts";
import type { Bot } from "../../../kit/simulation.ts";
import { isFloor } from "../terrain.ts";
import type { DungeonView } from "../view.ts";

export type Candidates = Iterable<string>;
export type DungeonBot = Bot<DungeonView>;

/** Bots are not told of refusals, so a candidate counts as refused if no turn has passed since it was tried. */
export function firstThatWorks(candidates: (view: DungeonView) => Candidates): DungeonBot {
  let turn = -1;
  const tried = new Set<string>();
  return (view) => {
    if (view.run.turn !== turn) tried.clear();
    turn = view.run.turn;
    for (const candidate of candidates(view)) {
      if (tried.has(candidate)) continue;
      tried.add(candidate);
      return candidate;
    }
    return "wait";
  };
}

export function at({ x, y }: Point): string {
  return `${x} ${y}`;
}

/** The command that attacks an adjacent place, or else travels towards it. */
export function towards(view: DungeonView, place: Point): string {
  return kingMoves(view.hero, place) === 1 ? directionTowards(view.hero, place)! : `travel ${at(place)}`;
}

/** Walks from one known place to another, in the hope of meeting a boss that wanders. */
export class Patrol {
  private goal: Cell | undefined;

  constructor(private readonly random: Random) {}

  *candidates(view: DungeonView): Candidates {
    const somewhere = (): Cell | undefined =>
      pick(
        this.random,
        cellsWhere(view, (cell) => isFloor(view.tiles, cell)),
      );
    if (this.goal === undefined || !isFloor(view.tiles, this.goal)) this.goal = somewhere();
    yield `travel ${at(pointOf(view, this.goal!))}`;
    this.goal = somewhere();
    yield `travel ${at(pointOf(view, this.goal!))}`;
  }
}

/** How many turns running a bot goes after a monster without getting the better of it. */
const MOST_CHASE_TURNS = 25;
const TURNS_IGNORED = 150;

/** Gives up, for a while, on monsters that cannot be caught or worn down. */
export class ChaseTracker {
  private readonly chases = new Map<number, { hp: number; turns: number; lastTurn: number }>();

  isWorthChasing(view: DungeonView, { id, hp }: { readonly id: number; readonly hp: number }): boolean {
    const { turn } = view.run;
    const chase = this.chases.get(id);
    if (!chase || hp < chase.hp || turn - chase.lastTurn > TURNS_IGNORED) {
      this.chases.set(id, { hp, turns: 0, lastTurn: turn });
      return true;
    }
    if (chase.turns >= MOST_CHASE_TURNS) return false;
    if (turn !== chase.lastTurn) chase.turns++;
    chase.lastTurn = turn;
    return true;
  }
}

/** How many times a bot sets out for one place before it concludes that it will never get there. */
const MOST_SETTINGS_OUT = 15;

/**
 * Remembers which errands on a level have come to nothing. A walk stops short of a hazard, so without this a bot would
 * go back and forth for ever between two errands that it cannot finish.
 */
export class Errands {
  private readonly settingsOut = new Map<string, number>();

  /** Offers the commands for one errand. The caller reads on past them only if all were refused. */
  *attempt(view: DungeonView, errand: string, commands: Candidates): Candidates {
    if (this.isGivenUp(view, errand)) return;
    const key = `${view.depth} ${errand}`;
    const isCalm = !view.monsters.some(({ threat }) => threat) && !view.hero.moods.includes("confused");
    if (isCalm) this.settingsOut.set(key, (this.settingsOut.get(key) ?? 0) + 1);
    yield* commands;
    if (isCalm) this.settingsOut.set(key, MOST_SETTINGS_OUT);
  }

  isGivenUp(view: DungeonView, errand: string): boolean {
    return (this.settingsOut.get(`${view.depth} ${errand}`) ?? 0) >= MOST_SETTINGS_OUT;
  }
}

const TURNS_CORNERED = 10;

/** Notices when running for the stairs only goes round in circles, because an enemy keeps blocking the way. */
export class Flight {
  private trail: { readonly cell: Cell; readonly turn: number }[] = [];
  private corneredUntil = 0;

  isWorthTrying({ hero, run: { turn } }: DungeonView): boolean {
    this.trail = this.trail.filter((step) => step.turn < turn && turn - step.turn <= TURNS_CORNERED);
    if (turn < this.corneredUntil) return false;
    if (this.trail.filter(({ cell }) => cell === hero.cell).length >= 2) this.corneredUntil = turn + TURNS_CORNERED;
    this.trail.push({ cell: hero.cell, turn });
    return turn >= this.corneredUntil;
  }
}
