// The parts of effects that move creatures or change the level.

import type { Noun } from "../../../kit/english.ts";
import { type Cell, cellsIn, cellsWhere, NO_CELL, neighbours, pointOf, ray, stepTowards } from "../../../kit/grid.ts";
import { pick, shuffled } from "../../../kit/random.ts";
import { isHarmfulFeature, isSolid, TRIGGER } from "../content/feature-model.ts";
import type { Pack } from "../content/model.ts";
import { entryOf, isSingular, MOST_PER_LEVEL } from "../content/model.ts";
import { distancesFrom } from "../distance-maps.ts";
import { admits, isDiggable, isFloor, isTerrain } from "../terrain.ts";
import { creatureAt, isMonster } from "./creatures.ts";
import { refTo } from "./events.ts";
import { FLAG, hasFlag, kindsAt, rememberFeatures } from "./features.ts";
import { isFree } from "./floor.ts";
import { addMonster, moveMonster, ticksPerMove } from "./level.ts";
import { BLOW, digRock, enterCell, strikeFeature, touch } from "./reactions.ts";
import { heroSees, report } from "./senses.ts";
import type { Creature, Level, Monster, Side } from "./state.ts";
import { fireRules } from "./triggers.ts";
import type { World } from "./world.ts";

const MOST_SUMMONED = 4;
/** A teleport goes at least this many steps, if the level has the space. */
const SAFE_DISTANCE = 12;

export function revealLevel({ state: { level }, events }: World): void {
  const { tiles, known } = level;
  for (const cell of tiles.keys()) {
    if (isTerrain(tiles, cell, "sealed-vault")) known[cell] = tiles[cell]!;
    if (isFloor(tiles, cell)) for (const near of [cell, ...neighbours(level, cell)]) known[near] = tiles[near]!;
  }
  for (const cell of level.features.keys()) rememberFeatures(level, cell);
  for (const [cell, pile] of level.piles) level.knownPiles.set(cell, pile);
  events.push({ type: "mapped" });
}

/** The cells on a line through `target`, as far as `reach` or the first unbreakable rock. */
export function boredLine(level: Level, from: Cell, target: Cell, reach: number): Cell[] {
  const line = ray(level, from, target, reach);
  const end = line.findIndex((cell) => !admits(level.tiles, cell, "tunnel"));
  return end < 0 ? line : line.slice(0, end);
}

/** Opens rock along the line through `target`, or with no target, all round. */
export function blastRock(world: World, from: Cell, target: Cell | undefined, reach: number): void {
  const { state, events } = world;
  const { level } = state;
  const { x, y } = pointOf(level, from);
  const cells =
    target === undefined || target === from
      ? cellsIn(level, { x: x - reach, y: y - reach, width: 2 * reach + 1, height: 2 * reach + 1 })
      : boredLine(level, from, target, reach);
  const rock = cells.filter((cell) => isDiggable(level.tiles, cell));
  if (rock.some((cell) => heroSees(state, cell))) events.push({ type: "blasted" });
  // Breaking into a vault opens all of it, so a cell may be open by the time that its turn comes.
  for (const cell of rock) if (isDiggable(level.tiles, cell)) digRock(world, cell);
  for (const cell of cells) if (hasFlag(level, cell, FLAG.steps)) touch(world, cell, TRIGGER.blow);
}

export function freeCellsNear({ state }: World, cell: Cell): Cell[] {
  const beside = [cell, ...neighbours(state.level, cell)].filter((near) => isFree(state, near));
  const beyond = beside.flatMap((near) => neighbours(state.level, near)).filter((near) => isFree(state, near));
  return [...new Set([...shuffled(state.random, beside), ...beyond])];
}

/** Adds a summoned or split-off monster. It loses its first move, so that the hero sees it before it strikes. */
function addSummoned({ pack, state }: World, id: string, cell: Cell, side: Side): Monster {
  const monster = addMonster(state, state.level, pack.monsters[id]!, cell, state.random);
  monster.nextAt += ticksPerMove(state.hero.stats.speed);
  monster.side = side;
  monster.quarry = state.hero.cell;
  if (heroSees(state, cell)) monster.seenAt = state.turn;
  return monster;
}

interface Summons {
  readonly id: string;
  readonly count: number;
  readonly side: Side;
  readonly near: Cell;
  /** The id of the creature whose limit they count towards. */
  readonly master: number;
}

export function summon(world: World, { id, count, side, near, master }: Summons): void {
  const { level } = world.state;
  const kind = entryOf(world.pack.monsters, id);
  if (!kind || isSingular(kind) || level.monsters.length >= MOST_PER_LEVEL) return;
  const room = MOST_SUMMONED - level.monsters.filter((monster) => monster.master === master).length;
  for (const cell of freeCellsNear(world, near).slice(0, Math.max(0, Math.min(count, room)))) {
    const summoned = addSummoned(world, id, cell, side);
    summoned.master = master;
    report(world, summoned, { type: "summoned", who: refTo(summoned) });
  }
}

export function split(world: World, monster: Monster): void {
  const [cell] = freeCellsNear(world, monster.cell);
  if (cell === undefined || monster.hp < 2 || isSingular(world.pack.monsters[monster.kind]!)) return;
  const twin = addSummoned(world, monster.kind, cell, monster.side);
  twin.maxHp = monster.maxHp;
  twin.hp = Math.floor(monster.hp / 2);
  monster.hp -= twin.hp;
  report(world, monster, { type: "split", who: refTo(monster) });
}

/** Moving a monster spoils a heavy attack that it was about to make. */
function relocate(world: World, creature: Creature, cell: Cell): void {
  if (cell === creature.cell) return;
  if (isMonster(creature)) {
    moveMonster(world.state.level, creature, cell);
    creature.windup = undefined;
  } else {
    creature.cell = cell;
  }
  enterCell(world, creature);
}

const ROCK: Noun = { name: "rock" };

interface Collision {
  /** How many cells of the push were left when it hit something. */
  readonly cutShort: number;
  /** The creature that it hit. */
  readonly struck?: Creature | undefined;
}

/** Pushes a creature straight away from a cell. It breaks a solid feature that stops it. */
export function throwBack(world: World, victim: Creature, from: Cell, distance: number): Collision {
  const { pack, state } = world;
  const step = stepTowards(state.level, from, victim.cell) - from;
  if (step === 0) return { cutShort: 0 };
  let cell = victim.cell;
  let cutShort = distance;
  for (; cutShort > 0 && isFree(state, cell + step); cutShort--) {
    cell += step;
    // Nobody is thrown clean over a pit or a fire.
    if (kindsAt(pack, state.level, cell).some((kind) => isHarmfulFeature(pack, kind))) cutShort = 1;
  }
  const struck = cutShort > 0 ? creatureAt(state, cell + step) : undefined;
  const obstacle =
    cutShort > 0 && !struck ? (kindsAt(pack, state.level, cell + step).find(isSolid) ?? ROCK) : undefined;
  const into = struck ? refTo(struck) : obstacle && { name: obstacle.name };
  report(world, victim, { type: "thrown", who: refTo(victim), into });
  relocate(world, victim, cell);
  if (obstacle) strikeFeature(world, cell + step, BLOW.tool);
  return { cutShort, struck };
}

/** Teleports a creature to somewhere that the hero could walk to. */
export function teleportAway(world: World, creature: Creature): void {
  const { state } = world;
  const distances = distancesFrom(state.level, "walk", state.hero.cell);
  const beyond = (least: number): Cell[] =>
    cellsWhere(
      state.level,
      (cell) => distances[cell]! >= least && isFree(state, cell) && !hasFlag(state.level, cell, FLAG.avoided),
    );
  const cell = pick(state.random, beyond(SAFE_DISTANCE)) ?? pick(state.random, beyond(1));
  if (cell === undefined) return;
  report(world, creature, { type: "teleported", who: refTo(creature) });
  relocate(world, creature, cell);
}

/** Pulls a creature towards a cell, until something is in the way. */
export function dragTowards(world: World, victim: Creature, to: Cell, distance: number): void {
  const { state } = world;
  let { cell } = victim;
  for (let left = distance; left > 0 && isFree(state, stepTowards(state.level, cell, to)); left--)
    cell = stepTowards(state.level, cell, to);
  if (cell === victim.cell) return;
  report(world, victim, { type: "dragged", who: refTo(victim) });
  relocate(world, victim, cell);
}

/** Tunnels along a line, and stops on coming out of the rock. */
export function burrow(world: World, creature: Creature, target: Cell, reach: number): void {
  const { state } = world;
  let end = creature.cell;
  for (const cell of boredLine(state.level, creature.cell, target, reach)) {
    const isRock = isDiggable(state.level.tiles, cell);
    if (isRock) digRock(world, cell);
    if (!isFree(state, cell)) break;
    const from = end;
    end = cell;
    if (!isRock) break;
    fireRules(world, creature, "dig", { cell: from });
  }
  report(world, creature, { type: "burrowed", who: refTo(creature) });
  relocate(world, creature, end);
}

/** Uniques and bosses keep their own minds. */
function isSuggestible(pack: Pack, creature: Creature): creature is Monster {
  return isMonster(creature) && !isSingular(pack.monsters[creature.kind]!);
}

export function putToSleep(world: World, victim: Creature): void {
  if (!isSuggestible(world.pack, victim) || victim.asleep) return;
  victim.asleep = true;
  victim.windup = undefined;
  victim.quarry = NO_CELL;
  report(world, victim, { type: "slept", who: refTo(victim) });
}

export function changeSide(world: World, victim: Creature, side: Side): void {
  if (!isSuggestible(world.pack, victim) || victim.side === side) return;
  const was = refTo(victim);
  victim.side = side;
  victim.asleep = false;
  victim.owesBlow = false;
  victim.windup = undefined;
  report(world, victim, { type: "turned", who: was, side });
}
