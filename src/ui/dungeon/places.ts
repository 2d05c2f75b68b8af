// The cursors that end in a command on one place.

import type { Aim } from "../../games/dungeon/forecast.ts";
import { hasCost } from "../../games/dungeon/rules/level.ts";
import { RANGED_SLOT } from "../../games/dungeon/rules/slots.ts";
import type { Item } from "../../games/dungeon/rules/state.ts";
import type { TerrainId } from "../../games/dungeon/terrain.ts";
import { findTerrain, isFloor, isTerrain, isUnknown, terrainAt } from "../../games/dungeon/terrain.ts";
import type { DungeonView } from "../../games/dungeon/view.ts";
import { featuresInSight } from "../../games/dungeon/words/features.ts";
import { describePlace, themeFacts } from "../../games/dungeon/words/terrain.ts";
import { capitalise } from "../../kit/english.ts";
import { cellAt, directionTowards, kingMoves, type Point, pointOf } from "../../kit/grid.ts";
import { Menu } from "../boxes/menu.ts";
import { span } from "../drawing/styled.ts";
import type { Key } from "../keys/keys.ts";
import type { ModeStack } from "../mode-stack.ts";
import { Cursor } from "./cursor.ts";
import type { DungeonUi } from "./dungeon-ui.ts";
import { featurePage, monsterPage } from "./pages.ts";
import { targets } from "./targets.ts";

type Choose = (at: Point) => void;

/** A cursor's actions for these keys, bar any that the player moves it with. */
function onKeys({ keys: keymap }: DungeonUi, keys: readonly Key[], choose: Choose): Record<Key, Choose> {
  return Object.fromEntries(
    keys.filter((key) => key !== "Tab" && !keymap.directionOf(key)).map((key) => [key, choose]),
  );
}

/** What choosing a place means: a step or a blow if it is near, a dig if it is worth one, and otherwise a walk. */
export function commandToReach(view: DungeonView, place: Point): string {
  const cell = cellAt(view, place);
  const hidesSomething =
    isTerrain(view.tiles, cell, "sealed-vault") ||
    (!isFloor(view.tiles, cell) && view.piles.some((pile) => pile.cell === cell));
  if (hidesSomething) return `dig ${place.x} ${place.y}`;
  if (kingMoves(view.hero, place) === 1) return directionTowards(view.hero, place)!;
  if (cell !== view.hero.cell) return `travel ${place.x} ${place.y}`;
  return view.underfoot.length > 0 ? "pickup" : (terrainAt(view.tiles, cell).stairs ?? "wait");
}

type InspectItem = (item: Item, slot: string, modes: ModeStack) => void;

export function inspectPlace(ui: DungeonUi, at: Point, modes: ModeStack, inspectItem: InspectItem): void {
  const { view } = ui;
  const monster = view.monsters.find(({ cell }) => cell === cellAt(view, at));
  const item = view.piles.find(({ cell }) => cell === cellAt(view, at))?.items[0];
  const features = view.featuresAt(cellAt(view, at));
  if (monster) modes.open(monsterPage(view, monster));
  else if (item) inspectItem(item, "", modes);
  else if (features.length > 0) modes.open(featurePage(view, features));
  else if (isUnknown(view.tiles, cellAt(view, at))) ui.remark("There is nothing there to inspect.");
  else ui.remark(describePlace(view, cellAt(view, at))[0]!.text);
}

export function look(ui: DungeonUi, modes: ModeStack, inspectItem: InspectItem): void {
  const { view } = ui;
  const inspect = (at: Point): void => inspectPlace(ui, at, modes, inspectItem);
  modes.open(
    new Cursor(ui, {
      hint: "[←↑↓→] move  [Tab] next  [Enter] inspect  [Esc] cancel",
      stops: [...view.monsters, ...featuresInSight(view), ...view.piles],
      actions: onKeys(ui, ["Enter", "t", ...ui.keys.keysOf("look")], inspect),
    }),
  );
}

/** Tab visits what is worth a journey: first one that was interrupted, then what must be dug for or bought, then stairs, then other objects. */
export function travel(ui: DungeonUi, modes: ModeStack): void {
  const { view, keys } = ui;
  const first = (id: TerrainId): Point[] => {
    const cell = findTerrain(view.tiles, id);
    return cell === undefined ? [] : [pointOf(view, cell)];
  };
  const [loose, buried] = [true, false].map((onFloor) =>
    view.piles.filter(({ cell }) => isFloor(view.tiles, cell) === onFloor),
  );
  const [forSale, free] = [true, false].map((priced) => loose!.filter(({ items }) => hasCost(items[0]!) === priced));
  const diggings = view.hero.dig > 0 ? [...first("sealed-vault"), ...buried!] : [];
  const { destination } = ui;
  const unfinished = destination?.depth === view.depth && kingMoves(view.hero, destination) > 1 ? [destination] : [];
  const go = ({ x, y }: Point): void => {
    ui.destination = { x, y, depth: view.depth };
    ui.attempt(commandToReach(view, { x, y }), modes);
  };
  const dig = ({ x, y }: Point): void => ui.send(`dig ${x} ${y}`, modes);
  modes.open(
    new Cursor(ui, {
      hint: `[←↑↓→] move  [Tab] next  [Enter] go${view.hero.dig > 0 ? keys.hint("  {dig} dig straight there") : ""}  [Esc] cancel`,
      stops: [
        ...unfinished,
        ...diggings,
        ...forSale!,
        ...(view.exits.length > 0 ? view.exits : first("stairs-down")),
        ...free!,
      ],
      actions: {
        ...onKeys(ui, ["Enter", ".", ...keys.keysOf("travel")], go),
        ...onKeys(ui, keys.keysOf("dig"), dig),
      },
    }),
  );
}

/** Between two stairways, a player who is on neither is asked which. */
export function goDown(ui: DungeonUi, modes: ModeStack): void {
  const { exits, hero, monsters } = ui.view;
  if (exits.some(({ cell }) => cell === hero.cell)) ui.stairway = undefined;
  const chosen = exits.findIndex(({ cell }) => cell === ui.stairway);
  const isInDanger = monsters.some(({ threat }) => threat);
  if (exits.length === 0 || isInDanger || chosen >= 0 || exits.some(({ cell }) => cell === hero.cell)) {
    ui.attempt(chosen < 0 ? "down" : `down ${chosen + 1}`, modes);
    return;
  }
  const choices = exits.map(({ theme, cell }, index) => ({
    key: String(index + 1),
    label: [span(capitalise(theme.sign), "accent"), span(`  ${themeFacts(ui.view, theme)}`, "dim")],
    choose(later: ModeStack): void {
      ui.stairway = cell;
      ui.send(`down ${index + 1}`, later);
    },
  }));
  modes.open(new Menu("Which way down?", choices));
}

/** Opens a cursor on the nearest threat. The keys of the actions `ids` confirm it, so one key twice is a shot. */
export function aim(
  ui: DungeonUi,
  modes: ModeStack,
  command: string,
  ids: readonly string[],
  aimed?: Aim,
  stops = targets(ui.view, aimed),
): void {
  const { keys } = ui;
  const ability = ui.view.abilities[aimed?.ability ?? -1];
  const confirm = command === "fire" ? `${keys.hint("or {fire} ")}fire` : (ability?.name ?? "let fly");
  const shoot = ({ x, y }: Point): void => ui.send(`${command} at ${x} ${y}`, modes);
  modes.open(
    new Cursor(ui, {
      hint: `[←↑↓→] move  [Tab] next  [Enter] ${confirm}  [Esc] cancel`,
      aimed,
      stops,
      actions: onKeys(ui, ["Enter", ...ids.flatMap((id) => keys.keysOf(id))], shoot),
    }),
  );
}

/** It aims even at a lone enemy, so that the same two keys are always one shot. With no target, the rules say why not. */
export function fire(ui: DungeonUi, modes: ModeStack): void {
  const { view } = ui;
  if (!view.equipment[RANGED_SLOT]) ui.remark("You have no ranged weapon ready.");
  else if (targets(view).length > 0) aim(ui, modes, "fire", ["fire"]);
  else ui.send("fire", modes);
}

export function teleport(ui: DungeonUi, modes: ModeStack): void {
  const { keys } = ui;
  const go = ({ x, y }: Point): void => ui.send(`teleport ${x} ${y}`, modes);
  const atRandom = onKeys(ui, ["r"], () => ui.send("teleport random", modes));
  modes.open(
    new Cursor(ui, {
      hint: `[←↑↓→] move  ${keys.hint("{teleport}") || "[Enter]"} teleport there${atRandom.r ? "  [r] to a random place" : ""}  [Esc] cancel`,
      actions: { ...atRandom, ...onKeys(ui, ["Enter", ...keys.keysOf("teleport")], go) },
    }),
  );
}
