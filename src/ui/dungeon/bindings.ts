// What each key does on the main screen, other than the keys that move.
import { cellAt, type Point } from "../../kit/grid.ts";
import { Confirm } from "../confirm.ts";
import type { Key } from "../keys.ts";
import type { Stage } from "../stage.ts";
import { Cursor } from "./cursor.ts";
import * as items from "./item-menus.ts";
import { helpPage, historyPage, monsterListPage, monsterPage } from "./pages.ts";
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

function look(session: Session, stage: Stage): void {
  const { view } = session;
  const inspect = (at: Point): void => {
    const monster = view.monsters.find(({ cell }) => cell === cellAt(view, at));
    const item = view.piles.find(({ cell }) => cell === cellAt(view, at))?.items[0];
    if (monster) stage.open(monsterPage(view, monster));
    else if (item) items.inspecting(session)(item, "", stage);
    else session.remark("There is nothing there to inspect.");
  };
  stage.open(
    new Cursor(session, {
      hint: "[←↑↓→] move  [Tab] next  [Enter] inspect  [Esc] cancel",
      stops: [...view.monsters, ...view.piles],
      actions: { Enter: inspect, L: inspect, t: inspect },
    }),
  );
}

function teleport(session: Session, stage: Stage): void {
  const go = ({ x, y }: Point): void => session.send(`teleport ${x} ${y}`, stage);
  stage.open(
    new Cursor(session, {
      hint: "[←↑↓→] move  [g] teleport there  [r] to a random place  [Esc] cancel",
      actions: { g: go, Enter: go, r: () => session.send("teleport random", stage) },
    }),
  );
}

function quit(_: Session, stage: Stage): void {
  stage.open(
    new Confirm({ title: "Quit?", text: "This run will end here.", keys: ["y", "Y"], onYes: () => stage.finish() }),
  );
}

export const BINDINGS: readonly Binding[] = [
  { keys: [".", "5", " ", "Centre"], name: "wait a turn", act: command("wait") },
  { keys: [">"], name: "go down the stairs", act: command("down") },
  { keys: ["<"], name: "go up the stairs", act: command("up") },
  { keys: [","], name: "pick up", act: items.chooseToPickUp },
  { keys: ["a"], name: "use an object", act: items.chooseToUse },
  { keys: ["w"], name: "wear or wield", act: items.chooseToWear },
  { keys: ["t"], name: "take off", act: items.chooseToTakeOff },
  { keys: ["d"], name: "drop", act: items.chooseToDrop },
  { keys: ["x"], name: "destroy an object", act: items.chooseToDestroy },
  { keys: ["i"], name: "list the pack", act: items.listPack },
  { keys: ["e"], name: "list equipment", act: items.listEquipment },
  { keys: ["I"], name: "inspect an object", act: items.chooseToInspect },
  { keys: ["L"], name: "inspect a monster", act: look },
  { keys: ["m"], name: "list monsters", act: ({ view }, stage) => stage.open(monsterListPage(view)) },
  { keys: ["P"], name: "past messages", act: (session, stage) => stage.open(historyPage(session)) },
  { keys: ["?", "F1"], name: "help", act: (_, stage) => stage.open(helpPage()) },
  { keys: ["Q"], name: "quit", act: quit },
  { keys: ["f"], name: "fog of war off or on (assisted)", act: assisted(command("fog")) },
  { keys: ["D"], name: "walking distances (assisted)", act: assisted(command("show walk")) },
  { keys: ["T"], name: "tunnelling distances (assisted)", act: assisted(command("show tunnel")) },
  { keys: ["H"], name: "hardness (assisted)", act: assisted(command("show hardness")) },
  { keys: ["s"], name: "the normal map", act: command("show terrain") },
  { keys: ["g"], name: "teleport (assisted)", act: assisted(teleport) },
];
