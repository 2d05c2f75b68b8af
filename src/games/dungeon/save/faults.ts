// What the rules take for granted and a schema cannot say: that ids name something, and cells are on the map.
// Each check yields its faults as clauses, and only the first is used.

import { quoted } from "../../../kit/english.ts";
import type { Cell } from "../../../kit/grid.ts";
import { maskOf, NO_CELL, onBorder, pointOf } from "../../../kit/grid.ts";
import { glyphFault } from "../content/glyph.ts";
import type { Pack } from "../content/model.ts";
import { drawingFault } from "../content/vault-map.ts";
import { borderCells, OPEN, sealed, UNBREAKABLE } from "../layout.ts";
import { flagsFor } from "../rules/features.ts";
import type { Creature, DungeonState, Item, Level, Monster, Setup } from "../rules/state.ts";
import { HERO_ID } from "../rules/state.ts";
import { movesOf } from "../rules/stats.ts";
import { admits, isFloor, isTerrain, isTerrainCode } from "../terrain.ts";

type Faults = Generator<string, void>;
type Section = "monsters" | "objects" | "conditions" | "vaults" | "kits" | "terrain" | "themes";

function* unknownIds(pack: Pack, section: Section, ids: Iterable<string>): Faults {
  for (const id of ids)
    if (!Object.hasOwn(pack[section], id)) yield `there is no ${quoted(id)} among the pack's ${section}`;
}

function* packFaults(pack: Pack): Faults {
  for (const section of ["monsters", "objects", "conditions", "vaults", "kits", "terrain", "themes"] as const) {
    for (const [key, { id }] of Object.entries(pack[section]))
      if (key !== id) yield `${quoted(id)} is filed under ${quoted(key)}`;
  }
  for (const { id, glyph } of [...Object.values(pack.monsters), ...Object.values(pack.terrain)])
    if (glyphFault(glyph)) yield `the glyph of ${quoted(id)} cannot be drawn`;
  for (const vault of Object.values(pack.vaults)) {
    const [fault] = drawingFault(vault) ?? [];
    if (fault) yield `the map of ${quoted(vault.id)} ${fault}`;
  }
}

export function* setupFaults({ pack, firstLayout, firstDepth = 1, kit, spawn = [] }: Setup): Faults {
  yield* packFaults(pack);
  yield* unknownIds(pack, "kits", kit === undefined ? [] : [kit]);
  const monsters = spawn.filter((id) => !Object.hasOwn(pack.objects, id) && !Object.hasOwn(pack.terrain, id));
  yield* unknownIds(pack, "monsters", monsters);
  if (firstDepth > pack.levels.length) yield `the run starts on level ${firstDepth}, which the pack lacks`;
  if (!firstLayout) return;
  if (firstLayout.hardness.length !== firstLayout.width * firstLayout.height)
    yield "the loaded level is not the size that it says";
  if (!sealed(firstLayout).hardness.includes(OPEN)) yield "the loaded level has no floor";
}

/** Sight and the searches do not check bounds, so anything that starts one must be inside the border. */
function isInside(level: Level, cell: Cell): boolean {
  return cell < level.tiles.length && !onBorder(level, pointOf(level, cell));
}

function* itemFaults(pack: Pack, items: readonly (Item | null)[]): Faults {
  const kinds = items.flatMap((item) => item?.kind ?? []);
  yield* unknownIds(pack, "objects", kinds);
}

function* creatureFaults(pack: Pack, level: Level, creature: Creature): Faults {
  if (!isInside(level, creature.cell)) yield "a creature is off the map";
  if (creature.hp > creature.maxHp) yield "a creature has more hit points than its maximum";
  const conditions = creature.afflictions.map(({ condition }) => condition);
  yield* unknownIds(pack, "conditions", conditions);
}

function* monsterFaults(pack: Pack, level: Level, monster: Monster): Faults {
  const { id, hp, quarry, stage, windup } = monster;
  yield* unknownIds(pack, "monsters", [monster.kind]);
  yield* creatureFaults(pack, level, monster);
  yield* itemFaults(pack, monster.carried);
  const kind = pack.monsters[monster.kind]!;
  if (id === HERO_ID || hp === 0) yield "a monster is dead, or has the hero's id";
  if (quarry !== NO_CELL && !isInside(level, quarry)) yield "a monster is heading off the map";
  if (stage > kind.stages.length) yield `${quoted(kind.id)} has no stage ${stage}`;
  if (windup && !movesOf(kind, stage)[windup.move]) yield `${quoted(kind.id)} is making a move that it lacks`;
  if (windup?.cells.some((cell) => cell >= level.tiles.length)) yield "a heavy attack is marked off the map";
}

function* terrainFaults(level: Level): Faults {
  const { width, height, hardness, tiles, known, occupied, flags } = level;
  if ([hardness, tiles, known, occupied, flags].some(({ length }) => length !== width * height))
    yield "a level is not the size that it says";
  for (let cell = 0; cell < tiles.length; cell++) {
    if (!isTerrainCode(tiles[cell]!) || !isTerrainCode(known[cell]!)) yield "a level has an unknown kind of terrain";
    const isFloorAsStored = isFloor(tiles, cell) === (hardness[cell] === OPEN);
    const isBedrockAsStored = admits(tiles, cell, "tunnel") === (hardness[cell] !== UNBREAKABLE);
    if (!isFloorAsStored || !isBedrockAsStored) yield "a level's terrain does not match its hardness";
  }
  for (const cell of borderCells(level))
    if (hardness[cell] !== UNBREAKABLE || admits(known, cell, "tunnel")) yield "a level has a gap in its border";
}

function* featureFaults(pack: Pack, level: Level): Faults {
  const { features, knownFeatures, active, pockets, flags } = level;
  for (const [, list] of [...features, ...knownFeatures])
    yield* unknownIds(
      pack,
      "terrain",
      list.map(({ kind }) => kind),
    );
  const cells = [...features.keys(), ...knownFeatures.keys()];
  if (![...cells, ...active, ...pockets].every((cell) => isInside(level, cell))) yield "some terrain is off the map";
  const expected = new Uint8Array(flags.length);
  for (const cell of cells) expected[cell] = flagsFor(pack, level, cell);
  if (flags.some((each, cell) => each !== expected[cell])) yield "a level's terrain is not where it has marked it";
}

function* levelFaults(pack: Pack, level: Level): Faults {
  const { monsters, vaults, occupied } = level;
  if (level.depth > pack.levels.length) yield `the pack has no level ${level.depth}`;
  yield* terrainFaults(level);
  yield* featureFaults(pack, level);
  if (!isInside(level, level.entry)) yield "a level's entry is off the map";
  if (level.exits.some(({ cell }) => !isTerrain(level.tiles, cell, "stairs-down"))) yield "a way down has no stairs";
  yield* unknownIds(
    pack,
    "themes",
    level.exits.map(({ theme }) => theme),
  );
  for (const monster of [...monsters, ...vaults.flatMap(({ entombed }) => entombed)])
    yield* monsterFaults(pack, level, monster);
  const cells = monsters.map(({ cell }) => cell);
  const expected = maskOf(level, cells);
  if (new Set(cells).size < cells.length || occupied.some((mark, cell) => mark !== expected[cell]))
    yield "a level's monsters are not where it has marked them";
  for (const [cell, pile] of [...level.piles, ...level.knownPiles]) {
    if (!isInside(level, cell)) yield "an object is off the map";
    yield* itemFaults(pack, pile);
  }
  for (const vault of vaults) {
    yield* unknownIds(pack, "vaults", [vault.id]);
    if (!vault.cells.every((cell) => isInside(level, cell))) yield "a vault is off the map";
  }
}

function listsChangedOn({ monsters, vaults }: Level): unknown[] {
  const entombed = vaults.map((vault) => vault.entombed);
  return [
    monsters,
    ...entombed,
    ...[...monsters, ...entombed.flat()].flatMap(({ carried, readyAt }) => [carried, readyAt]),
  ];
}

export function* stateFaults({ pack }: Setup, state: DungeonState): Faults {
  const { hero, level, levels, rosters, status, endedBy } = state;
  for (const [depth, each] of levels) {
    if (each.depth !== depth) yield `level ${each.depth} is filed as level ${depth}`;
    yield* levelFaults(pack, each);
  }
  if (![...levels.values()].includes(level)) yield "the hero is on none of the run's levels";
  yield* creatureFaults(pack, level, hero);
  if (hero.id !== HERO_ID || hero.side !== "hero") yield "the hero has a monster's id or side";
  if (level.occupied[hero.cell]) yield "the hero shares a cell with a monster";
  if (hero.hp === 0 && status === "playing") yield "the hero is dead, but the run is not over";
  yield* itemFaults(pack, [...hero.pack, ...hero.equipment, ...hero.relics]);
  // The rules change these lists in place, so a file that made two of them one would corrupt both.
  const changed = [
    hero.pack,
    hero.equipment,
    hero.lessons,
    hero.relics,
    hero.readyAt,
    ...[...levels.values()].flatMap(listsChangedOn),
  ];
  if (new Set(changed).size < changed.length) yield "two lists that must be separate are one";
  yield* unknownIds(
    pack,
    "themes",
    state.route.flatMap((id) => id ?? []),
  );
  if (rosters.length !== pack.levels.length || state.route.length !== rosters.length)
    yield "the run was dealt for another number of levels";
  for (const { monsters, objects, buried, prizes, relics } of rosters) {
    yield* unknownIds(pack, "monsters", monsters);
    yield* unknownIds(pack, "objects", [...objects, ...buried, ...prizes, ...relics]);
  }
  if (
    status !== "playing" &&
    (endedBy ?? state.endedByName ?? (status === "won" ? state.ending : undefined)) === undefined
  )
    yield "the run is over, but nothing ended it";
  yield* unknownIds(pack, "monsters", [...state.kills.keys(), ...(endedBy === undefined ? [] : [endedBy])]);
}
