// The commands on offer. Each is put to the test that its rule would put it to, so none of them can be refused.
import { isRefusal } from "../../kit/game.ts";
import { cellAt, DIRECTION_NAMES, DIRECTIONS, type Direction } from "../../kit/grid.ts";
import { canExplore } from "./activities/explore.ts";
import { fightingMove, nearestEnemy } from "./activities/fight.ts";
import { restHelps } from "./activities/rest.ts";
import { isUsable } from "./content/model.ts";
import { OPEN, Tile, UNBREAKABLE } from "./layout.ts";
import { changeToWear, refuseToCollect } from "./rules/gear.ts";
import { wouldFit } from "./rules/inventory.ts";
import { threatsInView } from "./rules/senses.ts";
import { PACK_LABELS, RANGED_SLOT, SLOT_LETTERS, slotsFor } from "./rules/slots.ts";
import type { Item, World } from "./rules/state.ts";
import { refuseToUse } from "./rules/using.ts";

export function commandsOnOffer(world: World): string[] {
  const { pack, state } = world;
  const { level, hero } = state;
  if (state.status !== "playing") return [];
  const cellTo = (way: Direction): number => hero.cell + cellAt(level, DIRECTIONS[way]);
  const moves = DIRECTION_NAMES.filter((way) => level.hardness[cellTo(way)] === OPEN || level.occupied[cellTo(way)]);
  const isCalm = threatsInView(world).length === 0;
  const hasShots = hero.pack.some((item) => item && pack.objects[item.kind]!.type === "ammunition");
  const here = level.tiles[hero.cell];

  const offers: string[] = [...moves, "wait"];
  if (isCalm && canExplore(world)) offers.push("explore");
  if (isCalm && restHelps(world)) offers.push("rest");
  if (!isRefusal(fightingMove(world))) offers.push("fight");
  if (hasShots && hero.equipment[RANGED_SLOT] && nearestEnemy(world)) offers.push("fire");
  for (const way of hero.stats.dig > 0 ? DIRECTION_NAMES : [])
    if (!moves.includes(way) && level.hardness[cellTo(way)] !== UNBREAKABLE) offers.push(`dig ${way}`);
  if (here === Tile.down && level.depth < pack.levels.length) offers.push("down");
  if (here === Tile.up && level.depth > 1) offers.push("up");
  for (const [index, item] of (level.piles.get(hero.cell) ?? []).toReversed().entries())
    if (!refuseToCollect(world, item)) offers.push(index === 0 ? "pickup" : `pickup ${index}`);
  for (const [slot, item] of hero.pack.entries()) if (item) offers.push(...offersFor(world, item, PACK_LABELS[slot]!));
  for (const [slot, item] of hero.equipment.entries())
    if (item && wouldFit(pack, hero.pack, [item])) offers.push(`takeoff ${SLOT_LETTERS[slot]}`);
  return offers;
}

/** For an object in the pack. */
function offersFor(world: World, item: Item, label: string): string[] {
  const { pack, state } = world;
  const kind = pack.objects[item.kind]!;
  const offers: string[] = [];
  if (slotsFor(kind.type).length > 0 && !isRefusal(changeToWear(world, item))) offers.push(`wear ${label}`);
  if (isUsable(kind) && kind.type !== "ammunition") {
    const target = nearestEnemy(world)?.cell;
    for (const lesson of kind.teaches.length > 1 ? kind.teaches : [undefined])
      if (!refuseToUse(world, kind, { target, lesson }))
        offers.push(lesson ? `use ${label} ${lesson}` : `use ${label}`);
  }
  if (wouldFit(pack, state.hero.pack, [], [item])) offers.push(`drop ${label}`, `destroy ${label}`);
  return offers;
}
