import { isHarmfulFeature, isImminent } from "../../games/dungeon/content/feature-model.ts";
import type { LevelStyle } from "../../games/dungeon/content/level-model.ts";
import { HEARING } from "../../games/dungeon/rules/senses.ts";
import { type Sprite, spritesOf } from "../../games/dungeon/sprites.ts";
import type { TerrainKind } from "../../games/dungeon/terrain.ts";
import { isFloor, isTerrain, isUnknown, terrainAt } from "../../games/dungeon/terrain.ts";
import type { DungeonView } from "../../games/dungeon/view.ts";
import { type Cell, cellAt, contains, DIRECTIONS, type Point, pointOf, type Rect, ray } from "../../kit/grid.ts";
import { healthInk } from "../drawing/gauge.ts";
import type { Style } from "../drawing/styled.ts";
import type { Surface } from "../drawing/surface.ts";
import type { Ink } from "../drawing/theme.ts";
import { Viewport } from "../drawing/viewport.ts";

/** Bands of ten steps, so that the last digits read as contours. */
const DIGIT_INKS: readonly Ink[] = [
  "yellow",
  "orange",
  "red",
  "magenta",
  "blue",
  "blue",
  "cyan",
  "cyan",
  "green",
  "green",
];
const MARKED: Style = { ink: "bright", background: "danger", bold: true };
const HARDNESS_INKS: readonly Ink[] = ["green", "yellow", "red", "dim"];

const LIT_ROCK: Readonly<Record<LevelStyle, string>> = { rooms: "litRock", caves: "caveRock", fortress: "keepRock" };

/** A sealed vault is blank in plain text, as rock is. A screen has colour to set its mark apart. */
export function screenGlyph({ id, glyph }: TerrainKind): string {
  return id === "sealed-vault" ? "+" : glyph;
}

export function terrainStyle({ id, grade, stairs }: TerrainKind, lit: boolean, style: LevelStyle): Style {
  if (id === "unknown") return {};
  if (id === "sealed-vault") return { ink: "bright", background: "hollow" };
  if (grade) return { background: `${lit ? LIT_ROCK[style] : "seenRock"}${grade}` as Ink };
  const background = lit ? "litGround" : "paper";
  if (stairs) return { ink: stairs === "down" ? "cyan" : "text", background, bold: true };
  return { ink: lit ? "litFloor" : "seenFloor", background, bold: lit };
}

export function overlayStyle(name: string, symbol: string): Style {
  if (name !== "hardness") return { ink: DIGIT_INKS[Number(symbol)] ?? "dim" };
  // The symbols at which digging takes a second and a third try, and at which it cannot be done.
  const grade = symbol === "Z" ? 3 : /[F-Y]/.test(symbol) ? 2 : /[l-zA-E]/.test(symbol) ? 1 : 0;
  return { ink: HARDNESS_INKS[grade]! };
}

export function spriteStyle(view: DungeonView, sprite: Sprite): Style {
  const cell = cellAt(view, sprite);
  const lit = view.lit[cell] === 1;
  const buriedGround = isTerrain(view.tiles, cell, "sealed-vault") ? "hollow" : "seenRock2";
  const background =
    sprite.role === "object" && !isFloor(view.tiles, cell) ? buriedGround : lit ? "litGround" : "paper";
  const isAlly = sprite.role === "monster" && view.monsters.some((monster) => monster.ally && monster.cell === cell);
  if (isAlly) return { ink: sprite.colour, background: "selection", bold: true };
  if (sprite.role !== "hero") return { ink: sprite.colour, background, bold: lit || sprite.role === "monster" };
  const health = healthInk(view.hero.hp, view.hero.maxHp);
  return { ink: health === "good" ? "bright" : health, background, bold: true };
}

/** The known walls behind which something is digging. */
export function shakingWalls(view: DungeonView): Cell[] {
  return view.tremors.flatMap((direction) => {
    const towards = view.hero.cell + cellAt(view, DIRECTIONS[direction]);
    const wall = ray(view, view.hero.cell, towards, HEARING).find((cell) => !isFloor(view.tiles, cell));
    return wall === undefined || isUnknown(view.tiles, wall) ? [] : wall;
  });
}

/** Draws the level, scrolled to keep one point in view. */
export class MapPane {
  private readonly viewport = new Viewport();
  private area: Rect = { x: 0, y: 0, width: 0, height: 0 };
  /** The place on the level of the area's top-left cell. */
  private corner: Point = { x: 0, y: 1 };

  draw(surface: Surface, area: Rect, view: DungeonView, focus: Point, heard?: readonly Cell[]): void {
    const inner = this.viewport.follow(
      { x: focus.x, y: focus.y - 1 },
      { width: view.width, height: view.height - 2 },
      area,
    );
    this.area = area;
    this.corner = { x: inner.x, y: inner.y + 1 };

    const { overlay, lit, tiles } = view;
    const { style } = view.plan;
    for (let y = this.corner.y; y < this.corner.y + area.height; y++) {
      for (let x = this.corner.x; x < Math.min(view.width, this.corner.x + area.width); x++) {
        const cell = y * view.width + x;
        if (!overlay && isUnknown(tiles, cell)) continue;
        if (overlay) {
          const symbol = overlay.rows[y]![x]!;
          this.put(surface, { x, y }, symbol, overlayStyle(overlay.name, symbol));
          continue;
        }
        const terrain = terrainAt(tiles, cell);
        this.put(surface, { x, y }, screenGlyph(terrain), terrainStyle(terrain, lit[cell] === 1, style));
      }
    }
    if (!overlay) {
      this.drawHeard(surface, view, heard ?? view.heard);
      this.drawFeatures(surface, view);
      this.drawWarnings(surface, view);
    }
    const { marked } = view;
    for (const sprite of spritesOf(view, overlay !== undefined)) {
      const cell = cellAt(view, sprite);
      // A sprite hides the terrain under it, which must not hide a danger.
      const isInHarm =
        marked.includes(cell) || view.featuresAt(cell).some((kind) => isHarmfulFeature(view.content, kind));
      const look = isInHarm ? MARKED : spriteStyle(view, sprite);
      this.put(surface, sprite, sprite.glyph, look);
    }
  }

  /** Tints the floor that a sound reaches. */
  private drawHeard(surface: Surface, view: DungeonView, cells: readonly Cell[]): void {
    for (const cell of cells)
      this.put(surface, pointOf(view, cell), terrainAt(view.tiles, cell).glyph, { ink: "magenta" });
  }

  private drawFeatures(surface: Surface, view: DungeonView): void {
    for (const feature of view.features.toReversed()) {
      const { kind, cell } = feature;
      const style = isImminent(kind) ? MARKED : { ink: kind.colour, bold: view.lit[cell] === 1 };
      this.put(surface, feature, kind.glyph, style);
    }
  }

  /** Floor that a heavy attack is about to land on, and the walls behind which something is digging. */
  private drawWarnings(surface: Surface, view: DungeonView): void {
    for (const cell of view.monsters.flatMap(({ marks }) => marks)) {
      if (isFloor(view.tiles, cell)) this.put(surface, pointOf(view, cell), "×", MARKED);
    }
    for (const wall of shakingWalls(view)) {
      this.put(surface, pointOf(view, wall), "^", { ink: "bright", background: "tremor", bold: true });
    }
  }

  /** The place on the level that is drawn at a point of the screen, if any is. */
  placeAt({ x, y }: Point): Point | undefined {
    const inArea = { x: x - this.area.x, y: y - this.area.y };
    return contains(this.area, inArea) ? { x: inArea.x + this.corner.x, y: inArea.y + this.corner.y } : undefined;
  }

  /** Draws at a place on the level, if it is in view. */
  put(surface: Surface, place: Point, glyph: string, style: Style): void {
    const { x, y } = this.onScreen(place);
    if (contains(this.area, { x: x - this.area.x, y: y - this.area.y })) surface.put(x, y, glyph, style);
  }

  onScreen({ x, y }: Point): Point {
    return { x: x - this.corner.x + this.area.x, y: y - this.corner.y + this.area.y };
  }
}
