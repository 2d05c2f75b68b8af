import TinyQueue from "tinyqueue";
import { monsterActs } from "./monster-move.ts";
import { lookAround, monstersInView } from "./senses.ts";
import type { Monster, World } from "./state.ts";

export function ticksPerMove(speed: number): number {
  return Math.floor(1000 / speed);
}

/** Ends the hero's turn. Every monster that is due before the next one moves, in order; the hero wins ties. */
export function endTurn(world: World): undefined {
  const { state } = world;
  const { level } = state;
  state.turn++;
  lookAround(world);
  const heroNextAt = level.clock + ticksPerMove(state.hero.stats.speed);
  const queue = new TinyQueue<Monster>(
    level.monsters.filter((monster) => monster.nextAt < heroNextAt),
    (a, b) => a.nextAt - b.nextAt || a.id - b.id,
  );
  for (let monster = queue.pop(); monster && state.status === "playing"; monster = queue.pop()) {
    level.clock = monster.nextAt;
    monsterActs(world, monster);
    monster.nextAt += ticksPerMove(monster.speed);
    if (monster.nextAt < heroNextAt) queue.push(monster);
  }
  level.clock = heroNextAt;
  lookAround(world);
  if (state.status === "playing") recover(world);
}

/** Hit points come back only out of sight of monsters, so that the sums of a fight stay simple. */
function recover({ pack, state }: World): void {
  const { hero } = state;
  const { recovery } = pack.hero;
  if (recovery === 0 || hero.hp === hero.maxHp || monstersInView(state).length > 0) return;
  hero.recovering += hero.maxHp;
  hero.hp = Math.min(hero.maxHp, hero.hp + Math.floor(hero.recovering / recovery));
  hero.recovering %= recovery;
}
