// The one place where the maze's events become sentences.
import { capitalise, counted, indefinite, listed } from "../../../kit/english.ts";
import { type Message, say } from "../../../kit/message.ts";
import { isFatal, isMonster, openSides, walledSides } from "../board.ts";
import { chartDrawing, ENTRANCE, endingDrawing, FOOTSTEP } from "../drawing.ts";
import { isSafeToEnter, roomBeyond } from "../rules/chart.ts";
import type { MazeEvent, Topic } from "../rules/state.ts";
import { bestWay } from "../solve/best-way.ts";
import { drawnRows } from "../text-map.ts";
import { canTake, type MazeView, validActions } from "../view.ts";
import { fightText } from "./fights.ts";
import { COMMANDS_TEXT, rulesText } from "./help.ts";
import { boardNotes, chartNotes } from "./notes.ts";
import { placeDetail, placeName } from "./scenery.ts";
import { SIGNS } from "./signs.ts";
import { chanceText, goldOn, wayText } from "./verdict.ts";

export function narrate(events: readonly MazeEvent[], view: MazeView): Message[] {
  const messages = events.flatMap((event) => describe(event, view));
  const arrived = events.some(({ type }) => ["began", "entered", "retraced", "escaped"].includes(type));
  if (!arrived) return messages;
  const fought = events.some(({ type }) => type === "fought");
  return [...messages, ...(view.ending ? verdict(view) : surroundings(view, fought))];
}

function describe(event: MazeEvent, view: MazeView): Message[] {
  const { here, gold, tries } = view;
  const place = placeName(here.scenery);
  switch (event.type) {
    case "began":
      return tries === 1 ? opening(view) : [say(`Try ${tries}. All is as it was, but you keep your map.`, "heading")];
    case "entered":
      if (here.thing === "exit" || here.thing === "pit") return [];
      if (!event.first) return [say(`${capitalise(event.side)}, back to ${place}.`)];
      return [
        say(
          `${capitalise(event.side)}, into ${place}.${here.thing === "nothing" ? ` ${placeDetail(here.scenery)}` : ""}`,
        ),
      ];
    case "retraced":
      return [say(`You walk ${counted(event.moves, "room")} back, to ${place}.`)];
    case "fought": {
      const [meeting, outcome] = fightText(event.monster, event.weapon, event.won, here.scenery + tries);
      return [say(meeting, "warning"), say(outcome, event.won ? "good" : "bad")];
    }
    case "fell":
      return [say("Your foot finds no floor. You fall into a pit, and die a long way down.", "bad")];
    case "escaped": {
      const exit = event.gap
        ? `A gap to the ${event.gap}, and then grass: the exit!`
        : "Steps, and daylight: the exit!";
      return [say(`${exit} You escape with ${gold} gold.`, "good")];
    }
    case "took":
      if (event.loot === "gold") return [say(`You take ${here.gold} gold, and now have ${gold}.`, "good")];
      if (event.spare) return [say("You take this sword too. It is no better than the first.")];
      return [say("You take the sword. Now let the ogres worry.", "good")];
    case "asked":
      return answer(event.topic, view);
  }
}

function opening({ title, introduction, here, warnings }: MazeView): Message[] {
  return [
    ...(title ? [say(title, "heading")] : []),
    ...(introduction.length > 0 ? [say(introduction.join(" "))] : []),
    say(`You wake in ${placeName(here.scenery)}, with a lamp and a sling. Find the way out.`),
    ...(warnings ? [say("You will sense any danger that is one step away, but not on which side.")] : []),
  ];
}

/** What is in the room, its walls, and the signs. */
function surroundings(view: MazeView, justFought: boolean): Message[] {
  const { here } = view;
  const walls = walledSides(here.walls);
  const wallText =
    walls.length === 0 ? "No walls." : `${walls.length === 1 ? "A wall" : "Walls"} to the ${listed(walls)}.`;
  const signs = here.signs.map((danger) => say(SIGNS[danger].sentence, isFatal(danger) ? "bad" : "warning"));
  if (canTake(view)) {
    const loot = here.thing === "sword" ? "A sword lies here, still keen." : `A heap of ${here.gold} gold lies here.`;
    return [say(loot, "good"), say(wallText), ...signs];
  }
  if (justFought) return [say(wallText), ...signs];
  return [
    say(`${isMonster(here.thing) ? `The ${here.thing} lies dead here.` : "Nothing is here."} ${wallText}`),
    ...signs,
  ];
}

function verdict({ ending, status, moves, tries, gold }: MazeView): Message[] {
  const { board } = ending!;
  const best = bestWay(board);
  const goldText = goldOn(board) > 0 ? `, with ${gold} of the ${goldOn(board)} gold` : "";
  return [
    say(`You ${status === "won" ? "got out" : "died"} on try ${tries}, after ${counted(moves, "move")}${goldText}.`),
    say(best ? `The best chance was ${chanceText(best.survival)}: ${wayText(best)}.` : "There was no way out."),
  ];
}

function answer(topic: Topic, view: MazeView): Message[] {
  if (topic === "map") return mapPicture(view);
  if (topic === "notes") return view.ending ? boardNotes(view.ending.board) : chartNotes(view);
  if (topic === "help") return [...rulesText(view.warnings, false), ...COMMANDS_TEXT].map((line) => say(line));
  if (view.ending) return verdict(view);
  const { here, weapon, gold } = view;
  return [
    say(`You are in ${placeName(here.scenery)}, with a ${weapon} and ${gold} gold.`),
    ...surroundings(view, false),
  ];
}

/** The visited rooms, or the whole board once the try is over. */
function mapPicture(view: MazeView): Message[] {
  const { ending } = view;
  const rows = drawnRows(ending ? endingDrawing(ending) : chartDrawing(view)).map((row) => say(row, "picture"));
  const key = `The whole board. ${FOOTSTEP.glyph} is the way you took, from ${ENTRANCE.glyph} to U.`;
  return ending ? [...rows, say(key, "quiet")] : rows;
}

/** The valid actions. Each way says where it leads, which is what a sighted player gets from the map. */
export function describeSituation(events: readonly MazeEvent[], view: MazeView): Message[] {
  if (events.some((event) => event.type === "asked" && (event.topic === "help" || event.topic === "notes"))) return [];
  if (view.ending)
    return [say('Type "again" for another try, "map" or "notes" for the whole board, or "quit".', "quiet")];
  const described = (action: string): string => {
    const side = openSides(view.here.walls).find((open) => open === action);
    const room = side && roomBeyond(view.chart, view.here, side);
    if (!side) return action;
    if (!room) return `${side} (untried)`;
    return isSafeToEnter(room) ? side : `${side} (${indefinite({ name: room.thing })})`;
  };
  // The commands that only give information are listed only at the start, and after one of them is used.
  const questions = events.some(({ type }) => type === "began" || type === "asked") ? ["notes", "map", "help"] : [];
  return [say(`Actions: ${[...validActions(view).map(described), ...questions].join(", ")}.`, "quiet")];
}
