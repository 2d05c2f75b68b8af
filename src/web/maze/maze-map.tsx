import type { VNode } from "preact";
import { openSides, type Side, WALL, walledSides } from "../../games/maze/board.ts";
import type { Drawing, DrawnRoom } from "../../games/maze/drawing.ts";
import { DIRECTIONS, type Point, type Rect } from "../../kit/grid.ts";
import { INKS } from "../../ui/maze/marks.ts";
import { isBlank, isSign, MarkIcon } from "./mark-icons.tsx";
import "./maze.css";

/** The side of a room, in the drawing's own units. */
const ROOM = 40;
/**
 * The smallest size of a room in CSS pixels, on a map that is played and one that is only read. Below it, the map
 * scrolls.
 */
const LEAST_ROOM = { played: 28, read: 14 } as const;
/** In rooms: the margin around the map, and the smallest area that is shown. */
const FRAME = { margin: 0.6, across: 6, down: 5 } as const;
/** How many rooms are drawn in each direction from the focus. More would only slow the page down. */
export const DRAWN_RADIUS = 32;

function framed({ x, y, width, height }: Rect): Rect {
  const [across, down] = [
    Math.max(width + 2 * FRAME.margin, FRAME.across),
    Math.max(height + 2 * FRAME.margin, FRAME.down),
  ];
  return { x: x - (across - width) / 2, y: y - (down - height) / 2, width: across, height: down };
}

function near({ bounds, focus }: Drawing): Rect {
  const [x, y] = [Math.max(bounds.x, focus.x - DRAWN_RADIUS), Math.max(bounds.y, focus.y - DRAWN_RADIUS)];
  const right = Math.min(bounds.x + bounds.width, focus.x + DRAWN_RADIUS);
  const bottom = Math.min(bounds.y + bounds.height, focus.y + DRAWN_RADIUS);
  return { x, y, width: right - x, height: bottom - y };
}

function middleOf({ x, y }: Point, side?: Side, share = 0.5): Point {
  const step = side ? DIRECTIONS[side] : { x: 0, y: 0 };
  return { x: (x + 0.5 + step.x * share) * ROOM, y: (y + 0.5 + step.y * share) * ROOM };
}

/** A stretch of one side of a room, between two shares of its length. */
function along(place: Point, side: Side, from: number, to: number): string {
  const { x, y } = middleOf(place, side);
  const [start, end] = [(from - 0.5) * ROOM, (to - 0.5) * ROOM];
  return DIRECTIONS[side].x === 0 ? `M${x + start} ${y}H${x + end}` : `M${x} ${y + start}V${y + end}`;
}

function wallsOf(place: Point, { walls }: DrawnRoom): string {
  const posts = openSides(walls).map((side) => along(place, side, 0, 0) + along(place, side, 1, 1));
  return [...walledSides(walls).map((side) => along(place, side, 0, 1)), ...posts].join("");
}

function trailOf(place: Point, { crossed = 0 }: DrawnRoom): string {
  const { x, y } = middleOf(place);
  const ends = walledSides(crossed).map((side) => middleOf(place, side));
  return ends.map((end) => `M${x} ${y}L${end.x} ${end.y}`).join("");
}

/** An arrow down each way that has not been tried, in the colour of the worst that may lie there. */
function untriedWays(place: Point, { untried = 0, worstSign }: DrawnRoom): VNode[] {
  return (Object.keys(WALL) as Side[]).flatMap((side) => {
    if (!(untried & WALL[side])) return [];
    const { x, y } = middleOf(place, side, 0.64);
    const turn = (Math.atan2(DIRECTIONS[side].y, DIRECTIONS[side].x) * 180) / Math.PI;
    const color = `var(--${worstSign ? INKS[worstSign] : "dim"})`;
    return (
      <path class="untried" d="M-2 -4L2 0L-2 4" transform={`translate(${x} ${y}) rotate(${turn})`} style={{ color }} />
    );
  });
}

/** The first thing takes the middle. Signs, and whatever shares the room, take its corners. */
function contentsOf(place: Point, { marks }: DrawnRoom): VNode[] {
  const { x, y } = middleOf(place);
  const shown = marks.filter((mark) => !isBlank(mark));
  const main = shown.find((mark) => !isSign(mark));
  const corners = shown.filter((mark) => mark !== main);
  return [
    ...(main
      ? [<MarkIcon mark={main} x={x} y={corners.length > 0 ? y + 4 : y} size={corners.length > 0 ? 19 : 22} />]
      : []),
    ...corners.map((mark, index) => <MarkIcon mark={mark} x={x + [-10, 10, 0][index]!} y={y - 10} size={12} />),
  ];
}

interface MazeMapProps {
  readonly drawing: Drawing;
  readonly label: string;
  readonly leastRoom?: number;
  /** Called with the room that was clicked, which may be off the map. */
  readonly choose?: ((place: Point) => void) | undefined;
}

export function MazeMap({ drawing, label, choose, leastRoom }: MazeMapProps): VNode {
  const bounds = near(drawing);
  const { x, y, width, height } = framed(bounds);
  const rooms: [Point, DrawnRoom][] = [];
  for (let row = bounds.y; row < bounds.y + bounds.height; row++) {
    for (let column = bounds.x; column < bounds.x + bounds.width; column++) {
      const room = drawing.roomAt({ x: column, y: row });
      if (room) rooms.push([{ x: column, y: row }, room]);
    }
  }
  const pathOf = (part: (place: Point, room: DrawnRoom) => string): string =>
    rooms.map((room) => part(...room)).join("");
  const floor = (isVisited: boolean): string =>
    pathOf((place, { visited = false }) =>
      visited === isVisited ? `M${place.x * ROOM} ${place.y * ROOM}h${ROOM}v${ROOM}h${-ROOM}Z` : "",
    );
  const least = leastRoom ?? (choose ? LEAST_ROOM.played : LEAST_ROOM.read);
  const focus = middleOf(drawing.focus);

  function click({ currentTarget, clientX, clientY }: MouseEvent): void {
    const at = new DOMPoint(clientX, clientY).matrixTransform(
      (currentTarget as SVGSVGElement).getScreenCTM()!.inverse(),
    );
    choose?.({ x: Math.floor(at.x / ROOM), y: Math.floor(at.y / ROOM) });
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the page's keys do all that a click does
    <svg
      class="maze-map"
      role="img"
      aria-label={label}
      viewBox={[x, y, width, height].map((length) => length * ROOM).join(" ")}
      style={{ minWidth: `${width * least}px`, minHeight: `${height * least}px` }}
      onClick={click}
    >
      <radialGradient id="lamplight">
        <stop class="lamp-near" offset="0" />
        <stop class="lamp-far" offset="1" />
      </radialGradient>
      <path class="floor" d={floor(false)} />
      <path class="floor visited" d={floor(true)} />
      <circle class="focus" cx={focus.x} cy={focus.y} r={ROOM * 1.1} fill="url(#lamplight)" />
      <path class="trail" d={pathOf(trailOf)} />
      <path class="walls" d={pathOf(wallsOf)} />
      {rooms.map((room) => [untriedWays(...room), contentsOf(...room)])}
    </svg>
  );
}
