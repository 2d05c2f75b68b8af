// All that the map shows, in words.
import { bearing } from "../../../kit/bearings.ts";
import { capitalise, counted, indefinite, listed } from "../../../kit/english.ts";
import { cellsWhere, directionTowards, type Point, pointOf } from "../../../kit/grid.ts";
import { type Message, say } from "../../../kit/message.ts";
import type { Board, Thing } from "../board.ts";
import { type KnownRoom, untriedSides } from "../rules/chart.ts";
import { bestWay } from "../solve/best-way.ts";
import type { MazeView } from "../view.ts";
import { SIGNS } from "./signs.ts";

/** The most places that are listed. More would take too long to hear through a screen reader. */
const MOST_LISTED = 20;

const START: Point = { x: 0, y: 0 };

function nearestFew<Place extends Point>(
  from: Point,
  places: readonly Place[],
  describe: (place: Place) => string,
): Message[] {
  const away = ({ x, y }: Point): number => Math.abs(x - from.x) + Math.abs(y - from.y);
  const described = places.toSorted((a, b) => away(a) - away(b)).slice(0, MOST_LISTED);
  const rest = places.length - described.length;
  return [
    ...described.map((place) => say(describe(place))),
    ...(rest > 0 ? [say(`And ${rest} more, further off.`)] : []),
  ];
}

function thingLines(from: Point, places: readonly (Point & { thing: Thing; gold: number })[]): Message[] {
  return nearestFew(from, places, (place) => {
    const name = place.thing === "gold" ? `${place.gold} gold` : capitalise(indefinite({ name: place.thing }));
    return `${name}: ${bearing(from, place)}.`;
  });
}

export function chartNotes({ chart, here, warnings }: MazeView): Message[] {
  const rooms = [...chart.values()];
  const unfinished = rooms.filter((room) => untriedSides(chart, room).length > 0);
  const untried = (room: KnownRoom): string => {
    const signs = listed(room.signs.map((danger) => `${SIGNS[danger].name} of ${indefinite({ name: danger })}`));
    const sensed = warnings ? `; ${signs || "no sign"}` : "";
    return `${capitalise(bearing(here, room))}: untried to the ${listed(untriedSides(chart, room))}${sensed}.`;
  };
  const place = here.x === 0 && here.y === 0 ? "at" : `${bearing(START, here)} of`;
  return [
    say(`You are ${place} the start, and have seen ${counted(chart.size, "room")}.`),
    ...thingLines(
      here,
      rooms.filter(({ thing, cleared }) => thing !== "nothing" && !cleared),
    ),
    ...nearestFew(here, unfinished, untried),
    ...(chart.size > 1
      ? [say('To walk to a room that you have seen, type "go" and its place, like "go 2 north, 1 east".', "quiet")]
      : []),
  ];
}

/** The best way out as directions, such as "2 east, then 1 south". */
function bestSteps(board: Board): string | undefined {
  const best = bestWay(board);
  if (!best) return undefined;
  const places = best.trail.map((cell) => pointOf(board, cell));
  const sides = [
    ...places.slice(1).map((place, at) => directionTowards(places[at]!, place)!),
    best.leftBy ?? [],
  ].flat();
  const legs: { side: string; moves: number }[] = [];
  for (const side of sides) {
    if (legs.at(-1)?.side === side) legs.at(-1)!.moves++;
    else legs.push({ side, moves: 1 });
  }
  return legs.map(({ side, moves }) => `${moves} ${side}`).join(", then ");
}

export function boardNotes(board: Board): Message[] {
  const places = cellsWhere(board, (cell) => board.things[cell] !== "nothing").map((cell) => ({
    ...pointOf(board, cell),
    thing: board.things[cell]!,
    gold: board.gold.get(cell) ?? 0,
  }));
  const steps = bestSteps(board);
  return [
    say(`The board is ${counted(board.width, "room")} wide and ${board.height} deep. From the start:`),
    ...thingLines(pointOf(board, board.start), places),
    ...(steps ? [say(`The best way: ${steps}.`)] : []),
  ];
}
