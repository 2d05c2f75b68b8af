// Places the monsters and objects of a level's roster.
import { UNREACHED } from "../../../kit/distances.ts";
import { type Cell, cellAt, cellsInAll, maskOf, neighbourSteps, neighbours } from "../../../kit/grid.ts";
import { lowest } from "../../../kit/numbers.ts";
import { chance, draw, pick, type Random, randomStream } from "../../../kit/random.ts";
import { entriesOf, entryOf, isBoss, isSingular, type MonsterKind } from "../content/model.ts";
import { isRockMark, isSealed, MARK } from "../content/vault-map.ts";
import { distancesFrom } from "../distance-maps.ts";
import { type PlacedVault, UNBREAKABLE } from "../layout.ts";
import { addMonster, addToPile, makeItem, removeMonster } from "../rules/level.ts";
import type { Level, Monster } from "../rules/state.ts";
import type { World } from "../rules/world.ts";
import { isDiggable, isFloor, terrainAt } from "../terrain.ts";
import { placedMarks, placeMarked } from "./vaults.ts";

/** Monsters start more than this many steps from where the hero arrives, if the level has the space. */
const SAFE_RADIUS = 9;
const LEAST_PRICE = 10;

export function populate(world: World, level: Level, vaults: readonly PlacedVault[] = []): void {
  const distances = distancesFrom(level, "walk", level.entry);
  const inVaults = maskOf(level, cellsInAll(level, vaults));
  const { tiles, entry } = level;
  const floor: Cell[] = [];
  for (let cell = 0; cell < tiles.length; cell++)
    if (isFloor(tiles, cell) && cell !== entry && !inVaults[cell]) floor.push(cell);
  const bossMark = placeMarked(world.pack, vaults, MARK.boss);
  const bossCell =
    bossMark && isFloor(level.tiles, cellAt(level, bossMark))
      ? cellAt(level, bossMark)
      : lowest(floor, (cell) => -distances[cell]!);

  /** The floor, with the most fitting places first: in rooms, then corridors, then those `unfit`, and stairs last. */
  const ranked = (unfit: (cell: Cell) => boolean): Cell[][] => {
    const ranks: Cell[][] = [[], [], [], []];
    for (const cell of floor) {
      const { id, stairs } = terrainAt(tiles, cell);
      ranks[stairs ? 3 : unfit(cell) ? 2 : id === "room" ? 0 : 1]!.push(cell);
    }
    return ranks;
  };
  placeMonsters(
    world,
    level,
    bossCell,
    ranked((cell) => distances[cell] !== UNREACHED && distances[cell]! <= SAFE_RADIUS),
  );
  placeObjects(
    world,
    level,
    inVaults,
    ranked((cell) => distances[cell] === UNREACHED),
  );
  furnishVaults(world, level, vaults);
}

function placeMonster(
  { pack, state, setup }: World,
  level: Level,
  kind: MonsterKind,
  cell: Cell,
  random: Random,
): Monster {
  const monster = addMonster(state, level, kind, cell, random);
  monster.asleep = kind.asleep > 0 && chance(random, kind.asleep);
  if (setup.objectCount === undefined)
    monster.carried = entriesOf(pack.objects, kind.carries).map((object) => makeItem(state, object, random));
  return monster;
}

function placeMonsters(world: World, level: Level, bossCell: Cell | undefined, ranks: readonly Cell[][]): void {
  const random = randomStream(world.state.seed, `lairs ${level.depth}`);
  const fitting = maskOf(level, ranks[0]!);
  let last: Monster | undefined;
  for (const id of world.state.rosters[level.depth - 1]!.monsters) {
    const kind = world.pack.monsters[id]!;
    const comesInGroups = kind.group.count > 0 || kind.group.base > 1;
    const beside =
      comesInGroups && last?.kind === id
        ? neighbours(level, last.cell).filter((cell) => fitting[cell] && !level.occupied[cell])
        : [];
    let cell = isBoss(kind) ? bossCell : pick(random, beside);
    while (cell === undefined || level.occupied[cell]) {
      cell = draw(random, ranks.find((places) => places.length > 0) ?? []);
      if (cell === undefined) return;
    }
    last = placeMonster(world, level, kind, cell, random);
  }
}

function placeObjects({ pack, state }: World, level: Level, inVaults: Uint8Array, ranks: readonly Cell[][]): void {
  const { objects, buried } = state.rosters[level.depth - 1]!;
  const random = randomStream(state.seed, `loot ${level.depth}`);
  const places = ranks.find((cells) => cells.length > 0) ?? [level.entry];
  for (const id of objects) addToPile(level, pick(random, places)!, makeItem(state, pack.objects[id]!, random));
  if (buried.length === 0) return;

  const veins = hardestFaces(level, ranks, inVaults);
  for (const id of buried) {
    const cell = draw(random, veins);
    if (cell !== undefined) addToPile(level, cell, makeItem(state, pack.objects[id]!, random));
  }
}

/** Ore shows in the face of the hardest rock that there is: the hardest quarter of the floor's walls. */
function hardestFaces(level: Level, ranks: readonly Cell[][], inVaults: Uint8Array): Cell[] {
  const { hardness } = level;
  const steps = neighbourSteps(level);
  const passed = inVaults.slice();
  const faces: Cell[] = [];
  for (const floor of ranks) {
    for (const cell of floor) {
      for (let index = 0; index < steps.length; index++) {
        const face = cell + steps[index]!;
        if (passed[face] || !isDiggable(level.tiles, face)) continue;
        passed[face] = 1;
        faces.push(face);
      }
    }
  }
  // Plain numbers sort several times quicker than anything that needs a comparison.
  const order = new Int32Array(faces.map((face, index) => (UNBREAKABLE - hardness[face]!) * faces.length + index));
  const hardest: Cell[] = [];
  for (const key of order.sort().subarray(0, Math.ceil(faces.length / 4))) hardest.push(faces[key % faces.length]!);
  return hardest;
}

function furnishVaults(world: World, level: Level, vaults: readonly PlacedVault[]): void {
  const { pack, state, setup } = world;
  const prizes = entriesOf(pack.objects, state.rosters[level.depth - 1]!.prizes);
  const random = randomStream(state.seed, `vault contents ${level.depth}`);
  for (const placed of vaults) {
    const vault = pack.vaults[placed.id]!;
    const inside = placedMarks(pack, placed).filter(({ mark }) => !isRockMark(mark));
    const guards: Monster[] = [];
    for (const place of inside) {
      const { mark } = place;
      const cell = cellAt(level, place);
      const ids = entryOf(vault.legend, mark) ?? [];
      const [[guard], [named]] = [entriesOf(pack.monsters, ids), entriesOf(pack.objects, ids)];
      if (guard && !isSingular(guard) && setup.monsterCount === undefined)
        guards.push(placeMonster(world, level, guard, cell, random));
      const fixture = named && !isSingular(named) && setup.objectCount === undefined ? named : undefined;
      const object = mark === MARK.treasure || mark === MARK.ware ? prizes.shift() : fixture;
      const item = object && makeItem(state, object, random);
      if (!item) continue;
      if (mark === MARK.ware) item.price = Math.max(LEAST_PRICE, item.value);
      if (mark === MARK.treasure && vault.toll > 0) item.toll = vault.toll;
      addToPile(level, cell, item);
    }
    const sealed = isSealed(vault);
    for (const guard of guards) guard.asleep = !sealed;
    if (sealed) for (const guard of guards) removeMonster(level, guard);
    const cells = inside.map((place) => cellAt(level, place));
    level.vaults.push({ id: vault.id, cells, sealed, entombed: sealed ? guards : [], sounded: false, seen: false });
  }
}
