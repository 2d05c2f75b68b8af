import type { LevelStyle } from "../../games/dungeon/content/model.ts";
import { isFloor, Tile, tileGlyph } from "../../games/dungeon/layout.ts";
import { type Figure, figures } from "../../games/dungeon/picture.ts";
import { HEARING } from "../../games/dungeon/rules/senses.ts";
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

function glyphOf(tile: number): string {
  return tile === Tile.hollow ? "+" : tileGlyph(tile);
}

export function tileStyle(tile: number, lit: boolean, style: LevelStyle): Style {
  if (tile === Tile.unknown) return {};
  if (tile === Tile.hollow) return { ink: "bright", background: "hollow" };
  if (!isFloor(tile)) return { background: `${lit ? LIT_ROCK[style] : "seenRock"}${tile - Tile.softRock + 1}` as Ink };
  const background = lit ? "litGround" : "paper";
  if (tile === Tile.up || tile === Tile.down)
    return { ink: tile === Tile.down ? "cyan" : "text", background, bold: true };
  return { ink: lit ? "litFloor" : "seenFloor", background, bold: lit };
}

export function overlayStyle(name: string, symbol: string): Style {
  if (name !== "hardness") return { ink: DIGIT_INKS[Number(symbol)] ?? "dim" };
  // The symbols at which digging takes a second and a third try, and at which it cannot be done.
  const grade = symbol === "Z" ? 3 : /[F-Y]/.test(symbol) ? 2 : /[l-zA-E]/.test(symbol) ? 1 : 0;
  return { ink: HARDNESS_INKS[grade]! };
}

export function figureStyle(view: DungeonView, figure: Figure): Style {
  const lit = view.lit[cellAt(view, figure)] === 1;
  const tile = view.tiles[cellAt(view, figure)]!;
  const buriedGround = tile === Tile.hollow ? "hollow" : "seenRock2";
  const background = figure.role === "object" && !isFloor(tile) ? buriedGround : lit ? "litGround" : "paper";
  if (figure.role !== "hero") return { ink: figure.colour, background, bold: lit || figure.role === "monster" };
  const health = healthInk(view.hero.hp, view.hero.maxHp);
  return { ink: health === "good" ? "bright" : health, background, bold: true };
}

/** The known walls behind which something is digging. */
export function shakingWalls(view: DungeonView): Cell[] {
  return view.tremors.flatMap((direction) => {
    const towards = view.hero.cell + cellAt(view, DIRECTIONS[direction]);
    const wall = ray(view, view.hero.cell, towards, HEARING).find((cell) => !isFloor(view.tiles[cell]!));
    return wall === undefined || view.tiles[wall] === Tile.unknown ? [] : wall;
  });
}

/** Draws the level, scrolled to keep one point in view. */
export class MapPane {
  private readonly viewport = new Viewport();
  private area: Rect = { x: 0, y: 0, width: 0, height: 0 };
  /** The place on the level of the area's top-left cell. */
  private corner: Point = { x: 0, y: 1 };

  draw(surface: Surface, area: Rect, view: DungeonView, focus: Point): void {
    const inner = this.viewport.follow(
      { x: focus.x, y: focus.y - 1 },
      { width: view.width, height: view.height - 2 },
      area,
    );
    this.area = area;
    this.corner = { x: inner.x, y: inner.y + 1 };

    const { overlay, lit, tiles } = view;
    const { style } = view.content.levels[view.depth - 1]!;
    for (let y = this.corner.y; y < this.corner.y + area.height; y++) {
      for (let x = this.corner.x; x < Math.min(view.width, this.corner.x + area.width); x++) {
        const cell = y * view.width + x;
        if (!overlay && tiles[cell] === Tile.unknown) continue;
        const glyph = overlay ? overlay.rows[y]![x]! : glyphOf(tiles[cell]!);
        this.put(
          surface,
          { x, y },
          glyph,
          overlay ? overlayStyle(overlay.name, glyph) : tileStyle(tiles[cell]!, lit[cell] === 1, style),
        );
      }
    }
    if (!overlay) this.drawWarnings(surface, view);
    const marked = view.monsters.flatMap(({ marks }) => marks);
    for (const figure of figures(view, overlay !== undefined)) {
      const look = marked.includes(cellAt(view, figure)) ? MARKED : figureStyle(view, figure);
      this.put(surface, figure, figure.glyph, look);
    }
  }

  /** Floor that a heavy attack is about to land on, and the walls behind which something is digging. */
  private drawWarnings(surface: Surface, view: DungeonView): void {
    for (const cell of view.monsters.flatMap(({ marks }) => marks)) {
      if (isFloor(view.tiles[cell]!)) this.put(surface, pointOf(view, cell), "×", MARKED);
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
