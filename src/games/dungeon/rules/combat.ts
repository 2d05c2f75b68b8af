// Attacks: one rule for every blow and shot, whoever makes it.
import { roll } from "../../../kit/dice.ts";
import type { Refusal } from "../../../kit/game.ts";
import { refuse } from "../../../kit/game.ts";
import type { Cell } from "../../../kit/grid.ts";
import { sum } from "../../../kit/numbers.ts";
import type { Random } from "../../../kit/random.ts";
import { chance } from "../../../kit/random.ts";
import type { Effect, Move } from "../content/effect-model.ts";
import type { Pack } from "../content/model.ts";
import type { HarmKind } from "../content/rule-model.ts";
import { areEnemies, isMonster, rangeBetween } from "./creatures.ts";
import { applyEffects, applyToCells, hurt } from "./effects.ts";
import { refTo } from "./events.ts";
import { useUp } from "./inventory.ts";
import { monsterAt } from "./level.ts";
import { makeSound } from "./noise.ts";
import { chanceToHit, POINT_BLANK_PENALTY, softened } from "./odds.ts";
import { BLOW, strikeFeature } from "./reactions.ts";
import { rangeToHero, report, revealAttacker } from "./senses.ts";
import { RANGED_SLOT } from "./slots.ts";
import type { Creature, Fighter, Hero, Item, Monster } from "./state.ts";
import { activeObjects, hasMood, isHarmless, monsterStats, statsOf } from "./stats.ts";
import { fireRules, scaledHarm } from "./triggers.ts";
import type { World } from "./world.ts";

/** How loud a fight is. */
const FIGHT_NOISE = 3;

/** The hero's verbs. A monster's come from its kind or its move. */
export const HERO_VERBS = { blow: "hit", shot: "shoot", ambush: "ambush" } as const;

interface Attack extends Pick<Fighter, "hit" | "damage"> {
  readonly verb: string;
  /** They follow if it lands. */
  readonly effects: readonly Effect[];
  readonly cannotMiss?: boolean;
  readonly kind: HarmKind;
}

/** A monster that cannot defend itself is always hit, for double damage. The hero is spared this. */
function isDefenceless(pack: Pack, creature: Creature): boolean {
  return isMonster(creature) && (creature.asleep || hasMood(pack, creature, "helpless"));
}

/** Whether an attack would take its defender unawares. */
function isAmbushOn(pack: Pack, attacker: Creature, defender: Creature): boolean {
  const isUnseen = !isMonster(attacker) && (attacker as Hero).stats.moods.includes("hidden");
  const isFooled = isUnseen && isMonster(defender) && !pack.monsters[defender.kind]!.traits.includes("telepathic");
  return isFooled || isDefenceless(pack, defender);
}

/** The damage of one attack, or nothing for a miss. */
function rollDamage(random: Random, attack: Attack, defender: Fighter, isAmbush: boolean): number | undefined {
  if (!attack.cannotMiss && !isAmbush && !chance(random, chanceToHit(attack, defender))) return undefined;
  const force = sum(attack.damage.map((dice) => roll(random, dice)));
  return softened(force, defender.defence) * (isAmbush ? 2 : 1);
}

export function makeAttack(world: World, attacker: Creature, defender: Creature, attack: Attack): void {
  const { pack, state, events } = world;
  if (isMonster(attacker) && !isMonster(defender)) revealAttacker(world, attacker);
  const isAmbush = isAmbushOn(pack, attacker, defender);
  const how = isAmbush ? [attack.kind, "ambush"] : [attack.kind];
  const force = rollDamage(state.random, attack, statsOf(pack, defender), isAmbush);
  const damage = force && scaledHarm(world, defender, force, how, attacker);
  const event = { type: "attacked", who: refTo(attacker), target: refTo(defender), verb: attack.verb, damage } as const;
  if (isMonster(attacker)) report(world, defender, event);
  else events.push(event);
  if (isMonster(defender)) {
    defender.asleep = false;
    if (areEnemies(attacker, defender)) defender.quarry = attacker.cell;
  }
  if (damage === undefined) {
    fireRules(world, defender, "dodge", { other: attacker, how });
  } else {
    fireRules(world, attacker, "hit", { other: defender, how });
    hurt(world, defender, damage, attacker, how);
    if (isMonster(defender) && defender.hp > 0) {
      const { onHurt } = pack.monsters[defender.kind]!;
      applyEffects(world, onHurt, { by: defender, target: attacker.cell, victim: attacker });
    }
    applyEffects(world, attack.effects, { by: attacker, target: defender.cell, victim: defender });
  }
  const isSilentKill = isAmbush && defender.hp === 0;
  if (isMonster(defender) && !isSilentKill) makeSound(world, defender.cell, FIGHT_NOISE);
}

/**
 * A monster that the hero has struck, and that has had no move since, strikes back as the hero steps out of its reach.
 * Without this, a faster hero could hit and step away for ever, and never be touched.
 */
export function takePartingBlows(world: World, to: Cell): void {
  const { pack, state, events } = world;
  for (const monster of state.level.monsters.filter(({ owesBlow }) => owesBlow)) {
    const isLeft = rangeToHero(state, monster.cell) === 1 && rangeBetween(state.level, monster.cell, to) > 1;
    const isAble = !monster.windup && !isDefenceless(pack, monster) && !hasMood(pack, monster, "afraid");
    if (!isLeft || !isAble || monster.hp === 0 || state.status !== "playing") continue;
    monster.owesBlow = false;
    events.push({ type: "struck-back", who: refTo(monster) });
    strike(world, monster, state.hero);
  }
}

/** A creature's usual blow. `extra` effects follow its own. */
export function strike(world: World, attacker: Creature, defender: Creature, extra: readonly Effect[] = []): void {
  const { pack } = world;
  const attack = isMonster(attacker) ? attackOf(pack, attacker) : heroBlow(world, defender);
  if (!isMonster(attacker) && isMonster(defender)) defender.owesBlow = !isHarmless(pack.monsters[defender.kind]!);
  makeAttack(
    world,
    attacker,
    defender,
    extra.length > 0 ? { ...attack, effects: [...attack.effects, ...extra] } : attack,
  );
}

function heroBlow({ pack, state: { hero } }: World, defender: Creature): Attack {
  const effects: Effect[] = [];
  for (const item of activeObjects(pack, hero))
    if (item !== hero.equipment[RANGED_SLOT]) effects.push(...pack.objects[item.kind]!.onHit);
  const verb = isAmbushOn(pack, hero, defender) ? HERO_VERBS.ambush : HERO_VERBS.blow;
  return { verb, kind: "blow", hit: hero.stats.hit, damage: hero.stats.damage, effects };
}

/** `hit` is the shooter's own bonus. */
export function shotWith(pack: Pack, hit: number, launcher: Item, ammunition: Item, range: number): Attack {
  const kinds = [launcher, ammunition].map((item) => pack.objects[item.kind]!);
  return {
    verb: HERO_VERBS.shot,
    kind: "shot",
    hit: hit + ammunition.hit - (range === 1 ? POINT_BLANK_PENALTY : 0),
    damage: kinds.map((kind) => kind.damage),
    effects: kinds.flatMap((kind) => kind.onHit),
  };
}

/** A shot at a monster, or with none in the cell, at a feature. */
export function heroShoots(world: World, target: Cell, ammunition: Item): Refusal | undefined {
  const { pack, state } = world;
  const { hero, level } = state;
  const launcher = hero.equipment[RANGED_SLOT];
  if (!launcher) return refuse("You have no ranged weapon ready.");
  const monster = monsterAt(level, target);
  const shot = shotWith(pack, hero.stats.hit, launcher, ammunition, rangeToHero(state, target));
  if (monster) {
    makeAttack(world, hero, monster, shot);
  } else {
    strikeFeature(world, target, BLOW.tool);
    for (const effect of shot.effects) applyToCells(world, effect, [target]);
  }
  world.observer?.used(ammunition);
  useUp(world, ammunition);
  return undefined;
}

/** A monster's usual blow, or a special move, whose dice take the place of the blow's. */
export function attackOf(pack: Pack, monster: Monster, move?: Move): Attack {
  const kind = pack.monsters[monster.kind]!;
  const { hit, damage } = monsterStats(pack, monster);
  if (!move) return { verb: kind.verb, kind: "blow", hit, damage, effects: kind.onHit };
  return {
    verb: move.verb,
    kind: move.area ? "heavy" : move.range > 1 ? "shot" : "blow",
    hit,
    damage: move.damage ? damage.with(0, move.damage) : damage,
    effects: move.effects,
    cannotMiss: move.area !== undefined,
  };
}
