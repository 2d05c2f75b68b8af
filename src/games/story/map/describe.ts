// The map in words, for a player who cannot see it drawn.
import { type Message, say } from "../../../kit/message.ts";
import { oneLine } from "../../../kit/text.ts";
import type { Wording } from "../words/wording.ts";
import type { MapArea, MapRoom } from "./layout.ts";

/** Lists the player's room first, and then the rooms that have an unexplored exit. */
export function describeMap(areas: readonly MapArea[], wording: Wording): Message[] {
  const rooms = areas.flat();
  const names = new Map(rooms.map(({ id, name }) => [id, oneLine(name)]));
  const rank = ({ isHere, exits }: MapRoom): number => (isHere ? 0 : exits.some(({ to }) => to === undefined) ? 1 : 2);
  const lines = rooms
    .toSorted((a, b) => rank(a) - rank(b))
    .map(({ id, isHere, exits }) => {
      const known = exits.flatMap(({ direction, to }) =>
        to === undefined ? [] : wording.say("map_exit", { direction, room: names.get(to) }),
      );
      const untried = exits.flatMap(({ direction, to }) => (to === undefined ? direction : []));
      const unexplored = untried.length > 0 && wording.say("map_unexplored", { directions: wording.list(untried) });
      const name = isHere ? wording.say("map_here", { room: names.get(id) }) : names.get(id);
      return say(
        `${name}: ${[known.join(", "), unexplored].filter(Boolean).join("; ") || wording.say("map_no_exits")}.`,
      );
    });
  return [...lines, ...mapNotes(areas, wording)];
}

/** Which rooms need a light, and which doors are closed. */
export function mapNotes(areas: readonly MapArea[], wording: Wording): Message[] {
  const rooms = areas.flat();
  const dark = rooms.filter(({ isDark }) => isDark).map(({ name }) => oneLine(name));
  const doors = rooms.flatMap(({ name, exits }) =>
    exits
      .filter(({ isShut }) => isShut)
      .map(({ direction }) => wording.say("map_door", { direction, room: oneLine(name) })),
  );
  return [
    ...(dark.length > 0 ? [wording.say("map_dark", { rooms: wording.list(dark) })] : []),
    ...(doors.length > 0 ? [wording.say("map_closed", { doors: wording.list(doors) })] : []),
  ].map((text) => say(text, "quiet"));
}
