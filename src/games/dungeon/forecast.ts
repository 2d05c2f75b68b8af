// What an aimed action would do. The real rules are run on a copy of the level that holds only what the player knows,
// so the forecast can neither disagree with the rules nor give anything away.

import { UNREACHED } from "../../kit/distances.ts";
import type { Cell } from "../../kit/grid.ts";
import { cellsWhere } from "../../kit/grid.ts";
import { randomStream } from "../../kit/random.ts";
import { isAimed } from "./content/model.ts";
import { OPEN, UNBREAKABLE } from "./layout.ts";
import { resolveReactions } from "./rules/effects.ts";
import type { Forecast } from "./rules/events.ts";
import { refTo } from "./rules/events.ts";
import { addRestingFeature, featuresAt } from "./rules/features.ts";
import { makeLevel, putMonster } from "./rules/level.ts";
import { boredLine } from "./rules/level-effects.ts";
import { soundsOn } from "./rules/noise.ts";
import { advanceFeatures } from "./rules/reactions.ts";
import { cellsInBurst, soundDistances } from "./rules/searches.ts";
import { knownKindsAt, monstersShown } from "./rules/senses.ts";
import type { Item, Level, World } from "./rules/state.ts";
import { worldOf } from "./rules/state.ts";
import { applyThrow, isUsedWhenThrown } from "./rules/throwing.ts";
import { applyUse } from "./rules/using.ts";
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
  const { pack, equipment, lessons } = state.hero;
  const hero = { ...state.hero, pack: [...pack], equipment: [...equipment], lessons: [...lessons] };
  const random = randomStream(state.seed, "forecast");
  const copy = { ...state, level, levels: new Map([[level.depth, level]]), hero, random, kills: new Map() };
  // A monster count leaves out hunters, whom the copy must not send.
  return worldOf({ ...setup, monsterCount: 0 }, copy);
}

/** An aimed object is used, and anything else is thrown. With no object, it is a stone. */
function act(world: World, item: Item | undefined, target: Cell): void {
  if (isUsedWhenThrown(world, item)) applyUse(world, item!, target);
  else applyThrow(world, item, target);
}

export function forecast(real: World, item: Item | undefined, target: Cell): Forecast {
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

  const kind = item && real.pack.objects[item.kind]!;
  const affected = new Set<Cell>();
  for (const { blast, radius, dig = 0, self } of kind && (isAimed(kind) || kind.type === "flask") ? kind.use : []) {
    for (const cell of self ? [] : boredLine(level, hero.cell, target, dig)) affected.add(cell);
    const reach = self ? undefined : (blast ?? radius);
    if (reach) for (const cell of cellsInBurst(level, target, reach)) if (isFloor(tiles, cell)) affected.add(cell);
  }
  const heard = new Set<Cell>();
  act(world, [...hero.pack, ...hero.equipment].find((own) => own && own.id === item?.id) ?? undefined, target);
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
  const hit = before.filter((was, index) => {
    const now = creatures[index]!;
    return now.hp < was.hp || now.cell !== was.cell || now.afflictions.length > was.afflictions.length;
  });
  const woken = sleepers.filter(({ id, asleep }) => !asleep && !hit.some((each) => each.id === id));
  return {
    affected: [...affected],
    heard: [...heard],
    hit: hit.map(({ ref }) => ref),
    woken: woken.map(refTo),
    setOff: [...setOff],
  };
}

/** The floor that a sound reaches. */
export function cellsHearing(level: Level, from: Cell, loudness: number): Cell[] {
  const distances = soundDistances(level, from, loudness);
  return cellsWhere(level, (cell) => distances[cell] !== UNREACHED && isFloor(level.tiles, cell));
}
