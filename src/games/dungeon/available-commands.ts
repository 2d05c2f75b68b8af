// The commands that can be given now. Each passes the same checks as its rule, so none of them can be refused.
import { isRefusal } from "../../kit/game.ts";
import { cellAt, DIRECTION_NAMES, DIRECTIONS, type Direction } from "../../kit/grid.ts";
import { refuseInDanger } from "./activities/activity.ts";
import { canExplore, refuseToExplore } from "./activities/explore.ts";
import { fightingMove, nearestEnemy } from "./activities/fight.ts";
import { restHelps } from "./activities/rest.ts";
import { isUsable } from "./content/model.ts";
import { canStepInto } from "./rules/creatures.ts";
import { changeToWear, refuseToCollect } from "./rules/gear.ts";
import { wouldFit } from "./rules/inventory.ts";
import { refuseToDig, refuseToStep } from "./rules/movement.ts";
import { INVENTORY_LABELS, RANGED_SLOT, SLOT_LETTERS, slotsFor } from "./rules/slots.ts";
import type { Item, World } from "./rules/state.ts";
import { refuseToKindle, refuseToSetLight } from "./rules/throwing.ts";
import { refuseToUse } from "./rules/using.ts";
import { terrainAt } from "./terrain.ts";

export function availableCommands(world: World): string[] {
  const { pack, state } = world;
  const { level, hero } = state;
  if (state.status !== "playing") return [];
  const cellTo = (way: Direction): number => hero.cell + cellAt(level, DIRECTIONS[way]);
  const moves = DIRECTION_NAMES.filter(
    (way) => canStepInto(world, hero, cellTo(way)) && !refuseToStep(world, cellTo(way)),
  );
  const isCalm = !refuseInDanger(world, "");
  const hasShots = hero.pack.some((item) => item && pack.objects[item.kind]!.type === "ammunition");
  const { stairs } = terrainAt(level.tiles, hero.cell);

  const commands: string[] = [...moves, "wait"];
  if (!refuseToExplore(world) && canExplore(world)) commands.push("explore");
  if (isCalm && restHelps(world)) commands.push("rest");
  if (!isRefusal(fightingMove(world))) commands.push("fight");
  if (hasShots && hero.equipment[RANGED_SLOT] && nearestEnemy(world)) commands.push("fire");
  for (const way of DIRECTION_NAMES) {
    if (!level.occupied[cellTo(way)] && !refuseToDig(world, cellTo(way))) commands.push(`dig ${way}`);
    if (level.flags[cellTo(way)] && !refuseToKindle(world, cellTo(way))) commands.push(`light ${way}`);
  }
  if (!refuseToSetLight(world, hero.lightOut)) commands.push(hero.lightOut ? "light" : "douse");
  if (stairs === "down" && level.depth < pack.levels.length) commands.push("down");
  if (stairs === "up" && level.depth > 1) commands.push("up");
  for (const [index, item] of (level.piles.get(hero.cell) ?? []).toReversed().entries())
    if (!refuseToCollect(world, item)) commands.push(index === 0 ? "pickup" : `pickup ${index}`);
  for (const [slot, item] of hero.pack.entries())
    if (item) commands.push(...commandsForItem(world, item, INVENTORY_LABELS[slot]!));
  for (const [slot, item] of hero.equipment.entries())
    if (item && wouldFit(pack, hero.pack, [item])) commands.push(`takeoff ${SLOT_LETTERS[slot]}`);
  return commands;
}

/** The commands that one object in the inventory allows. */
function commandsForItem(world: World, item: Item, label: string): string[] {
  const { pack, state } = world;
  const kind = pack.objects[item.kind]!;
  const commands: string[] = [];
  if (slotsFor(kind.type).length > 0 && !isRefusal(changeToWear(world, item))) commands.push(`wear ${label}`);
  if (isUsable(kind) && kind.type !== "ammunition") {
    const target = nearestEnemy(world)?.cell;
    for (const lesson of kind.teaches.length > 1 ? kind.teaches : [undefined])
      if (!refuseToUse(world, kind, { target, lesson }))
        commands.push(lesson ? `use ${label} ${lesson}` : `use ${label}`);
  }
  if (wouldFit(pack, state.hero.pack, [], [item])) commands.push(`drop ${label}`, `destroy ${label}`);
  return commands;
}
