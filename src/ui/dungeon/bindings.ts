// What each key does on the main screen.

import { reactionTo, TRIGGER } from "../../games/dungeon/content/feature-model.ts";
import type { Cell } from "../../kit/grid.ts";
import { DIRECTION_NAMES, neighbours } from "../../kit/grid.ts";
import { Confirm } from "../boxes/confirm.ts";
import { commandMenu } from "../boxes/menu.ts";
import { type Action, MENU_ACTION } from "../keys/keymap.ts";
import { MOVE_KEYS } from "../keys/keys.ts";
import { historyPage } from "../log.ts";
import type { ModeStack } from "../mode-stack.ts";
import { offerToQuit } from "../quit-menu.ts";
import { ABILITY_ACTIONS, useAbilityAt } from "./abilities.ts";
import { askDirection } from "./ask-direction.ts";
import type { DungeonUi } from "./dungeon-ui.ts";
import { helpPage } from "./help.ts";
import * as items from "./item-menus.ts";
import { characterPage, monsterListPage, powersPage } from "./pages.ts";
import { chooseToPickUp } from "./pick-up.ts";
import * as places from "./places.ts";

type Act = (ui: DungeonUi, modes: ModeStack) => void;

interface Binding extends Action {
  readonly act: Act;
}

function command(text: string): Act {
  return (ui, modes) => ui.attempt(text, modes);
}

/** Wraps an action that reveals the level. Its first use in a run asks, because it marks the run as assisted. */
function assisted(act: Act): Act {
  return (ui, modes) => {
    if (ui.view.run.assisted) return act(ui, modes);
    const onYes = (): void => {
      ui.send("assist", modes);
      act(ui, modes);
    };
    const text = "This gives the level away, and marks the whole run as assisted.";
    modes.open(new Confirm({ title: "Assisted play?", text, keys: ["Y"], onYes }));
  };
}

function dig(ui: DungeonUi, modes: ModeStack): void {
  const { view } = ui;
  const isBreakable = (cell: Cell): boolean => view.featuresAt(cell).some((kind) => reactionTo(kind, TRIGGER.blow));
  if (view.hero.dig === 0 && !neighbours(view, view.hero.cell).some(isBreakable))
    ui.remark("You have nothing to dig with.");
  else askDirection("dig", "Dig which way?")(ui, modes);
}

function listCommands(ui: DungeonUi, modes: ModeStack): void {
  const others = BINDINGS.filter(({ id }) => id !== MENU_ACTION);
  modes.open(commandMenu(others, ui));
}

export const BINDINGS: readonly Binding[] = [
  { id: "explore", keys: ["o"], name: "explore and collect", act: command("explore") },
  { id: "fight", keys: ["Tab", "v"], name: "fight the nearest enemy", act: command("fight") },
  { id: "rest", keys: ["R"], name: "rest", act: command("rest") },
  { id: "wait", keys: [".", "5", " ", "Centre"], name: "wait a turn", act: command("wait") },
  { id: "down", keys: [">"], name: "go to the stairs down, or take them", act: places.goDown },
  { id: "up", keys: ["<"], name: "go to the stairs up, or take them", act: command("up") },
  { id: "travel", keys: ["X"], name: "travel to a place", act: places.travel },
  { id: "run", keys: ["G"], name: "run", act: askDirection("run", "Run which way?") },
  { id: "dig", keys: ["c"], name: "dig, or break something", act: dig },
  { id: "throw", keys: ["r"], givesUpKeys: true, name: "throw a stone or an object", act: items.chooseToThrow },
  {
    id: "light",
    keys: ["S"],
    givesUpKeys: true,
    name: "put out your light, or light it",
    act: (ui, modes) => ui.send(ui.view.loadout.lightOut ? "light" : "douse", modes),
  },
  {
    id: "kindle",
    keys: ["B"],
    givesUpKeys: true,
    name: "set fire to something beside you",
    act: askDirection("light", "Set fire which way?"),
  },
  { id: ABILITY_ACTIONS[0], keys: ["q"], givesUpKeys: true, name: "your kit's first ability", act: useAbilityAt(0) },
  { id: ABILITY_ACTIONS[1], keys: ["p"], givesUpKeys: true, name: "your kit's second ability", act: useAbilityAt(1) },
  { id: "fire", keys: ["F"], name: "fire", act: places.fire },
  { id: "zap", keys: ["z"], name: "zap a wand", act: items.chooseToZap },
  { id: "pickup", keys: [","], name: "pick up", act: chooseToPickUp },
  { id: "use", keys: ["a"], name: "use an object", act: items.chooseToUse },
  { id: "wear", keys: ["w"], name: "wear or wield", act: items.chooseToWear },
  { id: "takeoff", keys: ["t"], name: "take off", act: items.chooseToTakeOff },
  { id: "drop", keys: ["d"], name: "drop", act: items.chooseToDrop },
  { id: "destroy", keys: ["x"], name: "destroy an object", act: items.chooseToDestroy },
  { id: "inventory", keys: ["i"], name: "list the pack", act: items.listPack },
  { id: "equipment", keys: ["e"], name: "list equipment", act: items.listEquipment },
  { id: "inspect", keys: ["I"], name: "inspect an object", act: items.chooseToInspect },
  {
    id: "look",
    keys: ["L"],
    name: "inspect a monster or terrain",
    act: (ui, modes) => places.look(ui, modes, items.inspecting(ui)),
  },
  { id: "monsters", keys: ["m"], name: "list monsters", act: ({ view }, modes) => modes.open(monsterListPage(view)) },
  { id: "character", keys: ["C"], name: "character sheet", act: ({ view }, modes) => modes.open(characterPage(view)) },
  {
    id: "powers",
    keys: ["A"],
    givesUpKeys: true,
    name: "abilities and relics",
    act: ({ view }, modes) => modes.open(powersPage(view)),
  },
  { id: "messages", keys: ["P"], name: "past messages", act: ({ log }, modes) => modes.open(historyPage(log)) },
  { id: "help", keys: ["?", "F1"], name: "help", act: ({ keys }, modes) => modes.open(helpPage(keys)) },
  { id: "options", keys: ["="], name: "options", act: ({ services }, modes) => modes.open(services.options()) },
  { id: MENU_ACTION, keys: ["Enter"], name: "the menu of commands", act: listCommands },
  {
    id: "quit",
    keys: ["Q"],
    name: "save and quit",
    act: ({ session, services }, modes) => offerToQuit(session, services, modes),
  },
  { id: "fog", keys: ["f"], name: "fog of war off or on (assisted)", act: assisted(command("fog")) },
  { id: "show-walk", keys: ["D"], name: "walking distances (assisted)", act: assisted(command("show walk")) },
  { id: "show-tunnel", keys: ["T"], name: "tunnelling distances (assisted)", act: assisted(command("show tunnel")) },
  { id: "show-hardness", keys: ["H"], name: "hardness (assisted)", act: assisted(command("show hardness")) },
  { id: "show-terrain", keys: ["s"], name: "the normal map", act: command("show terrain") },
  { id: "teleport", keys: ["g"], name: "teleport (assisted)", act: assisted(places.teleport) },
  { id: "teleport-random", keys: [], name: "teleport at random (assisted)", act: assisted(command("teleport random")) },
  ...DIRECTION_NAMES.map((id) => ({ id, keys: MOVE_KEYS[id], name: `step or attack ${id}`, act: command(id) })),
];
