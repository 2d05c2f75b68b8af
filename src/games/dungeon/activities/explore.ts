import type { Refusal } from "../../../kit/game.ts";
import { refuse } from "../../../kit/game.ts";
import type { Cell } from "../../../kit/grid.ts";
import type { Stop } from "../rules/events.ts";
import { pickUp, refuseToCollect } from "../rules/gear.ts";
import { slotsFor } from "../rules/slots.ts";
import type { Item } from "../rules/state.ts";
import type { World } from "../rules/world.ts";
import { isFloor, isUnknown } from "../terrain.ts";
import { isConfused, refuseInDanger, repeatUntilDisturbed } from "./activity.ts";
import { isWorthTaking } from "./auto-pickup.ts";
import { hazardIn, Walker } from "./walker.ts";

/** Goes to the nearest unseen place or wanted object. */
class Explorer {
  private readonly walker: Walker;
  private wanted: Set<Cell>;

  constructor(private readonly world: World) {
    const { known, flags, width } = world.state.level;
    const rowHasUnknown = (middle: Cell): boolean =>
      isUnknown(known, middle - 1) || isUnknown(known, middle) || isUnknown(known, middle + 1);
    const touchesUnknown = (cell: Cell): boolean =>
      rowHasUnknown(cell - width) || rowHasUnknown(cell) || rowHasUnknown(cell + width);
    this.wanted = this.wantedCells();
    // A hazard in a corner may hide only the corner's own rock, which is not worth going through it for.
    const leadsOn = (cell: Cell): boolean =>
      !flags[cell] || [-width, 1, width, -1].some((step) => isUnknown(known, cell + step)) || !hazardIn(world, cell);
    this.walker = new Walker(world, (cell) => (touchesUnknown(cell) && leadsOn(cell)) || this.wanted.has(cell));
  }

  canStep(): boolean {
    return this.wantedHere() !== undefined || typeof this.walker.next() === "number";
  }

  step(): Stop | Refusal | undefined {
    const { events, state } = this.world;
    const told = events.length;
    const item = this.wantedHere();
    const result = item ? pickUp(this.world, [item]) : this.walker.step();
    // Gear calls for a decision, and is left where it lies, from where it can be worn.
    if (!item && this.wanted.has(state.hero.cell) && !this.wantedHere() && this.hasGearHere()) return result ?? "gear";
    if (item || events.slice(told).some(({ type }) => type === "found")) {
      this.wanted = this.wantedCells();
      this.walker.replan();
    }
    return result;
  }

  private hasGearHere(): boolean {
    const { level, hero } = this.world.state;
    return level.piles.get(hero.cell)?.some((item) => this.isGear(item)) === true;
  }

  private isGear(item: Item): boolean {
    return slotsFor(this.world.pack.objects[item.kind]!.type).length > 0;
  }

  /** The wanted object underfoot. If there is none, the hero's cell stops being a goal. */
  private wantedHere(): Item | undefined {
    const { level, hero } = this.world.state;
    const item = level.piles.get(hero.cell)?.findLast((each) => this.isWanted(each) && !this.isGear(each));
    if (!item) this.wanted.delete(hero.cell);
    return item;
  }

  private wantedCells(): Set<Cell> {
    const cells = new Set<Cell>();
    for (const [cell, pile] of this.world.state.level.knownPiles)
      if (pile.some((item) => this.isWanted(item)) && !hazardIn(this.world, cell)) cells.add(cell);
    return cells;
  }

  private isWanted(item: Item): boolean {
    const { pack, state } = this.world;
    return isWorthTaking(pack, state.hero, item) && (this.isGear(item) || !refuseToCollect(this.world, item));
  }
}

/** Whether there is anything left to explore, whatever the danger. */
export function canExplore(world: World): boolean {
  return new Explorer(world).canStep();
}

export function refuseToExplore(world: World): Refusal | undefined {
  return (
    refuseInDanger(world, "exploring") ??
    (isConfused(world) ? refuse("You are too confused to explore. Rest until it passes.") : undefined)
  );
}

/** With "anyway", it takes one step even in danger, and goes through a hazard if there is no other way. */
export function explore(world: World): Refusal | undefined {
  const danger = world.anyway ? undefined : refuseToExplore(world);
  if (danger) return danger;
  const explorer = new Explorer(world);
  const idle = (why: Stop): string => (why === "blocked" ? "A monster blocks the only way on." : nothingLeft(world));
  return repeatUntilDisturbed(world, "exploring", () => explorer.step(), idle);
}

function nothingLeft(world: World): string {
  const { pack } = world;
  const { level, hero } = world.state;
  const left = [...level.knownPiles].some(
    ([cell, pile]) =>
      isFloor(level.tiles, cell) &&
      pile.some((item) => isWorthTaking(pack, hero, item) && refuseToCollect(world, item)),
  );
  return `There is nothing left to explore here${left ? ", though your pack is too full for all that you have seen" : ""}.`;
}
