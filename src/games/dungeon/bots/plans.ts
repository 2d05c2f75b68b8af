// What both bots are built on. A bot lists its ideas, best first, and takes the first that the game accepts.

import { type Cell, cellsWhere, directionTowards, kingMoves, type Point, pointOf } from "../../../kit/grid.ts";
import { pick, type Random } from "../../../kit/random.ts";
import type { Bot } from "../../../kit/simulation.ts";
import { isFloor } from "../layout.ts";
import type { DungeonView } from "../view.ts";

export type Ideas = Iterable<string>;
export type DungeonBot = Bot<DungeonView>;

/** A bot cannot hear a refusal, but it can see that no turn has passed. */
export function firstThatWorks(ideas: (view: DungeonView) => Ideas): DungeonBot {
  let turn = -1;
  const tried = new Set<string>();
  return (view) => {
    if (view.run.turn !== turn) tried.clear();
    turn = view.run.turn;
    for (const idea of ideas(view)) {
      if (tried.has(idea)) continue;
      tried.add(idea);
      return idea;
    }
    return "wait";
  };
}

export function at({ x, y }: Point): string {
  return `${x} ${y}`;
}

/** A blow at what is there, or a step towards it. */
export function towards(view: DungeonView, place: Point): string {
  return kingMoves(view.hero, place) === 1 ? directionTowards(view.hero, place)! : `travel ${at(place)}`;
}

/** Walks from one known place to another, in the hope of meeting a boss that wanders. */
export class Patrol {
  private goal: Cell | undefined;

  constructor(private readonly random: Random) {}

  *ideas(view: DungeonView): Ideas {
    const somewhere = (): Cell | undefined =>
      pick(
        this.random,
        cellsWhere(view, (cell) => isFloor(view.tiles[cell]!)),
      );
    if (this.goal === undefined || !isFloor(view.tiles[this.goal] ?? 0)) this.goal = somewhere();
    yield `travel ${at(pointOf(view, this.goal!))}`;
    this.goal = somewhere();
    yield `travel ${at(pointOf(view, this.goal!))}`;
  }
}

/** How many turns running a bot goes after a monster without getting the better of it. */
const PATIENCE = 25;
const TURNS_IGNORED = 150;

/** Gives up, for a while, on monsters that cannot be caught or worn down. */
export class Patience {
  private readonly chases = new Map<number, { hp: number; turns: number; lastTurn: number }>();

  isWorthChasing(view: DungeonView, { id, hp }: { readonly id: number; readonly hp: number }): boolean {
    const { turn } = view.run;
    const chase = this.chases.get(id);
    if (!chase || hp < chase.hp || turn - chase.lastTurn > TURNS_IGNORED) {
      this.chases.set(id, { hp, turns: 0, lastTurn: turn });
      return true;
    }
    if (chase.turns >= PATIENCE) return false;
    if (turn !== chase.lastTurn) chase.turns++;
    chase.lastTurn = turn;
    return true;
  }
}
