import { counted } from "../../../kit/english.ts";
import { cellAt, cellsIn, cellsWhere, contains, onBorder, type Point, pointOf, type Rect } from "../../../kit/grid.ts";
import { Problems, type Reading } from "../../../kit/problems.ts";
import { storedHero } from "../generate/playable.ts";
import { borderCells, type Layout, OPEN, sealed, UNBREAKABLE } from "../layout.ts";
import { type Format, offsetsOf, storedArea } from "./formats.ts";

/** A layout as the bytes of a file, with a warning for each thing that the format cannot hold. */
export function writeDungeonFile(source: Layout, format: Format): Reading<Uint8Array> {
  const problems = new Problems();
  const warnOfLoss = (what: string, suggestion: string): void =>
    problems.warning({}, `${format.name} cannot hold ${what}`, suggestion);
  const layout =
    source.width === format.width && source.height === format.height ? source : resized(source, format, warnOfLoss);
  if (!layout.hardness.includes(OPEN)) {
    problems.error({}, `no floor lies in the top-left ${format.width}x${format.height} cells`, "use layout S2017");
    return { problems: problems.list() };
  }
  const stairs = layout.up.length + layout.down.length;
  if (layout.hero && !format.hasHero) warnOfLoss("the hero's position", "use F2018 or later to keep it");
  if (stairs > 0 && format.countBytes === 0)
    warnOfLoss(`stairs, so ${counted(stairs, "staircase")} will be lost`, "use S2019 or later to keep them");
  if (format.inset && borderCells(layout).some((cell) => layout.hardness[cell] !== UNBREAKABLE)) {
    warnOfLoss("the border, which will read back as 255", "use a later layout to keep it");
  }
  const most = 256 ** format.countBytes - 1;
  if (format.countBytes > 0 && layout.rooms.length > most) {
    warnOfLoss(
      `a count of ${layout.rooms.length} rooms, so it wraps round and other programs may misread it`,
      "use a layout without -u8",
    );
  }

  const pair = ({ x, y }: Point): number[] => [x, y];
  const count = (length: number): number[] => [(length >> 8) & 255, length & 255].slice(2 - format.countBytes);
  const stairList = (points: readonly Point[]): number[] => {
    if (points.length > most) warnOfLoss(`more than ${most} staircases of a kind`, "the rest are left out");
    return [...count(Math.min(most, points.length)), ...points.slice(0, most).flatMap(pair)];
  };
  const bytes = Uint8Array.from([
    ...Array.from(format.marker, (letter) => letter.charCodeAt(0)),
    ...new Uint8Array(8),
    ...(format.hasHero ? pair(storedHero(layout)) : []),
    ...cellsIn(format, storedArea(format)).map((cell) => layout.hardness[cell]!),
    ...count(layout.rooms.length),
    ...layout.rooms.flatMap((room) => format.roomOrder.map((field) => room[field])),
    ...(format.countBytes > 0 ? [...stairList(layout.up), ...stairList(layout.down)] : []),
  ]);
  new DataView(bytes.buffer).setUint32(offsetsOf(format).length, bytes.length);
  return { content: bytes, problems: problems.list() };
}

/** Pads a layout with unbreakable rock, or keeps its top-left corner. */
function resized(
  source: Layout,
  { width, height }: Format,
  warnOfLoss: (what: string, suggestion: string) => void,
): Layout {
  const size = { width, height };
  const hardness = new Uint8Array(width * height).fill(UNBREAKABLE);
  for (const cell of cellsIn(source, { x: 0, y: 0, ...size }))
    hardness[cellAt(size, pointOf(source, cell))] = source.hardness[cell]!;

  const inside = (point: Point): boolean => contains(size, point) && !onBorder(size, point);
  const cropped = (room: Rect): Rect => ({
    ...room,
    width: Math.min(room.width, width - 1 - room.x),
    height: Math.min(room.height, height - 1 - room.y),
  });
  if (source.width > width || source.height > height) {
    const lost = cellsWhere(source, (cell) => source.hardness[cell] === OPEN && !inside(pointOf(source, cell))).length;
    warnOfLoss(
      `a ${source.width}x${source.height} map`,
      `only its top-left ${width}x${height} is kept, which loses ${counted(lost, "cell")} of floor`,
    );
  }
  return sealed({
    ...size,
    hardness,
    rooms: source.rooms.filter(inside).map(cropped),
    up: source.up.filter(inside),
    down: source.down.filter(inside),
    hero: source.hero && inside(source.hero) ? source.hero : undefined,
  });
}
