import { definite } from "../../../kit/english.ts";
import { isRefusal, type Refusal, refuse } from "../../../kit/game.ts";
import { neighbours } from "../../../kit/grid.ts";
import { lowest } from "../../../kit/numbers.ts";
import { areEnemies } from "../rules/creatures.ts";
import { harmIn, harmOfStep, refuseToStep, stepTo } from "../rules/movement.ts";
import { isThreat, monstersInView, rangeToHero } from "../rules/senses.ts";
import type { Monster } from "../rules/state.ts";
import type { World } from "../rules/world.ts";
import { isLowOnHealth } from "./activity.ts";
import { Walker } from "./walker.ts";

/** The enemy to attack by default: threats before others, then the nearest, then the most hurt. */
export function nearestEnemy({ pack, state }: World): Monster | undefined {
  const rank = (monster: Monster): number =>
    (isThreat(pack, state, monster) ? 0 : 1000) + rangeToHero(state, monster.cell) + monster.hp / (monster.maxHp + 1);
  return lowest(
    monstersInView(state).filter((monster) => areEnemies(state.hero, monster)),
    rank,
  );
}

/** One blow at an enemy, or one step towards it. */
export function fight(world: World, enemy?: Monster): Refusal | undefined {
  const move = fightingMove(world, enemy);
  return isRefusal(move) ? move : move();
}

/** What `fight` would do, without doing it. */
export function fightingMove(world: World, enemy = nearestEnemy(world)): Refusal | (() => Refusal | undefined) {
  const { state } = world;
  const { level, hero } = state;
  if (!enemy) return refuse("There is no monster in sight.");
  if (isLowOnHealth(hero))
    return refuse("You are too badly hurt for that. Heal, flee, or move into an enemy to strike.");
  if (level.monsters.some(({ windup }) => windup?.cells.includes(hero.cell))) {
    return refuse("A heavy attack is about to land here. Step aside, or move into an enemy to strike.");
  }
  const harm = harmIn(world, hero.cell);
  if (harm) return refuse(`You are in the way of ${definite(harm)}. Get clear, or move into an enemy to strike.`);
  if (!areEnemies(hero, enemy)) return refuse("That is your ally.");
  if (rangeToHero(state, enemy.cell) === 1) return () => stepTo(world, enemy.cell);
  const inReach = neighbours(level, enemy.cell);
  const walker = new Walker(world, (cell) => inReach.includes(cell), true);
  const next = walker.next();
  if (typeof next === "number") {
    const harmAhead = world.anyway ? undefined : harmOfStep(world, next);
    if (harmAhead) return refuse(`The way to it is through ${definite(harmAhead)}. Wait, or go round.`);
    return refuseToStep(world, next) ?? (() => walker.enter(next));
  }
  if (isRefusal(next)) return next;
  // Whatever stands in the way is an enemy too.
  const blocker = monstersInView(state).find(
    (monster) => areEnemies(hero, monster) && rangeToHero(state, monster.cell) === 1,
  );
  return blocker
    ? () => stepTo(world, blocker.cell)
    : refuse(`You know of no way to reach ${definite(world.pack.monsters[enemy.kind]!)}.`);
}
