// Draws the maze in box-drawing characters. Coordinates count characters from the top-left corner of room 0, 0.
import { SIDES, type Side, WALL } from "../../games/maze/board.ts";
import { type Drawing, type DrawnRoom, signMark } from "../../games/maze/drawing.ts";
import { ROOM_WIDTH } from "../../games/maze/text-map.ts";
import { DIRECTIONS, type Point, type Rect, type Size } from "../../kit/grid.ts";
import { clamp } from "../../kit/numbers.ts";
import type { Span, Style } from "../drawing/styled.ts";
import type { Surface } from "../drawing/surface.ts";
import { Viewport } from "../drawing/viewport.ts";
import { markSpan } from "./marks.ts";

/** The distance in characters from one corner post to the next. */
const STEP: Point = { x: ROOM_WIDTH + 1, y: 2 };

/** The character for a corner post, indexed by the sum of the `WALL` bits of the walls that meet there. */
const JOINTS = "▪╵╶└╷│┌├╴┘─┴┐┤┬┼";
const ARROWS: Readonly<Record<Side, string>> = { north: "↑", east: "→", south: "↓", west: "←" };

const WALL_STYLE: Style = { ink: "brown" };
const LONE_POST_STYLE: Style = { ink: "litRock2" };
export const UNTRIED_STYLE: Style = { ink: "dim" };
export const FOOTSTEP: Span = { text: "•", ink: "blue", bold: true };

function middleOf({ x, y }: Point): Point {
  return { x: x * STEP.x + STEP.x / 2, y: y * STEP.y + STEP.y / 2 };
}

function extentOf({ x, y, width, height }: Rect): Rect {
  return { x: x * STEP.x, y: y * STEP.y, width: width * STEP.x + 1, height: height * STEP.y + 1 };
}

type Put = (x: number, y: number, glyph: string, style: Style) => void;

export class MapPane {
  private readonly viewport = new Viewport();
  private area: Size = { width: 0, height: 0 };
  private corner: Point | undefined;
  /** The player has scrolled the map, so it no longer follows its focus. */
  private pinned = false;
  /** Whether part of the map was out of sight when it was last drawn. */
  overflows = false;

  draw(surface: Surface, area: Rect, drawing: Drawing): void {
    const corner = this.placeWindow(area, drawing);
    const put: Put = (x, y, glyph, style) => {
      const [column, row] = [x - corner.x, y - corner.y];
      if (column >= 0 && row >= 0 && column < area.width && row < area.height) {
        surface.put(area.x + column, area.y + row, glyph, style);
      }
    };
    const places: Point[] = [];
    for (let y = Math.floor(corner.y / STEP.y) - 1; y * STEP.y < corner.y + area.height; y++) {
      for (let x = Math.floor(corner.x / STEP.x) - 1; x * STEP.x < corner.x + area.width; x++) places.push({ x, y });
    }
    const rooms = places.flatMap((place) => {
      const room = drawing.roomAt(place);
      return room ? { room, middle: middleOf(place) } : [];
    });
    for (const { room, middle } of rooms) if (room.visited) light(put, middle);
    for (const { room, middle } of rooms) drawRoom(put, room, middle);
    for (const place of places) drawPost(put, drawing, place);
  }

  /** Moves the window a third of its size. */
  scroll(side: Side, { bounds }: Drawing): void {
    const { area, corner } = this;
    if (!corner) return;
    const extent = extentOf(bounds);
    const moved = (from: number, by: number, shown: number, start: number, length: number): number =>
      length <= shown ? from : clamp(from + by * Math.ceil(shown / 3), start, start + length - shown);
    this.pinned = true;
    this.corner = {
      x: moved(corner.x, DIRECTIONS[side].x, area.width, extent.x, extent.width),
      y: moved(corner.y, DIRECTIONS[side].y, area.height, extent.y, extent.height),
    };
  }

  stopScrolling(): void {
    this.pinned = false;
  }

  /**
   * Returns the map position of the window's corner. A map that fits starts centred and shifts as little as it can; a
   * larger one follows the player.
   */
  private placeWindow(area: Rect, { bounds, focus }: Drawing): Point {
    if (area.width !== this.area.width || area.height !== this.area.height) this.corner = undefined;
    this.area = area;
    const extent = extentOf(bounds);
    const middle = middleOf(focus);
    const followed = this.viewport.follow({ x: middle.x - extent.x, y: middle.y - extent.y }, extent, area);
    const along = (axis: "x" | "y", length: "width" | "height"): number => {
      const spare = area[length] - extent[length];
      if (spare < 0) return this.pinned && this.corner ? this.corner[axis] : extent[axis] + followed[axis];
      const margin = Math.min(STEP[axis], spare >> 1);
      const corner = this.corner?.[axis] ?? extent[axis] - (spare >> 1);
      return clamp(corner, extent[axis] - spare + margin, extent[axis] - margin);
    };
    this.overflows = extent.width > area.width || extent.height > area.height;
    this.corner = { x: along("x", "width"), y: along("y", "height") };
    return this.corner;
  }
}

/** The post at the top left of a place, joined to whichever of its walls are known. */
function drawPost(put: Put, { roomAt }: Drawing, { x, y }: Point): void {
  const around = [roomAt({ x: x - 1, y: y - 1 }), roomAt({ x, y: y - 1 }), roomAt({ x: x - 1, y }), roomAt({ x, y })];
  if (!around.some(Boolean)) return;
  const [upLeft = 0, upRight = 0, downLeft = 0, downRight = 0] = around.map((room) => room?.walls);
  const arms: Record<Side, number> = {
    north: (upLeft & WALL.east) | (upRight & WALL.west),
    east: (upRight & WALL.south) | (downRight & WALL.north),
    south: (downLeft & WALL.east) | (downRight & WALL.west),
    west: (upLeft & WALL.south) | (downLeft & WALL.north),
  };
  const joint = SIDES.reduce((bits, side) => (arms[side] ? bits | WALL[side] : bits), 0);
  put(x * STEP.x, y * STEP.y, JOINTS[joint]!, joint === 0 ? LONE_POST_STYLE : WALL_STYLE);
}

/** Lamplight on the floor gives the explored part a shape, even where it has few walls. */
function light(put: Put, middle: Point): void {
  for (let y = -STEP.y / 2; y <= STEP.y / 2; y++) {
    for (let x = -STEP.x / 2; x <= STEP.x / 2; x++) put(middle.x + x, middle.y + y, " ", { background: "litGround" });
  }
}

function drawRoom(put: Put, { walls, marks, untried = 0, worstSign, crossed }: DrawnRoom, { x, y }: Point): void {
  const arrowStyle = worstSign ? markSpan(signMark(worstSign)) : UNTRIED_STYLE;
  for (const side of SIDES) {
    const edge = { x: x + (DIRECTIONS[side].x * STEP.x) / 2, y: y + (DIRECTIONS[side].y * STEP.y) / 2 };
    if (walls & WALL[side]) {
      if (edge.y === y) put(edge.x, y, "│", WALL_STYLE);
      else for (let column = x - 1; column <= x + 1; column++) put(column, edge.y, "─", WALL_STYLE);
    } else if (untried & WALL[side]) put(edge.x, edge.y, ARROWS[side], arrowStyle);
    else if ((crossed ?? 0) & WALL[side]) put(edge.x, edge.y, FOOTSTEP.text, FOOTSTEP);
  }
  if (crossed !== undefined) put(x, y, FOOTSTEP.text, FOOTSTEP);
  const background = marks.some(({ means }) => means === "player") ? "selection" : undefined;
  if (background) for (let column = x - 1; column <= x + 1; column++) put(column, y, " ", { background });
  for (const [index, mark] of marks.map(markSpan).entries()) {
    put(x - ((marks.length - 1) >> 1) + index, y, mark.text, mark);
  }
}
