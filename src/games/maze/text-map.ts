import { WALL } from "./board.ts";
import { type Drawing, type DrawnRoom, FOOTSTEP } from "./drawing.ts";

/** Columns inside a room, unless its marks need more. */
export const ROOM_WIDTH = 3;

function centred(text: string, width: number): string {
  return text.padStart((width + text.length) >> 1).padEnd(width);
}

/** A drawing as rows of plain text, in the grid that board files use. */
export function drawnRows({ bounds, roomAt }: Drawing, roomWidth = ROOM_WIDTH): string[] {
  type Room = DrawnRoom | undefined;
  const edge = (before: Room, bitBefore: number, after: Room, bitAfter: number, wall: string): string => {
    if ((before?.walls ?? 0) & bitBefore || (after?.walls ?? 0) & bitAfter) return wall;
    const crossed = (before?.crossed ?? 0) & bitBefore || (after?.crossed ?? 0) & bitAfter;
    return centred(crossed ? FOOTSTEP.glyph : "", wall.length);
  };
  const inside = (room: Room): string => {
    const text = room?.marks.map((mark) => mark.glyph).join("") ?? "";
    return centred(text || (room?.crossed === undefined ? "" : FOOTSTEP.glyph), roomWidth);
  };

  const rows: string[] = [];
  let above: Room[] = [];
  for (let y = 0; y <= bounds.height; y++) {
    const rooms = Array.from({ length: bounds.width + 1 }, (_, x) => roomAt({ x: bounds.x + x, y: bounds.y + y }));
    const posts = rooms.map((room, x) => {
      const post = room || rooms[x - 1] || above[x] || above[x - 1] ? "+" : " ";
      return post + edge(above[x], WALL.south, room, WALL.north, "-".repeat(roomWidth));
    });
    const middles = rooms.map((room, x) => edge(rooms[x - 1], WALL.east, room, WALL.west, "|") + inside(room));
    rows.push(posts.join("").trimEnd(), middles.join("").trimEnd());
    above = rooms;
  }
  return rows.slice(0, -1);
}
