import type { Refusal } from "../../../kit/game.ts";
import type { Cell } from "../../../kit/grid.ts";
import { Tile } from "../layout.ts";
import type { Stop } from "../rules/events.ts";
import { isGold, pickUp } from "../rules/gear.ts";
import { wouldFit } from "../rules/inventory.ts";
import { slotsFor } from "../rules/slots.ts";
import type { Item, World } from "../rules/state.ts";
import { keepGoing, refuseInDanger } from "./activity.ts";
import { Walker } from "./walker.ts";
import { isWorthTaking } from "./worth.ts";

/** Goes to the nearest unseen place or wanted object. With `anyway`, it takes one step even in danger. */
export function explore(world: World, anyway: boolean): Refusal | undefined {
  const { pack, state, events } = world;
  const { level, hero } = state;
  const { known, width } = level;
  const isWanted = (item: Item): boolean =>
    isWorthTaking(pack, hero, item) && (isGold(pack, item) || wouldFit(pack, hero.pack, [item]));
  const wantedCells = (): Set<Cell> =>
    new Set([...level.knownPiles].filter(([, pile]) => pile.some(isWanted)).map(([cell]) => cell));
  const rowHasUnknown = (middle: Cell): boolean =>
    known[middle - 1] === Tile.unknown || known[middle] === Tile.unknown || known[middle + 1] === Tile.unknown;
  const touchesUnknown = (cell: Cell): boolean =>
    rowHasUnknown(cell - width) || rowHasUnknown(cell) || rowHasUnknown(cell + width);

  let wanted = wantedCells();
  const walker = new Walker(world, (cell) => touchesUnknown(cell) || wanted.has(cell));
  const step = (): Stop | Refusal | undefined => {
    const told = events.length;
    const item = level.piles.get(hero.cell)?.findLast(isWanted);
    if (!item) wanted.delete(hero.cell);
    const result = item ? pickUp(world, [item]) : walker.step();
    if (item || events.slice(told).some(({ type }) => type === "found")) {
      wanted = wantedCells();
      walker.rethink();
    }
    // New gear calls for a decision.
    return item && slotsFor(pack.objects[item.kind]!.type).length > 0 ? "gear" : result;
  };
  const idle = (why: Stop): string => (why === "blocked" ? "A monster blocks the only way on." : nothingLeft(world));
  return (anyway ? undefined : refuseInDanger(world, "exploring")) ?? keepGoing(world, "exploring", step, idle);
}

function nothingLeft({ pack, state: { level, hero } }: World): string {
  const left = [...level.knownPiles].some(
    ([cell, pile]) => level.hardness[cell] === 0 && pile.some((item) => isWorthTaking(pack, hero, item)),
  );
  return `There is nothing left to explore here${left ? ", though your pack is too full for all that you have seen" : ""}.`;
}
