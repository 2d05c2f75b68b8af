// The hero and the monsters as the view gives them. Each field is named, since spreading is several times slower.
import { pointOf } from "../../kit/grid.ts";
import { isAlly } from "./rules/creatures.ts";
import { isInView, isThreat } from "./rules/senses.ts";
import type { Creature, DungeonState, Monster } from "./rules/state.ts";
import { monsterStats, movesOf } from "./rules/stats.ts";
import { harmScale, rulesOf } from "./rules/triggers.ts";
import type { World } from "./rules/world.ts";
import type { ConditionView, HeroView, MonsterView } from "./view-parts.ts";

const BLOW_ALONE = ["blow"];

export function heroView({ level, hero }: DungeonState): HeroView {
  const { cell, hp, maxHp, gold } = hero;
  const { hit, dodge, defence, damage, speed, sight, stealth, dig, moods, drain, ignores } = hero.stats;
  const { x, y } = pointOf(level, cell);
  const mendable = Math.floor(hero.mendable / 100);
  return {
    x,
    y,
    cell,
    hp,
    maxHp,
    gold,
    mendable,
    hit,
    dodge,
    defence,
    damage,
    speed,
    sight,
    stealth,
    dig,
    moods,
    drain,
    ignores,
  };
}

export function conditionViews({ pack, state }: World, { afflictions }: Creature): ConditionView[] {
  return afflictions.map(({ condition, until }) => ({
    condition: pack.conditions[condition]!,
    turns: until - state.turn,
  }));
}

export function monsterView(world: World, monster: Monster): MonsterView {
  const { pack, state } = world;
  const { id, cell, hp, maxHp, asleep } = monster;
  const kind = pack.monsters[monster.kind]!;
  const { hit, dodge, defence, damage, speed } = monsterStats(pack, monster);
  const { x, y } = pointOf(state.level, cell);
  return {
    id,
    x,
    y,
    cell,
    kind,
    hp,
    maxHp,
    hit,
    dodge,
    defence,
    damage,
    speed,
    asleep,
    ally: isAlly(monster),
    threat: isThreat(pack, state, monster) && isInView(state, monster),
    conditions: conditionViews(world, monster),
    moves: movesOf(kind, monster.stage),
    marks: monster.windup?.cells ?? [],
    wild: monster.side === "wild",
    rules: rulesOf(world, monster),
    takes: harmScale(world, monster, BLOW_ALONE, state.hero),
    deals: harmScale(world, state.hero, BLOW_ALONE, monster),
  };
}
