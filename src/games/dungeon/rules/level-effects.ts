// The parts of effects that move creatures or change the level.
import { type Cell, cellsIn, cellsWhere, neighbours, pointOf, ray, stepTowards } from "../../../kit/grid.ts";
import { pick, shuffled } from "../../../kit/random.ts";
import { entryOf, isSingular, MOST_PER_LEVEL } from "../content/model.ts";
import { distancesFrom } from "../distance-maps.ts";
import { admits, isDiggable, isFloor, isTerrain } from "../terrain.ts";
import { isMonster } from "./creatures.ts";
import { refTo } from "./events.ts";
import { isFree } from "./floor.ts";
import { addMonster, dig, moveMonster, ticksPerMove } from "./level.ts";
import { heroSees, report } from "./senses.ts";
import type { Creature, Monster, World } from "./state.ts";

const MOST_SUMMONED = 4;
/** A teleport goes at least this many steps, if the level has the space. */
const SAFE_DISTANCE = 12;

export function revealLevel({ state: { level }, events }: World): void {
  const { tiles, known } = level;
  for (const cell of tiles.keys()) {
    if (isTerrain(tiles, cell, "sealed-vault")) known[cell] = tiles[cell]!;
    if (isFloor(tiles, cell)) for (const near of [cell, ...neighbours(level, cell)]) known[near] = tiles[near]!;
  }
  for (const [cell, pile] of level.piles) level.knownPiles.set(cell, pile);
  events.push({ type: "mapped" });
}

/** Opens rock along the line through `target`, or with no target, all round. */
export function blastRock({ state, events }: World, from: Cell, target: Cell | undefined, reach: number): void {
  const { level } = state;
  const { x, y } = pointOf(level, from);
  const line = target === undefined || target === from ? undefined : ray(level, from, target, reach);
  const end = line?.findIndex((cell) => !admits(level.tiles, cell, "tunnel")) ?? -1;
  const cells =
    line?.slice(0, end < 0 ? undefined : end) ??
    cellsIn(level, { x: x - reach, y: y - reach, width: 2 * reach + 1, height: 2 * reach + 1 });
  const rock = cells.filter((cell) => isDiggable(level.tiles, cell));
  if (rock.some((cell) => heroSees(state, cell))) events.push({ type: "blasted" });
  // Breaking into a vault opens all of it, so a cell may be open by the time that its turn comes.
  for (const cell of rock) if (isDiggable(level.tiles, cell)) dig(state, cell);
}

function freeCellsNear({ state }: World, cell: Cell): Cell[] {
  const beside = [cell, ...neighbours(state.level, cell)].filter((near) => isFree(state, near));
  const beyond = beside.flatMap((near) => neighbours(state.level, near)).filter((near) => isFree(state, near));
  return [...new Set([...shuffled(state.random, beside), ...beyond])];
}

/** Adds a summoned or split-off monster. It loses its first move, so that the hero sees it before it strikes. */
function addSummoned({ pack, state }: World, id: string, cell: Cell): Monster {
  const monster = addMonster(state, state.level, pack.monsters[id]!, cell, state.random);
  monster.nextAt += ticksPerMove(state.hero.stats.speed);
  monster.quarry = state.hero.cell;
  if (heroSees(state, cell)) monster.seenAt = state.turn;
  return monster;
}

export function summon(world: World, source: Creature, id: string, wanted: number): void {
  const { level } = world.state;
  const kind = entryOf(world.pack.monsters, id);
  if (!kind || isSingular(kind) || level.monsters.length >= MOST_PER_LEVEL) return;
  const room = MOST_SUMMONED - level.monsters.filter((monster) => monster.master === source.id).length;
  const cells = freeCellsNear(world, source.cell).slice(0, Math.max(0, Math.min(wanted, room)));
  for (const cell of cells) {
    const summoned = addSummoned(world, id, cell);
    summoned.master = source.id;
    report(world, summoned, { type: "summoned", who: refTo(summoned) });
  }
}

export function split(world: World, monster: Monster): void {
  const [cell] = freeCellsNear(world, monster.cell);
  if (cell === undefined || monster.hp < 2 || isSingular(world.pack.monsters[monster.kind]!)) return;
  const twin = addSummoned(world, monster.kind, cell);
  twin.maxHp = monster.maxHp;
  twin.hp = Math.floor(monster.hp / 2);
  monster.hp -= twin.hp;
  report(world, monster, { type: "split", who: refTo(monster) });
}

/** Moving a monster spoils a heavy attack that it was about to make. */
function relocate({ state }: World, creature: Creature, cell: Cell): void {
  if (!isMonster(creature)) {
    creature.cell = cell;
  } else if (cell !== creature.cell) {
    moveMonster(state.level, creature, cell);
    creature.windup = undefined;
  }
}

/** Pushes a creature straight away from a cell. Returns how many cells of the push were cut short by rock. */
export function throwBack(world: World, victim: Creature, from: Cell, distance: number): number {
  const { state } = world;
  const step = stepTowards(state.level, from, victim.cell) - from;
  let cell = victim.cell;
  let left = distance;
  for (; left > 0 && isFree(state, cell + step); left--) cell += step;
  const slammed = left > 0 && !isFloor(state.level.tiles, cell + step);
  if (slammed || left < distance) report(world, victim, { type: "thrown", who: refTo(victim), slammed });
  relocate(world, victim, cell);
  return slammed ? left : 0;
}

/** Teleports a creature to somewhere that the hero could walk to. */
export function teleportAway(world: World, creature: Creature): void {
  const { state } = world;
  const distances = distancesFrom(state.level, "walk", state.hero.cell);
  const beyond = (least: number): Cell[] =>
    cellsWhere(state.level, (cell) => distances[cell]! >= least && isFree(state, cell));
  const cell = pick(state.random, beyond(SAFE_DISTANCE)) ?? pick(state.random, beyond(1));
  if (cell === undefined) return;
  report(world, creature, { type: "teleported", who: refTo(creature) });
  relocate(world, creature, cell);
}
