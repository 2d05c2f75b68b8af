import type { VNode } from "preact";
import type { MapArea, MapExit, MapRoom } from "../../games/story/map/layout.ts";
import type { Wording } from "../../games/story/words/wording.ts";
import { capitalise } from "../../kit/english.ts";
import type { Point } from "../../kit/grid.ts";
import { printable, truncate, wrap } from "../../kit/text.ts";
import { classes } from "../parts/text.tsx";
import "./story.css";

const STEP = { x: 72, y: 50 } as const;
const BOX = { width: 62, height: 32 } as const;
const NAME = { columns: 12, rows: 2, leading: 11 } as const;
const SCALE = 1.12;

function middleOf({ x, y }: Point): Point {
  return { x: (x + 0.5) * STEP.x, y: (y + 0.5) * STEP.y };
}

/** The line for an exit. One that has not been taken, or that leaves this area, is drawn as a short stub. */
function wayLine(area: MapArea, room: MapRoom, { step, to, isShut }: MapExit): VNode | undefined {
  if (!step) return undefined;
  const beyond = area.find(({ id }) => id === to);
  const from = middleOf(room);
  const end = middleOf(beyond ?? { x: room.x + step[0] * 0.58, y: room.y + step[1] * 0.58 });
  return (
    <path
      class={classes("way", to === undefined && "untried", isShut && "shut")}
      d={`M${from.x} ${from.y}L${end.x} ${end.y}`}
    />
  );
}

function roomBox(room: MapRoom, choose: ((room: MapRoom) => void) | undefined): VNode {
  const { x, y } = middleOf(room);
  const whole = wrap(printable(room.name), NAME.columns);
  const rows = [...whole.slice(0, NAME.rows - 1), truncate(whole.slice(NAME.rows - 1).join(" "), NAME.columns)].filter(
    Boolean,
  );
  const others = room.exits
    .filter(({ step }) => !step)
    .map(({ direction }) => ({ up: "↑", down: "↓" })[direction] ?? "•");
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: "go to" in the command box does the same
    <g class={classes("room", room.isHere && "here", room.isDark && "dark")} onClick={() => choose?.(room)}>
      <title>{printable(room.name)}</title>
      <rect x={x - BOX.width / 2} y={y - BOX.height / 2} {...BOX} rx={4} />
      {rows.map((row, index) => (
        <text x={x} y={y + 3.5 + (index - (rows.length - 1) / 2) * NAME.leading}>
          {row}
        </text>
      ))}
      <text class="others" x={x + BOX.width / 2 - 8} y={y - BOX.height / 2 - 2}>
        {[...new Set(others)].join("")}
      </text>
    </g>
  );
}

/** "Down from the Hall", for an area that the compass does not lead to. */
function entryTo(area: MapArea, areas: readonly MapArea[], wording: Wording | undefined): string | undefined {
  for (const { name, exits } of areas.filter((other) => other !== area).flat()) {
    const exit = exits.find(({ to }) => area.some(({ id }) => id === to));
    const values = { direction: exit?.direction, room: name };
    if (exit) return printable(wording?.say("page_map_entry", values) ?? `${capitalise(exit.direction)} from ${name}`);
  }
  return undefined;
}

interface StoryMapProps {
  readonly areas: readonly MapArea[];
  /** Left out in the workshop, which is in English. */
  readonly wording?: Wording;
  readonly choose?: (room: MapRoom) => void;
}

/** One picture for each group of rooms that the compass joins. */
export function StoryMap({ areas, wording, choose }: StoryMapProps): VNode {
  const pictures = areas.map((area, index) => {
    const far = middleOf({
      x: Math.max(...area.map(({ x }) => x)) + 0.5,
      y: Math.max(...area.map(({ y }) => y)) + 0.5,
    });
    const [width, height] = [far.x + 12, far.y + 12];
    const label = `A map of ${area.map(({ name, isHere }) => printable(name) + (isHere ? " (you are here)" : "")).join(", ")}`;
    const entry = index > 0 && entryTo(area, areas, wording);
    return (
      <>
        {entry && <p>{entry}</p>}{" "}
        <svg role="img" aria-label={label} viewBox={`-6 -6 ${width} ${height}`} style={{ width: `${width * SCALE}px` }}>
          {area.map((room) => room.exits.map((exit) => wayLine(area, room, exit)))}
          {area.map((room) => roomBox(room, choose))}
        </svg>
      </>
    );
  });
  return <div class={classes("story-map", choose && "walkable")}>{pictures}</div>;
}
