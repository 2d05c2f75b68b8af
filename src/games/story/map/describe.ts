// The map in words, for a player who cannot see it drawn.
import { listed } from "../../../kit/english.ts";
import { type Message, say } from "../../../kit/message.ts";
import { oneLine } from "../../../kit/text.ts";
import type { MapArea, MapRoom } from "./layout.ts";

/** Lists the player's room first, and then the rooms that have an unexplored exit. */
export function describeMap(areas: readonly MapArea[]): Message[] {
  const rooms = areas.flat();
  const names = new Map(rooms.map(({ id, name }) => [id, oneLine(name)]));
  const rank = ({ isHere, exits }: MapRoom): number => (isHere ? 0 : exits.some(({ to }) => to === undefined) ? 1 : 2);
  return rooms
    .toSorted((a, b) => rank(a) - rank(b))
    .map(({ id, isHere, exits }) => {
      const known = exits.flatMap(({ direction, to }) => (to === undefined ? [] : `${direction} to ${names.get(to)}`));
      const untried = exits.flatMap(({ direction, to }) => (to === undefined ? direction : []));
      const parts = [known.join(", "), untried.length > 0 && `${listed(untried)} not yet explored`].filter(Boolean);
      return say(`${names.get(id)}${isHere ? ", where you are" : ""}: ${parts.join("; ") || "no way out"}.`);
    });
}
