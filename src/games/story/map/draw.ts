// Draws the map as rows of text.
import { type Message, say } from "../../../kit/message.ts";
import { sum } from "../../../kit/numbers.ts";
import { columns, oneLine, truncate, wrap } from "../../../kit/text.ts";
import type { Wording } from "../words/wording.ts";
import { mapNotes } from "./describe.ts";
import type { MapArea, MapExit, MapRoom } from "./layout.ts";

const WIDEST = 78;
const GAP = 3;
/** If names would have to be cut shorter than this, rooms are shown by number. */
const SHORTEST_NAME = 8;

/** The area that the player is in comes last, so that it stays on the screen. */
export function drawMap(areas: readonly MapArea[], wording: Wording): Message[] {
  const names = new Map(areas.flat().map(({ id, name }) => [id, oneLine(name)]));
  const isHere = (area: MapArea): boolean => area.some((room) => room.isHere);
  const larger = areas.filter((area) => area.length > 1 || isHere(area));
  const named = new Set(larger.flat().flatMap(({ exits }) => exits.map((exit) => exit.to)));
  // An area of one fully explored room is left out, since the note on the exit that leads there already names it.
  const isCoveredByExit = ([room]: MapArea): boolean =>
    named.has(room!.id) && room!.exits.every((exit) => exit.to !== undefined);
  const shown = areas.filter((area) => larger.includes(area) || !isCoveredByExit(area));
  return [
    ...shown.sort((a, b) => +isHere(a) - +isHere(b)).flatMap((area) => [...drawArea(area, names, wording), say("")]),
    ...mapNotes(areas, wording),
    say(wording.say("map_key"), "quiet"),
  ];
}

function drawArea(area: MapArea, names: ReadonlyMap<string, string>, wording: Wording): Message[] {
  const grid = new Map(area.map((room) => [`${room.x},${room.y}`, room]));
  const at = (x: number, y: number): MapRoom | undefined => grid.get(`${x},${y}`);
  const isDrawn = ({ x, y }: MapRoom, { step, to }: MapExit): boolean =>
    step !== undefined && at(x + step[0], y + step[1])?.id === to;
  const across = Array.from({ length: Math.max(...area.map(({ x }) => x)) + 1 }, (_, x) => x);

  let nameWidth = 24;
  /** A room's name, in one row or two. */
  const label = ({ id, number, isHere }: MapRoom): string[] => {
    const [first = "", ...more] = nameWidth < SHORTEST_NAME ? [String(number)] : wrap(names.get(id)!, nameWidth);
    const lines = more.length === 0 ? [first] : [first, truncate(more.join(" "), nameWidth)];
    return isHere ? lines.map((line) => `*${line}*`) : lines;
  };
  const measure = (): number[] =>
    across.map(
      (x) =>
        Math.max(
          ...area
            .filter((room) => room.x === x)
            .flatMap(label)
            .map(columns),
        ) + 2,
    );
  while (nameWidth >= SHORTEST_NAME && sum(measure()) + GAP * (across.length + 1) > WIDEST) nameWidth--;
  const widths = measure();

  /** What to draw between a square and the next one in some direction. `marks` are: both ways, onward, back. */
  const link = (x: number, y: number, dx: number, dy: number, marks: string): string => {
    const exitFrom = (room: MapRoom | undefined, sign: number): MapExit | undefined =>
      room?.exits.find((exit) => exit.step?.[0] === dx * sign && exit.step[1] === dy * sign && isDrawn(room, exit));
    const [onward, back] = [exitFrom(at(x, y), 1), exitFrom(at(x + dx, y + dy), -1)];
    if (!onward && !back) return "";
    return (onward ?? back)!.to === undefined ? "?" : marks[onward && back ? 0 : onward ? 1 : 2]!;
  };
  const sideways = (x: number, y: number): string => {
    const mark = link(x, y, 1, 0, "-><");
    return mark === "?" ? (at(x, y) ? "-? " : " ?-") : mark ? `-${mark}-` : "   ";
  };
  const slanting = (x: number, y: number): string => {
    const marks = link(x, y, 1, 1, "\\\\\\") + link(x + 1, y, -1, 1, "///");
    return centred(marks.length > 1 ? "X" : marks, GAP);
  };
  const box = (x: number, y: number, line: number): string => {
    const room = at(x, y);
    const text = room && label(room)[line];
    // If the label has no second row, the line of a south exit fills it.
    return text === undefined
      ? centred(room && link(x, y, 0, 1, "|||") ? "|" : "", widths[x]!)
      : `[${centred(text, widths[x]! - 2)}]`;
  };

  const rows: string[] = [];
  for (let y = -1, bottom = Math.max(...area.map((room) => room.y)); y <= bottom; y++) {
    if (y >= 0) rows.push(sideways(-1, y) + across.map((x) => box(x, y, 0) + sideways(x, y)).join(""));
    if (area.some((room) => room.y === y && label(room).length > 1))
      rows.push(across.map((x) => " ".repeat(GAP) + box(x, y, 1)).join(""));
    rows.push(
      slanting(-1, y) + across.map((x) => centred(link(x, y, 0, 1, "|v^"), widths[x]!) + slanting(x, y)).join(""),
    );
  }
  const notes = area.flatMap((room) => {
    const exits = room.exits
      .filter((exit) => !isDrawn(room, exit))
      .map(({ direction, to }) => wording.say("map_exit", { direction, room: to === undefined ? "?" : names.get(to) }));
    const name = nameWidth < SHORTEST_NAME ? `${room.number} ${names.get(room.id)}` : names.get(room.id);
    return exits.length > 0 ? [`${name}: ${exits.join(", ")}`] : nameWidth < SHORTEST_NAME ? [name!] : [];
  });
  return [
    ...rows.filter((row) => row.trim() !== "").map((row) => say(row.trimEnd(), "picture")),
    ...(notes.length > 0 ? [say(`   ${notes.join(". ")}.`, "quiet")] : []),
  ];
}

function centred(text: string, width: number): string {
  const spare = Math.max(0, width - columns(text));
  return " ".repeat(spare >> 1) + text + " ".repeat(spare - (spare >> 1));
}
