// What an aimed action would do. The real rules are run on a copy of the level that holds only what the player knows,
// so the forecast can neither disagree with the rules nor give anything away.

import { UNREACHED } from "../../kit/distances.ts";
import type { Refusal } from "../../kit/game.ts";
import type { Cell } from "../../kit/grid.ts";
import { cellsWhere } from "../../kit/grid.ts";
import { randomStream } from "../../kit/random.ts";
import type { Effect } from "./content/effect-model.ts";
import { isHarmful } from "./content/effect-model.ts";
import { isAimed } from "./content/model.ts";
import { OPEN, UNBREAKABLE } from "./layout.ts";
import { abilitiesOf, applyAbility, refuseAbility } from "./rules/abilities.ts";
import type { Forecast } from "./rules/events.ts";
import { refTo } from "./rules/events.ts";
import { addRestingFeature, featuresAt } from "./rules/features.ts";
import { makeLevel, putMonster } from "./rules/level.ts";
import { boredLine } from "./rules/level-effects.ts";
import { soundsOn } from "./rules/noise.ts";
import { quietUsed } from "./rules/quiet.ts";
import { advanceFeatures } from "./rules/reactions.ts";
import { resolveReactions } from "./rules/resolve.ts";
import { cellsInBurst, soundDistances } from "./rules/searches.ts";
import { knownKindsAt, monstersShown } from "./rules/senses.ts";
import type { Item, Level } from "./rules/state.ts";
import { applyThrow, isUsedWhenThrown, refuseToThrow } from "./rules/throwing.ts";
import { applyUse } from "./rules/using.ts";
import type { World } from "./rules/world.ts";
import { worldOf } from "./rules/world.ts";
import { isFloor, isUnknown } from "./terrain.ts";

/** How many turns of spreading and burning are followed. */
const TURNS_FOLLOWED = 12;

/** Ground that the hero has not seen counts as rock that nothing can open. */
function knownLevel(world: World): Level {
  const { pack, state } = world;
  const { level } = state;
  const seen = state.fog ? level.known : level.tiles;
  const hardness = new Uint8Array(seen.length).fill(UNBREAKABLE);
  for (let cell = 0; cell < seen.length; cell++)
    if (!isUnknown(seen, cell)) hardness[cell] = isFloor(seen, cell) ? OPEN : Math.max(level.hardness[cell]!, OPEN + 1);
  const copy = makeLevel(
    { width: level.width, height: level.height, hardness, rooms: [], up: [], down: [] },
    level.depth,
  );
  for (const cell of new Set([...level.features.keys(), ...level.knownFeatures.keys()]))
    for (const kind of knownKindsAt(world, cell)) addRestingFeature(pack, copy, cell, kind);
  for (const monster of monstersShown(state))
    putMonster(copy, { ...monster, carried: [...monster.carried], readyAt: [...monster.readyAt] }, monster.cell);
  return copy;
}

function knownWorld(world: World): World {
  const { setup, state } = world;
  const level = knownLevel(world);
  // Objects and conditions are replaced and never changed, so only the lists that hold them need copying.
  const { pack, equipment, lessons, readyAt } = state.hero;
  const hero = {
    ...state.hero,
    pack: [...pack],
    equipment: [...equipment],
    lessons: [...lessons],
    readyAt: [...readyAt],
  };
  const random = randomStream(state.seed, "forecast");
  const copy = { ...state, level, levels: new Map([[level.depth, level]]), hero, random, kills: new Map() };
  // A monster count leaves out hunters, whom the copy must not send.
  return worldOf({ ...setup, monsterCount: 0 }, copy);
}

/** An ability by its index, or else an object to throw or use. With neither, it is a stone. */
export interface Aim {
  readonly ability?: number;
  readonly item?: Item | undefined;
}

export function refuseToAim(world: World, { ability, item }: Aim, target: Cell | undefined): Refusal | undefined {
  return ability === undefined ? refuseToThrow(world, item, target) : refuseAbility(world, ability, target);
}

/** An object that is made to be aimed is used, and anything else is thrown. */
function act(world: World, { ability, item }: Aim, target: Cell): void {
  if (ability !== undefined) applyAbility(world, ability, target);
  else if (isUsedWhenThrown(world, item)) applyUse(world, item!, target);
  else applyThrow(world, item, target);
}

function effectsOf({ pack, setup }: World, { ability, item }: Aim): readonly Effect[] {
  if (ability !== undefined) return abilitiesOf(setup)[ability]!.effects;
  const kind = item && pack.objects[item.kind]!;
  return kind && (isAimed(kind) || kind.type === "flask") ? kind.use : [];
}

export function forecast(real: World, aim: Aim, target = real.state.hero.cell): Forecast {
  const world = knownWorld(real);
  const { state } = world;
  const { level, hero } = state;
  const creatures = [hero, ...level.monsters];
  const before = creatures.map((creature) => ({ ...creature, ref: refTo(creature) }));
  const [tiles, features] = [level.tiles.slice(), new Map(level.features)];
  const sleepers = level.monsters.filter(({ asleep }) => asleep);
  // Nobody dies in the copy, since the end of the run would cut the forecast short.
  hero.hp = hero.maxHp = Number.MAX_SAFE_INTEGER;
  before[0]!.hp = hero.hp;

  const affected = new Set<Cell>();
  for (const { blast, radius, dig = 0, self } of effectsOf(real, aim)) {
    const length = self || target === hero.cell ? 0 : dig;
    for (const cell of boredLine(level, hero.cell, target, length)) affected.add(cell);
    const reach = self ? undefined : (blast ?? radius);
    if (reach) for (const cell of cellsInBurst(level, target, reach)) if (isFloor(tiles, cell)) affected.add(cell);
  }
  const heard = new Set<Cell>();
  act(world, aim, target);
  for (let turn = 0; turn <= TURNS_FOLLOWED; turn++) {
    resolveReactions(world);
    for (const { cell, loudness } of soundsOn(level, level.turns))
      for (const near of cellsHearing(level, cell, loudness)) heard.add(near);
    for (const [cell, now] of level.features) if (now !== features.get(cell)) affected.add(cell);
    if (level.active.size === 0) break;
    level.turns++;
    world.work = 0;
    advanceFeatures(world);
  }

  const setOff = new Set<string>();
  for (const [cell, old] of features) {
    const left = featuresAt(level, cell);
    for (const { kind: id } of old) if (!left.some((feature) => feature.kind === id)) setOff.add(id);
    if (old !== left) affected.add(cell);
  }
  for (const cell of cellsWhere(level, (each) => tiles[each] !== level.tiles[each])) affected.add(cell);
  const hit = before.flatMap((was, index) => {
    const now = creatures[index]!;
    const damage = Math.max(0, was.hp - now.hp);
    const conditions = now.afflictions
      .filter((each) => !was.afflictions.includes(each))
      .map(({ condition }) => condition);
    // The hero's own abilities move them and give them conditions, which is no harm.
    const isHit =
      now === hero
        ? damage > 0 ||
          conditions.some((id) => isHarmful(world.pack.conditions[id]!)) ||
          (now.cell !== was.cell && aim.ability === undefined)
        : damage > 0 || conditions.length > 0 || now.cell !== was.cell || now.side !== was.side;
    return isHit ? { ...was.ref, damage, conditions } : [];
  });
  const woken = sleepers.filter(({ id, asleep }) => !asleep && !hit.some((each) => each.id === id));
  return {
    affected: [...affected],
    heard: [...heard],
    hit,
    quiet: quietUsed(level),
    woken: woken.map(refTo),
    setOff: [...setOff],
  };
}

/** The floor that a sound reaches. */
export function cellsHearing(level: Level, from: Cell, loudness: number): Cell[] {
  const distances = soundDistances(level, from, loudness);
  return cellsWhere(level, (cell) => distances[cell] !== UNREACHED && isFloor(level.tiles, cell));
}
