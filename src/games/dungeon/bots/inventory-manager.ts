// What the careful bot does with its inventory between fights.
import { cached } from "../../../kit/memo.ts";
import { lowest } from "../../../kit/numbers.ts";
import { wouldFit } from "../rules/inventory.ts";
import { hasCost } from "../rules/level.ts";
import { INVENTORY_LABELS, SLOT_LETTERS, slotsFor } from "../rules/slots.ts";
import type { Item } from "../rules/state.ts";
import type { DungeonView } from "../view.ts";
import { bestFit, bestLesson, worthOf } from "./appraisal.ts";
import { at, type Candidates, type Errands } from "./plans.ts";
import type { Habits } from "./rule-appraisal.ts";
import { carried, healingOf, using } from "./tactics.ts";

/** An object must beat the one that it displaces by this much, or the two would be swapped for ever. */
const MARGIN = 1;
/** No toll is paid that would leave too little quiet for the walk to the stairs. */
const QUIET_TO_LEAVE = 70;

export class InventoryManager {
  private belongings: readonly number[] = [];
  private readonly worths = new Map<Item, number>();
  private readonly fits = new Map<number, ReturnType<typeof bestFit>>();

  constructor(private readonly habits: Habits) {}

  /** Appraisals hold until the hero's gear, tools or lessons change. */
  private refresh(view: DungeonView): void {
    const belongings = view.equipment.map((item) => item?.id ?? -1);
    belongings.push(
      view.loadout.lessons.length,
      view.loadout.relics.length,
      view.hero.maxHp,
      view.inventory.filter((item) => item?.dig).length,
    );
    if (belongings.every((value, index) => value === this.belongings[index])) return;
    this.belongings = belongings;
    this.worths.clear();
    this.fits.clear();
  }

  private worth(view: DungeonView, item: Item): number {
    return cached(this.worths, item, () => worthOf(view, item, this.habits));
  }

  *tidy(view: DungeonView): Candidates {
    this.refresh(view);
    const label = (item: Item): string => INVENTORY_LABELS[view.inventory.indexOf(item)]!;
    const items = view.inventory.filter((item) => item !== null);
    for (const item of items) yield* this.wear(view, item, label(item));
    const { underfoot } = view;
    const relic = lowest(
      underfoot.filter(({ offered }) => offered),
      (item) => -this.worth(view, item),
    );
    if (relic) yield `pickup ${underfoot.indexOf(relic)}`;
    for (const [index, item] of underfoot.entries()) if (!hasCost(item)) yield* this.wear(view, item, `here ${index}`);
    for (const item of carried(view, "growth"))
      yield `${using(view, item)} ${bestLesson(view, item, this.habits)?.id ?? ""}`.trim();
    if (view.hero.drain * 6 > view.hero.hp) for (const item of carried(view, "cure")) yield using(view, item);
    if (!view.inventory.includes(null))
      for (const item of items) if (this.worth(view, item) <= 0) yield `drop ${label(item)}`;
  }

  private *wear(view: DungeonView, item: Item, label: string): Candidates {
    const fit = cached(this.fits, item.id, () => bestFit(view, item, this.habits));
    if (fit && fit.gain > 1.001) yield `wear ${label} ${SLOT_LETTERS[fit.slot]}`;
  }

  /** Uses the weakest healing first, and keeps strong healing for when the hero is badly hurt. */
  *heal(view: DungeonView): Candidates {
    const { hp, maxHp } = view.hero;
    const item = lowest(carried(view, "healing"), (each) => healingOf(view, each));
    if (!item) return;
    const amount = healingOf(view, item);
    if (hp < maxHp * 0.4 || (amount <= maxHp - hp && amount < maxHp * 0.35 && hp < maxHp * 0.75))
      yield using(view, item);
  }

  /** Fetches or buys the best object that exploring passed over, and makes room for it if it is worth that. */
  *shop(view: DungeonView, errands: Errands): Candidates {
    const { hero, inventory, content } = view;
    const least = lowest(
      inventory.filter((item) => item !== null),
      (item) => this.worth(view, item),
    );
    const choices = view.piles.flatMap((pile) =>
      view.isOpen(pile.cell) && !view.harmIn(pile.cell) ? pile.items.map((item, index) => ({ pile, item, index })) : [],
    );
    const needsSlot = (item: Item): boolean => {
      const { type } = view.kindOf(item);
      return type !== "relic" && slotsFor(type).length === 0 && !wouldFit(content, inventory, [item]);
    };
    const quietToSpare = (view.quiet?.left ?? Number.POSITIVE_INFINITY) - QUIET_TO_LEAVE;
    const gain = ({ item }: { item: Item }): number =>
      errands.isGivenUp(view, `object ${item.id}`) ||
      (item.price ?? 0) > hero.gold ||
      (item.toll !== undefined && item.toll > quietToSpare)
        ? 0
        : this.worth(view, item) - (needsSlot(item) ? this.worth(view, least!) : 0);
    const best = lowest(choices, (choice) => -gain(choice));
    if (!best || gain(best) <= MARGIN) return;
    const commands =
      best.pile.cell === hero.cell ? this.take(view, best.item, best.index, least) : [`travel ${at(best.pile)}`];
    yield* errands.attempt(view, `object ${best.item.id}`, commands);
    if (errands.isGivenUp(view, `object ${best.item.id}`)) yield* this.shop(view, errands);
  }

  private *take(view: DungeonView, item: Item, index: number, least: Item | undefined): Candidates {
    yield* this.wear(view, item, `here ${index}`);
    yield `pickup ${index}`;
    if (least && this.worth(view, least) + MARGIN < this.worth(view, item))
      yield `destroy ${INVENTORY_LABELS[view.inventory.indexOf(least)]}`;
  }
}
