// A dungeon level for the workshop's map, with nothing hidden.

import { bundled } from "#bundled";
import type { FeatureKind } from "../../../games/dungeon/content/feature-model.ts";
import { bareName } from "../../../games/dungeon/content/feature-model.ts";
import {
  appearsAt,
  entryOf,
  isBoss,
  type MonsterKind,
  OBJECT_GLYPHS,
  type ObjectKind,
  type Pack,
} from "../../../games/dungeon/content/model.ts";
import { dungeonGame } from "../../../games/dungeon/game.ts";
import { type Layout, tilesOf } from "../../../games/dungeon/layout.ts";
import { reportedHero, reportRows, type Show } from "../../../games/dungeon/map-report.ts";
import type { Level, Setup } from "../../../games/dungeon/rules/state.ts";
import { isFloor, isTerrain, TERRAIN } from "../../../games/dungeon/terrain.ts";
import { listed } from "../../../kit/english.ts";
import { cellAt, contains, DIRECTIONS, pointOf, type Size } from "../../../kit/grid.ts";
import type { Ink } from "../../../ui/drawing/theme.ts";
import { type MapScene, mapSceneOf } from "../../dungeon/map-scene.ts";
import type { Entry } from "../editor/cursor-help.ts";
import type { CheckSettings } from "../work/jobs.ts";
import { checkDungeon, dungeonParts } from "./dungeon-check.ts";
import type { Previewer } from "./previewer.ts";

/** All of one kind of monster or object on a level. */
export interface KindCount {
  readonly name: string;
  readonly glyph: string;
  readonly ink: Ink;
  readonly count: number;
  /** The author's file adds it or changes it. */
  readonly isOwn: boolean;
}

/** One of the author's monsters or kinds of terrain that is not on the level shown. */
interface Absentee extends Entry {
  readonly name: string;
  readonly why: string;
}

export interface LevelPreview {
  readonly game: "dungeon";
  readonly level: MapScene;
  readonly kits: readonly { readonly id: string; readonly name: string }[];
  /** Left out for a level that was loaded, and not generated. */
  readonly generated?: {
    readonly depth: number;
    readonly levelNames: readonly string[];
    readonly monsters: readonly KindCount[];
    readonly objects: readonly KindCount[];
    readonly terrain: readonly KindCount[];
    readonly absent: readonly Absentee[];
  };
}

function levelPreview(setup: Setup, { seed, depth: asked, show }: CheckSettings): LevelPreview {
  const { pack, firstLayout } = setup;
  const kits = Object.values(pack.kits).map(({ id, name }) => ({ id, name }));
  if (firstLayout) return { game: "dungeon", kits, level: asStored(firstLayout, show) };

  const depth = Math.min(asked, pack.levels.length);
  const game = dungeonGame({ ...setup, firstDepth: depth });
  const { state } = game.start(seed);
  state.fog = false;
  const view = game.view(state);
  const level = mapSceneOf(view);
  const monsters = view.monsters.map(({ kind }) => kind);
  const objects = view.piles.flatMap(({ items }) => items.map((item) => view.kindOf(item)));
  return {
    game: "dungeon",
    kits,
    level: { ...level, ...floorsAndWalls(level, level.tiles) },
    generated: {
      depth,
      levelNames: pack.levels.map(({ name }) => name),
      monsters: kindCounts(monsters, bundled.pack.monsters),
      objects: kindCounts(objects, bundled.pack.objects),
      terrain: kindCounts(
        view.features.map(({ kind }) => kind),
        bundled.pack.terrain,
      ),
      absent: absentees(pack, state.level),
    },
  };
}

function absentees(pack: Pack, level: Level): Absentee[] {
  const entombed = level.vaults.flatMap((vault) => vault.entombed);
  const ownButAbsent = <Kind extends { id: string }>(
    kinds: Record<string, Kind>,
    bundledKinds: Record<string, Kind>,
    present: readonly { kind: string }[],
  ): Kind[] =>
    Object.values(kinds).filter((kind) => isOwn(kind, bundledKinds) && !present.some((each) => each.kind === kind.id));
  const monsters = ownButAbsent(pack.monsters, bundled.pack.monsters, [...level.monsters, ...entombed]);
  const terrain = ownButAbsent(pack.terrain, bundled.pack.terrain, [...level.features.values()].flat());
  return [
    ...monsters.map((kind) => ({
      section: "monsters",
      id: kind.id,
      name: kind.name,
      why: whyAbsent(kind, level.depth, pack.levels.length),
    })),
    ...terrain.map((kind) => ({
      section: "terrain",
      id: kind.id,
      name: bareName(kind),
      why: whyUnplaced(kind, pack, level.depth),
    })),
  ];
}

function whyUnplaced({ id }: FeatureKind, { levels }: Pack, depth: number): string {
  const depths = levels.flatMap(({ terrain }, index) => (entryOf(terrain, id) ? index + 1 : []));
  if (depths.includes(depth)) return "this seed had no place for it, or gave the level a theme with other terrain";
  if (depths.length > 0) return `it is placed on level ${listed(depths.map(String))}`;
  // A shorter list of levels would make a shorter dungeon.
  return `to place it, list all ${levels.length} under "levels:", as "- terrain: { ${id}: 3 }" for this level and "- {}" for each other`;
}

function whyAbsent(kind: MonsterKind, depth: number, deepest: number): string {
  const { from } = kind.depth;
  const to = Math.min(kind.depth.to, deepest);
  if (isBoss(kind)) return depth < deepest ? `a boss waits on level ${deepest}` : "this seed has another boss";
  if (kind.rarity === 0) return "its rarity is 0, so it comes only where something names it";
  if (from > deepest) return `its depth starts below the last level, which is ${deepest}`;
  if (appearsAt(kind, depth)) return "this seed did not draw it, so try Shuffle or a higher rarity";
  return from === to ? `it lives on level ${from}` : `it lives on levels ${from} to ${to}`;
}

/** Whether the author's files add a kind or change it. */
function isOwn<Kind extends { readonly id: string }>(
  kind: Kind,
  bundledKinds: Readonly<Record<string, Kind>>,
): boolean {
  return JSON.stringify(kind) !== JSON.stringify(bundledKinds[kind.id]);
}

/** The level exactly as the file stores it, before play repairs its border or adds stairs. */
function asStored(layout: Layout, show: Show): MapScene {
  const { width, height } = layout;
  const [tiles, hero] = [tilesOf(layout), reportedHero(layout)];
  return {
    width,
    height,
    style: "rooms",
    ...floorsAndWalls(layout, tiles),
    lamp: { ...hero, reach: 3 },
    sprites: [{ ...hero, glyph: "@", ink: "bright", role: "hero" }],
    features: [],
    heard: [],
    marked: [],
    shaking: [],
    overlay: show === "terrain" ? undefined : { name: show, rows: reportRows(layout, show, hero) },
  };
}

/**
 * Keeps only the floors and the walls beside them, all lit, so that the level's shape stands out from the deep rock.
 */
function floorsAndWalls(size: Size, tiles: Readonly<Uint8Array>): Pick<MapScene, "tiles" | "lit"> {
  const steps = [{ x: 0, y: 0 }, ...Object.values(DIRECTIONS)];
  const lit = tiles.map((_, cell) => {
    const { x, y } = pointOf(size, cell);
    const around = steps.map((step) => ({ x: x + step.x, y: y + step.y }));
    return Number(around.some((place) => contains(size, place) && isFloor(tiles, cellAt(size, place))));
  });
  return {
    lit,
    tiles: tiles.map((tile, cell) =>
      lit[cell] || isTerrain(tiles, cell, "sealed-vault") ? tile : TERRAIN.unknown.code,
    ),
  };
}

/** Counts each kind. The author's own kinds come first, and then the commonest. */
function kindCounts<Kind extends MonsterKind | ObjectKind | FeatureKind>(
  kinds: readonly Kind[],
  bundledKinds: Readonly<Record<string, Kind>>,
): KindCount[] {
  const counts = [...new Set(kinds)].map((kind) => ({
    name: "colour" in kind ? bareName(kind) : kind.name,
    glyph: "type" in kind ? OBJECT_GLYPHS[kind.type] : kind.glyph,
    ink: "colour" in kind ? kind.colour : kind.colours[0]!,
    count: kinds.filter((other) => other === kind).length,
    isOwn: isOwn(kind, bundledKinds),
  }));
  return counts.sort((a, b) => Number(b.isOwn) - Number(a.isOwn) || b.count - a.count);
}

export const DUNGEON_PREVIEWER: Previewer<Setup> = { preview: levelPreview, parts: dungeonParts, check: checkDungeon };
