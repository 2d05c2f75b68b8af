// Places the features that a level's plan and its vaults name. They have their own random stream, so a pack's terrain
// changes nothing else that a seed generates.

import { roll } from "../../../kit/dice.ts";
import type { Cell } from "../../../kit/grid.ts";
import { cellAt, cellsInAll, maskOf, neighbourSteps, neighbours } from "../../../kit/grid.ts";
import { clamp } from "../../../kit/numbers.ts";
import type { Random } from "../../../kit/random.ts";
import { between, draw, pick, randomStream, shuffled } from "../../../kit/random.ts";
import type { FeatureKind } from "../content/feature-model.ts";
import { isHazard, isSolid } from "../content/feature-model.ts";
import type { LevelPlan } from "../content/level-model.ts";
import type { Pack } from "../content/model.ts";
import { entriesOf, entryOf } from "../content/model.ts";
import type { PlacedVault } from "../layout.ts";
import { rangeBetween } from "../rules/creatures.ts";
import { addRestingFeature, FLAG, featureOnLayer, hasFlag } from "../rules/features.ts";
import { isOpenFloor } from "../rules/floor.ts";
import type { Level } from "../rules/state.ts";
import type { World } from "../rules/world.ts";
import { isDiggable, isFloor, isTerrain, terrainAt } from "../terrain.ts";
import { grown } from "./rooms.ts";
import { planOf } from "./route.ts";
import { placedMarks } from "./vaults.ts";

/** No feature starts this near to where the hero arrives. */
const CLEAR_RADIUS = 3;
const MOST_CELLS_IN_PATCH = 200;

/** The eight neighbours in a ring, as indexes into `neighbourSteps`. */
const RING = [0, 4, 1, 5, 2, 6, 3, 7];

/** Whether a cell can be walked round: its open neighbours are all in one unbroken arc. */
function canBePassed(level: Level, cell: Cell): boolean {
  const steps = neighbourSteps(level);
  const isOpen = RING.map((index) => cell + steps[index]!).map(
    (near) => isFloor(level.tiles, near) && !hasFlag(level, near, FLAG.steps | FLAG.avoided),
  );
  return isOpen.filter((open, index) => open && !isOpen.at(index - 1)).length <= 1;
}

function isDoorway({ tiles, width }: Level, cell: Cell): boolean {
  const leadsIntoRoom = (along: number, across: number): boolean =>
    !isFloor(tiles, cell + across) &&
    !isFloor(tiles, cell - across) &&
    isTerrain(tiles, cell + along, "room") !== isTerrain(tiles, cell - along, "room");
  return leadsIntoRoom(1, width) || leadsIntoRoom(width, 1);
}

/** The cells in which a patch of each site may start. */
function sitesOn(level: Level, isSpare: (cell: Cell) => boolean): Record<FeatureKind["site"], Cell[]> {
  const { tiles, width } = level;
  const sites = { room: [] as Cell[], passage: [] as Cell[], doorway: [] as Cell[], rock: [] as Cell[] };
  for (let cell = width; cell < tiles.length - width; cell++) {
    if (!isFloor(tiles, cell) || !isSpare(cell)) continue;
    if (isTerrain(tiles, cell, "room")) sites.room.push(cell);
    else sites[isDoorway(level, cell) ? "doorway" : "passage"].push(cell);
    for (const wall of [cell - width, cell + width, cell - 1, cell + 1])
      if (isDiggable(tiles, wall) && isSpare(wall)) sites.rock.push(wall);
  }
  return sites;
}

export function placeFeatures(world: World, level: Level, vaults: readonly PlacedVault[] = []): void {
  const { pack, state } = world;
  const { terrain, hazards } = planOf(pack, state.route, level.depth);
  if (Object.keys({ ...terrain, ...hazards }).length === 0) return;
  for (const vault of vaults) placeVaultFeatures(pack, level, vault);
  const random = randomStream(state.seed, `terrain ${level.depth}`);
  const nearVaults = maskOf(
    level,
    cellsInAll(
      level,
      vaults.map((vault) => grown(vault, 1)),
    ),
  );
  const isSpare = (cell: Cell): boolean =>
    !nearVaults[cell] &&
    !level.piles.has(cell) &&
    !terrainAt(level.tiles, cell).stairs &&
    rangeBetween(level, cell, level.entry) > CLEAR_RADIUS;
  const placing = { pack, level, random, isSpare };
  for (const { kind, cell } of level.monsters) {
    const habitat = entryOf(pack.terrain, pack.monsters[kind]!.habitat ?? "");
    if (habitat) growPatch(placing, habitat, cell);
  }
  // Sleepers come first, since they will still be there when the hero arrives.
  const lairs = shuffled(
    random,
    level.monsters.filter(({ cell }) => !nearVaults[cell]),
  );
  lairs.sort((a, b) => Number(a.asleep) - Number(b.asleep));
  for (const kind of patchesOf(pack, hazards)) {
    const lair = lairs.pop();
    const start =
      lair &&
      pick(
        random,
        neighbours(level, lair.cell).filter((cell) => fits(placing, kind, cell) && !level.occupied[cell]),
      );
    if (start !== undefined) growPatch(placing, kind, start);
  }
  const sites = sitesOn(level, isSpare);
  for (const kind of patchesOf(pack, terrain)) {
    const start = draw(random, sites[kind.site]);
    if (start !== undefined) growPatch(placing, kind, start);
  }
}

/** A kind for each patch. */
function patchesOf(pack: Pack, counts: LevelPlan["terrain"]): FeatureKind[] {
  return entriesOf(pack.terrain, Object.keys(counts)).flatMap((kind) =>
    new Array<FeatureKind>(counts[kind.id]!).fill(kind),
  );
}

interface Placing {
  readonly pack: Pack;
  readonly level: Level;
  readonly random: Random;
  isSpare(cell: Cell): boolean;
}

/** Something that stops or harms a walker is put only where it can be walked round. */
function fits({ pack, level, isSpare }: Placing, kind: FeatureKind, cell: Cell): boolean {
  const isOnSite = kind.site === "rock" ? isDiggable(level.tiles, cell) : isOpenFloor(level, cell);
  if (!isOnSite || !isSpare(cell) || featureOnLayer(pack, level, cell, kind)) return false;
  const isInTheWay = isSolid(kind) || isHazard(pack, kind);
  if (level.occupied[cell] && (isInTheWay || kind.blocks.length > 0)) return false;
  const isObstacle = kind.site === "room" && isInTheWay;
  // In a corner, something that blocks sight would hide a wall that exploring could never get to see.
  const hidesWall =
    kind.blocks.includes("sight") && !neighbours(level, cell).every((near) => isFloor(level.tiles, near));
  return !isObstacle || (!hidesWall && canBePassed(level, cell));
}

function growPatch(placing: Placing, kind: FeatureKind, start: Cell): void {
  const { pack, level, random } = placing;
  const edge = [start];
  let left = clamp(roll(random, kind.size), 1, MOST_CELLS_IN_PATCH);
  // Drawing from the oldest few keeps a patch round its start, and leaves it a ragged edge.
  for (let index = 0; index < edge.length && left > 0; index++) {
    const swap = between(random, index, Math.min(edge.length - 1, index + 3));
    [edge[index], edge[swap]] = [edge[swap]!, edge[index]!];
    const cell = edge[index]!;
    if (!fits(placing, kind, cell)) continue;
    addRestingFeature(pack, level, cell, kind);
    if (kind.site === "rock") level.pockets = [...level.pockets, cell];
    left--;
    edge.push(...neighbours(level, cell).slice(0, 4));
  }
  const companion = entryOf(pack.terrain, kind.with ?? "");
  const hasStarted = edge.length > 1;
  if (companion && hasStarted && fits(placing, companion, start)) addRestingFeature(pack, level, start, companion);
}

/** An id in the legend is a feature only if it is no monster or object. A monster brings its habitat. */
function placeVaultFeatures(pack: Pack, level: Level, placed: PlacedVault): void {
  const { legend } = pack.vaults[placed.id]!;
  for (const place of placedMarks(pack, placed)) {
    const ids = (entryOf(legend, place.mark) ?? []).map(
      (id) =>
        entryOf(pack.monsters, id)?.habitat ?? (entryOf(pack.monsters, id) || entryOf(pack.objects, id) ? "" : id),
    );
    const cell = cellAt(level, place);
    for (const kind of entriesOf(pack.terrain, ids)) {
      const isBlocked = (isSolid(kind) && level.occupied[cell]) || featureOnLayer(pack, level, cell, kind);
      if (!isBlocked) addRestingFeature(pack, level, cell, kind);
    }
  }
}
