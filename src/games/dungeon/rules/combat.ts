// Blows and shots, given and taken.
import { type Dice, roll } from "../../../kit/dice.ts";
import { type Refusal, refuse } from "../../../kit/game.ts";
import { kingMoves, pointOf } from "../../../kit/grid.ts";
import { chance, type Random } from "../../../kit/random.ts";
import type { Effect } from "../content/effect-model.ts";
import type { Pack } from "../content/model.ts";
import { applyEffects, hurtMonster } from "./effects.ts";
import { useUp } from "./inventory.ts";
import { rouse } from "./noise.ts";
import { chanceToHit, POINT_BLANK_PENALTY, softened } from "./odds.ts";
import { notice } from "./senses.ts";
import { RANGED_SLOT } from "./slots.ts";
import type { Fighter, Item, Monster, World } from "./state.ts";
import { hasMood, monsterStats } from "./stats.ts";
import { woundHero } from "./wounds.ts";

/** How far the sound of a fight wakes sleepers. */
const DIN = 3;

type Attack = Pick<Fighter, "hit" | "damage">;

/** The damage of one attack, or nothing for a miss. */
function rollAttack(random: Random, attack: Attack, defender: Fighter, sure: boolean): number | undefined {
  if (!sure && !chance(random, chanceToHit(attack, defender))) return undefined;
  return softened(
    attack.damage.reduce((total, dice) => total + roll(random, dice), 0),
    defender.defence,
  );
}

function heroAttacks(world: World, monster: Monster, attack: Attack, riders: readonly Effect[], shot: boolean): void {
  const { pack, state, events } = world;
  const ambush = monster.asleep || hasMood(pack, monster, "helpless");
  const rolled = rollAttack(state.random, attack, monsterStats(pack, monster), ambush);
  const damage = rolled !== undefined && ambush ? rolled * 2 : rolled;
  events.push({ type: "struck", monster: monster.kind, damage, how: shot ? "shot" : ambush ? "ambush" : "blow" });
  monster.asleep = false;
  monster.quarry = state.hero.cell;
  if (damage !== undefined) {
    hurtMonster(world, monster, damage);
    if (monster.hp > 0)
      applyEffects(world, pack.monsters[monster.kind]!.onHurt, { source: monster, target: state.hero.cell });
    applyEffects(world, riders, { source: state.hero, target: monster.cell });
  }
  // A clean kill of a sleeper makes no sound.
  if (!ambush || monster.hp > 0) rouse(world, monster.cell, DIN);
}

export function heroStrikes(world: World, monster: Monster): void {
  const { hero } = world.state;
  const riders = hero.equipment.flatMap((item, slot) =>
    item && slot !== RANGED_SLOT ? world.pack.objects[item.kind]!.onHit : [],
  );
  heroAttacks(world, monster, hero.stats, riders, false);
}

export function shotWith(pack: Pack, hit: number, launcher: Item, ammunition: Item, range: number): Attack {
  return {
    hit: hit + ammunition.hit - (range === 1 ? POINT_BLANK_PENALTY : 0),
    damage: [launcher, ammunition].map((item) => pack.objects[item.kind]!.damage),
  };
}

export function heroShoots(world: World, monster: Monster, ammunition: Item): Refusal | undefined {
  const { pack, state } = world;
  const { hero, level } = state;
  const launcher = hero.equipment[RANGED_SLOT];
  if (!launcher) return refuse("You have no ranged weapon ready.");
  const range = kingMoves(pointOf(level, hero.cell), pointOf(level, monster.cell));
  const riders = [launcher, ammunition].flatMap((item) => pack.objects[item.kind]!.onHit);
  heroAttacks(world, monster, shotWith(pack, hero.stats.hit, launcher, ammunition, range), riders, true);
  useUp(world, ammunition);
  return undefined;
}

interface MonsterAttack {
  readonly verb: string;
  /** In place of its usual blow's. */
  readonly damage?: Dice | undefined;
  readonly effects: readonly Effect[];
  readonly sure?: boolean;
}

export function monsterAttacks(
  world: World,
  monster: Monster,
  { verb, damage: dice, effects, sure = false }: MonsterAttack,
): void {
  const { pack, state, events } = world;
  const stats = monsterStats(pack, monster);
  monster.struckAt = state.turn;
  notice(world, monster);
  const damage = rollAttack(
    state.random,
    dice ? { ...stats, damage: stats.damage.with(0, dice) } : stats,
    state.hero.stats,
    sure,
  );
  events.push({ type: "was-struck", monster: monster.kind, damage, verb });
  if (damage === undefined) return;
  woundHero(world, damage, monster);
  applyEffects(world, effects, { source: monster, target: state.hero.cell });
}
