// What each key does on the main screen, other than the keys that move.
import { DIRECTION_NAMES } from "../../kit/grid.ts";
import { Confirm } from "../confirm.ts";
import { directionOfKey, type Key } from "../keys.ts";
import { Menu } from "../menu.ts";
import type { Stage } from "../stage.ts";
import { hints, span } from "../styled.ts";
import { helpPage } from "./help.ts";
import * as items from "./item-menus.ts";
import { characterPage, historyPage, monsterListPage } from "./pages.ts";
import * as places from "./places.ts";
import type { Session } from "./session.ts";

type Act = (session: Session, stage: Stage) => void;

export interface Binding {
  /** The first is the one that menus show. */
  readonly keys: readonly Key[];
  readonly name: string;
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
    const text = "This gives the level away, and marks the whole run as assisted. Type a capital Y to go on.";
    stage.open(new Confirm({ title: "Assisted play?", text, keys: ["Y"], onYes }));
  };
}

/** Asks for a direction, and then sends a command with it. */
function inDirection(verb: string, question: string): Act {
  return (session, stage) => {
    session.prompt = hints(`${question}  [←↑↓→] choose  [Esc] cancel`, "text");
    stage.open({
      draw() {},
      press(key) {
        const direction = directionOfKey(key);
        session.prompt = undefined;
        stage.close();
        if (direction) session.send(`${verb} ${direction}`, stage);
      },
    });
  };
}

function dig(session: Session, stage: Stage): void {
  if (session.view.hero.dig === 0) session.remark("You have nothing to dig with.");
  else inDirection("dig", "Dig which way?")(session, stage);
}

/** Every command, for a player who has only arrows and Enter. */
function commandMenu(session: Session, stage: Stage): void {
  const steps = DIRECTION_NAMES.map((name) => ({ keys: [], name: `step or attack ${name}`, act: command(name) }));
  const choices = [...BINDINGS.filter(({ act }) => act !== commandMenu), ...steps].map(({ keys, name, act }) => ({
    key: keys[0] ?? "",
    label: [span(name)],
    choose: () => act(session, stage),
  }));
  stage.open(new Menu("Commands", choices));
}

function quit(_: Session, stage: Stage): void {
  stage.open(
    new Confirm({ title: "Quit?", text: "This run will end here.", keys: ["y", "Y"], onYes: () => stage.finish() }),
  );
}

export const BINDINGS: readonly Binding[] = [
  { keys: ["o"], name: "explore and collect", act: command("explore") },
  { keys: ["Tab", "v"], name: "fight the nearest enemy", act: command("fight") },
  { keys: ["R"], name: "rest", act: command("rest") },
  { keys: [".", "5", " ", "Centre"], name: "wait a turn", act: command("wait") },
  { keys: [">"], name: "go to the stairs down, or take them", act: command("down") },
  { keys: ["<"], name: "go to the stairs up, or take them", act: command("up") },
  { keys: ["X"], name: "travel to a place", act: places.travel },
  { keys: ["G"], name: "run", act: inDirection("run", "Run which way?") },
  { keys: ["c"], name: "dig", act: dig },
  { keys: ["F"], name: "fire", act: places.fire },
  { keys: ["z"], name: "zap a wand", act: items.chooseToZap },
  { keys: [","], name: "pick up", act: items.chooseToPickUp },
  { keys: ["a"], name: "use an object", act: items.chooseToUse },
  { keys: ["w"], name: "wear or wield", act: items.chooseToWear },
  { keys: ["t"], name: "take off", act: items.chooseToTakeOff },
  { keys: ["d"], name: "drop", act: items.chooseToDrop },
  { keys: ["x"], name: "destroy an object", act: items.chooseToDestroy },
  { keys: ["i"], name: "list the pack", act: items.listPack },
  { keys: ["e"], name: "list equipment", act: items.listEquipment },
  { keys: ["I"], name: "inspect an object", act: items.chooseToInspect },
  {
    keys: ["L"],
    name: "inspect a monster",
    act: (session, stage) => places.look(session, stage, items.inspecting(session)),
  },
  { keys: ["m"], name: "list monsters", act: ({ view }, stage) => stage.open(monsterListPage(view)) },
  { keys: ["C"], name: "character sheet", act: ({ view }, stage) => stage.open(characterPage(view)) },
  { keys: ["P"], name: "past messages", act: (session, stage) => stage.open(historyPage(session)) },
  { keys: ["?", "F1"], name: "help", act: (_, stage) => stage.open(helpPage()) },
  { keys: ["Enter"], name: "the menu of commands", act: commandMenu },
  { keys: ["Q"], name: "quit", act: quit },
  { keys: ["f"], name: "fog of war off or on (assisted)", act: assisted(command("fog")) },
  { keys: ["D"], name: "walking distances (assisted)", act: assisted(command("show walk")) },
  { keys: ["T"], name: "tunnelling distances (assisted)", act: assisted(command("show tunnel")) },
  { keys: ["H"], name: "hardness (assisted)", act: assisted(command("show hardness")) },
  { keys: ["s"], name: "the normal map", act: command("show terrain") },
  { keys: ["g"], name: "teleport (assisted)", act: assisted(places.teleport) },
  { keys: [], name: "teleport at random (assisted)", act: assisted(command("teleport random")) },
];
