// What each key does on the main screen.

import { DIRECTION_NAMES } from "../../kit/grid.ts";
import { Confirm } from "../boxes/confirm.ts";
import { commandMenu, Menu } from "../boxes/menu.ts";
import { hints, span } from "../drawing/styled.ts";
import { type Action, MENU_ACTION } from "../keys/keymap.ts";
import { MOVE_KEYS } from "../keys/keys.ts";
import { offerToQuit } from "../lobby/quit-menu.ts";
import { historyPage } from "../log.ts";
import type { Stage } from "../stage.ts";
import { helpPage } from "./help.ts";
import * as items from "./item-menus.ts";
import { characterPage, monsterListPage } from "./pages.ts";
import * as places from "./places.ts";
import type { Session } from "./session.ts";

type Act = (session: Session, stage: Stage) => void;

interface Binding extends Action {
  readonly act: Act;
}

function command(text: string): Act {
  return (session, stage) => session.send(text, stage);
}

/** For keys that give the level away. The first use in a run asks. */
function assisted(act: Act): Act {
  return (session, stage) => {
    if (session.view.run.assisted) return act(session, stage);
    const onYes = (): void => {
      session.send("assist", stage);
      act(session, stage);
    };
    const text = "This gives the level away, and marks the whole run as assisted.";
    stage.open(new Confirm({ title: "Assisted play?", text, keys: ["Y"], onYes }));
  };
}

/** Asks for a direction, and then sends a command with it. */
function inDirection(verb: string, question: string): Act {
  return (session, stage) => {
    const go = (direction: string): void => session.send(`${verb} ${direction}`, stage);
    const choices = DIRECTION_NAMES.map((name) => ({ label: [span(name)], choose: () => go(name) }));
    session.prompt = hints(`${question}  [←↑↓→] choose  [Enter] list  [Esc] cancel`, "text");
    stage.open({
      press(key) {
        const direction = session.keys.directionOf(key);
        session.prompt = undefined;
        stage.close();
        if (direction) go(direction);
        else if (key === "Enter") stage.open(new Menu(question, choices));
      },
    });
  };
}

function dig(session: Session, stage: Stage): void {
  if (session.view.hero.dig === 0) session.remark("You have nothing to dig with.");
  else inDirection("dig", "Dig which way?")(session, stage);
}

function listCommands(session: Session, stage: Stage): void {
  const others = BINDINGS.filter(({ id }) => id !== MENU_ACTION);
  stage.open(commandMenu(others, session));
}

export const BINDINGS: readonly Binding[] = [
  { id: "explore", keys: ["o"], name: "explore and collect", act: command("explore") },
  { id: "fight", keys: ["Tab", "v"], name: "fight the nearest enemy", act: command("fight") },
  { id: "rest", keys: ["R"], name: "rest", act: command("rest") },
  { id: "wait", keys: [".", "5", " ", "Centre"], name: "wait a turn", act: command("wait") },
  { id: "down", keys: [">"], name: "go to the stairs down, or take them", act: command("down") },
  { id: "up", keys: ["<"], name: "go to the stairs up, or take them", act: command("up") },
  { id: "travel", keys: ["X"], name: "travel to a place", act: places.travel },
  { id: "run", keys: ["G"], name: "run", act: inDirection("run", "Run which way?") },
  { id: "dig", keys: ["c"], name: "dig", act: dig },
  { id: "fire", keys: ["F"], name: "fire", act: places.fire },
  { id: "zap", keys: ["z"], name: "zap a wand", act: items.chooseToZap },
  { id: "pickup", keys: [","], name: "pick up", act: items.chooseToPickUp },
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
    name: "inspect a monster",
    act: (session, stage) => places.look(session, stage, items.inspecting(session)),
  },
  { id: "monsters", keys: ["m"], name: "list monsters", act: ({ view }, stage) => stage.open(monsterListPage(view)) },
  { id: "character", keys: ["C"], name: "character sheet", act: ({ view }, stage) => stage.open(characterPage(view)) },
  { id: "messages", keys: ["P"], name: "past messages", act: ({ log }, stage) => stage.open(historyPage(log)) },
  { id: "help", keys: ["?", "F1"], name: "help", act: ({ keys }, stage) => stage.open(helpPage(keys)) },
  { id: "options", keys: ["="], name: "options", act: ({ lobby }, stage) => stage.open(lobby.options()) },
  { id: MENU_ACTION, keys: ["Enter"], name: "the menu of commands", act: listCommands },
  { id: "quit", keys: ["Q"], name: "save and quit", act: ({ lobby }, stage) => offerToQuit(lobby, stage) },
  { id: "fog", keys: ["f"], name: "fog of war off or on (assisted)", act: assisted(command("fog")) },
  { id: "show-walk", keys: ["D"], name: "walking distances (assisted)", act: assisted(command("show walk")) },
  { id: "show-tunnel", keys: ["T"], name: "tunnelling distances (assisted)", act: assisted(command("show tunnel")) },
  { id: "show-hardness", keys: ["H"], name: "hardness (assisted)", act: assisted(command("show hardness")) },
  { id: "show-terrain", keys: ["s"], name: "the normal map", act: command("show terrain") },
  { id: "teleport", keys: ["g"], name: "teleport (assisted)", act: assisted(places.teleport) },
  { id: "teleport-random", keys: [], name: "teleport at random (assisted)", act: assisted(command("teleport random")) },
  ...DIRECTION_NAMES.map((id) => ({ id, keys: MOVE_KEYS[id], name: `step or attack ${id}`, act: command(id) })),
];
