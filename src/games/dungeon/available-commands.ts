// The commands that can be given now. Each passes the same checks as its rule, so none of them can be refused.
import { isRefusal } from "../../kit/game.ts";
import { cellAt, DIRECTION_NAMES, DIRECTIONS, type Direction, neighbours, pointOf } from "../../kit/grid.ts";
import { refuseInDanger } from "./activities/activity.ts";
import { canExplore, refuseToExplore } from "./activities/explore.ts";
import { fightingMove, nearestEnemy } from "./activities/fight.ts";
import { restHelps } from "./activities/rest.ts";
import { isUsable } from "./content/model.ts";
import { abilitiesOf, refuseAbility } from "./rules/abilities.ts";
import { canStepInto } from "./rules/creatures.ts";
import { changeToWear, refuseToCollect, refuseToPay } from "./rules/gear.ts";
import { wouldFit } from "./rules/inventory.ts";
import { refuseToDig, refuseToStep } from "./rules/movement.ts";
import { monstersInView } from "./rules/senses.ts";
import { INVENTORY_LABELS, RANGED_SLOT, SLOT_LETTERS, slotsFor } from "./rules/slots.ts";
import type { Item } from "./rules/state.ts";
import { refuseToKindle, refuseToSetLight } from "./rules/throwing.ts";
import { wouldFire } from "./rules/triggers.ts";
import { refuseToUse } from "./rules/using.ts";
import type { World } from "./rules/world.ts";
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
  commands.push(...abilityCommands(world));
  if (stairs === "up" && (level.depth > 1 || wouldFire(world, hero, "leave"))) commands.push("up");
  for (const [index, item] of (level.piles.get(hero.cell) ?? []).toReversed().entries()) {
    if (!refuseToCollect(world, item)) commands.push(index === 0 && !item.offered ? "pickup" : `pickup ${index}`);
    commands.push(...commandsToApply(world, item, `here ${index}`));
  }
  for (const [slot, item] of hero.pack.entries())
    if (item) commands.push(...commandsForItem(world, item, INVENTORY_LABELS[slot]!));
  for (const [slot, item] of hero.equipment.entries())
    if (item && wouldFit(pack, hero.pack, [item])) commands.push(`takeoff ${SLOT_LETTERS[slot]}`);
  return commands;
}

/** Each ability that is ready, in each direction if it reaches only that far, and otherwise at each monster in view. */
function abilityCommands(world: World): string[] {
  const { setup, state } = world;
  const { level, hero } = state;
  return abilitiesOf(setup).flatMap(({ name, at: aim, range }, index) => {
    if (!aim) return refuseAbility(world, index, undefined) ? [] : `ability ${name}`;
    const isNear = range === 1 || aim === "floor" || aim === "rock";
    const cells = isNear ? neighbours(level, hero.cell) : monstersInView(state).map(({ cell }) => cell);
    const places = cells.filter((cell) => !refuseAbility(world, index, cell)).map((cell) => pointOf(level, cell));
    return places.map(({ x, y }) => `ability ${name} ${x} ${y}`);
  });
}

/** The commands that one object in the inventory allows. */
function commandsForItem(world: World, item: Item, label: string): string[] {
  const canDrop = wouldFit(world.pack, world.state.hero.pack, [], [item]);
  return [...commandsToApply(world, item, label), ...(canDrop ? [`drop ${label}`, `destroy ${label}`] : [])];
}

/** The commands that wear or use an object, in the inventory or underfoot. */
function commandsToApply(world: World, item: Item, label: string): string[] {
  const kind = world.pack.objects[item.kind]!;
  const commands: string[] = [];
  if (slotsFor(kind.type).length > 0 && !isRefusal(changeToWear(world, item))) commands.push(`wear ${label}`);
  if (isUsable(kind) && kind.type !== "ammunition" && !refuseToPay(world, item)) {
    const target = nearestEnemy(world)?.cell;
    for (const lesson of kind.teaches.length > 1 ? kind.teaches : [undefined])
      if (!refuseToUse(world, kind, { target, lesson }))
        commands.push(lesson ? `use ${label} ${lesson}` : `use ${label}`);
  }

  return commands;
}
