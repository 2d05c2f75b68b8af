// What is odd about a dungeon file that can still be played.
import { UNREACHED } from "../../../kit/distances.ts";
import { counted } from "../../../kit/english.ts";
import { cellAt, cellsWhere, contains, type Point, pointOf, type Rect } from "../../../kit/grid.ts";
import { distancesFrom } from "../distance-maps.ts";
import { nearestFloor, storedHero } from "../generate/playable.ts";
import { borderCells, isOpen, type Layout, OPEN, sealed, UNBREAKABLE } from "../layout.ts";
import type { CourseProblems } from "./course-problems.ts";
import type { Parts } from "./dungeon-parts.ts";
import { type Format, offsetsOf } from "./formats.ts";

function isOnFloor(layout: Layout, { x, y, width, height }: Rect): boolean {
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) if (!isOpen(layout, { x: column, y: row })) return false;
  }
  return width > 0 && height > 0;
}

export function misplacedRooms(layout: Layout): Rect[] {
  return layout.rooms.filter((room) => !isOnFloor(layout, room));
}

export function warnOfHeader(bytes: Uint8Array, format: Format, problems: CourseProblems): void {
  const data = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const offsets = offsetsOf(format);
  const version = data.getUint32(offsets.version);
  if (version !== 0) problems.violation({ byte: offsets.version }, `the version is ${version}`, "write 0");

  const stated = data.getUint32(offsets.length);
  if (stated === bytes.length) return;
  if (data.getUint32(offsets.length, true) === bytes.length) {
    problems.violation(
      { byte: offsets.length },
      "the length field is in little-endian byte order",
      "write it big-endian, with htobe32()",
    );
  } else {
    const suggestion =
      stated > bytes.length
        ? "check that every room was written, and how the length is added up"
        : "count every byte, the header too";
    problems.violation(
      { byte: offsets.length },
      `the length field says ${stated}, but the file has ${bytes.length} bytes`,
      suggestion,
    );
  }
}

export function warnOfMap(format: Format, parts: Parts, problems: CourseProblems): void {
  const { layout, starts } = parts;
  const offsets = offsetsOf(format);
  const byteOf = ({ x, y }: Point): number =>
    offsets.hardness + (y - format.inset) * (format.width - 2 * format.inset) + x - format.inset;

  const warnOfPoint = (byte: number, what: string, point: Point, otherwise: string): void => {
    if (isOpen(layout, point)) return;
    const swapped = isOpen(layout, { x: point.y, y: point.x });
    const fault = contains(layout, point) ? "on rock" : "off the map";
    problems.violation(
      { byte },
      `${what} at ${point.x},${point.y} is ${fault}`,
      swapped ? "x and y seem to be swapped: write x first" : otherwise,
    );
  };
  if (layout.hero) warnOfPoint(offsets.hero, "the hero", layout.hero, "play starts on the nearest floor");
  for (const way of ["up", "down"] as const) {
    for (const [index, point] of layout[way].entries()) {
      warnOfPoint(starts[way] + 2 * index, `the ${way} staircase`, point, "play leaves it out");
    }
  }
  warnOfRooms(format, parts, problems);

  const soft = borderCells(layout).filter((cell) => layout.hardness[cell] !== UNBREAKABLE);
  if (soft.length > 0) {
    const first = pointOf(layout, Math.min(...soft));
    problems.violation(
      { byte: byteOf(first) },
      `the border is not 255 in ${counted(soft.length, "cell")}, first at ${first.x},${first.y}`,
      "play makes it so",
    );
  }

  const played = sealed(layout);
  const distances = distancesFrom(played, "walk", cellAt(played, nearestFloor(played, storedHero(played))));
  const cutOff = cellsWhere(played, (cell) => played.hardness[cell] === OPEN && distances[cell] === UNREACHED);
  if (cutOff.length > 0) {
    const first = pointOf(layout, cutOff[0]!);
    // The course's own picture dungeons have floor that is cut off, so its rules allow that.
    problems.warning(
      { byte: byteOf(first) },
      `the hero cannot walk to ${counted(cutOff.length, "cell")} of floor, first at ${first.x},${first.y}`,
      "join them with a corridor",
    );
  }
}

/** One warning covers all the rooms, since one mistake in the loop that writes them misplaces every one. */
function warnOfRooms(format: Format, { layout, starts }: Parts, problems: CourseProblems): void {
  const misplaced = misplacedRooms(layout);
  const [first] = misplaced;
  if (!first) return;
  const fitsAs = (change: (room: Rect) => Rect): boolean =>
    layout.rooms.every((room) => isOnFloor(layout, change(room)));
  const order = `write each room as ${format.roomOrder.join(", ")}`;
  const mistakes: [string, (room: Rect) => Rect][] = [
    [
      "x and y seem to be swapped, and width and height too",
      ({ x, y, width, height }) => ({ x: y, y: x, width: height, height: width }),
    ],
    ["x and y seem to be swapped", (room) => ({ ...room, x: room.y, y: room.x })],
    ["width and height seem to be swapped", (room) => ({ ...room, width: room.height, height: room.width })],
    ["y and width seem to be swapped", (room) => ({ ...room, y: room.width, width: room.y })],
  ];
  const mistake = mistakes.find(([, change]) => fitsAs(change))?.[0];
  const index = layout.rooms.indexOf(first);
  const inside = contains(layout, { x: first.x + first.width - 1, y: first.y + first.height - 1 });
  const fault = first.width * first.height === 0 ? "has no area" : inside ? "lies on rock" : "runs off the map";
  const others =
    misplaced.length > 1 ? `, and ${misplaced.length - 1} more of the ${layout.rooms.length} are misplaced` : "";
  problems.violation(
    { byte: starts.rooms + 4 * index },
    `room ${index + 1} (${first.width}x${first.height} at ${first.x},${first.y}) ${fault}${others}`,
    mistake ? `${mistake}: ${order}` : `${order}, and give its cells a hardness of 0`,
  );
}
