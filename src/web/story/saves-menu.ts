// A story's "save", "restore" and "rewind", for a player who does not type.
import type { GameSession } from "../../runs/game-session.ts";
import { Confirm } from "../../ui/boxes/confirm.ts";
import { Menu } from "../../ui/boxes/menu.ts";
import { entryChoices, type MenuEntry } from "../../ui/boxes/menu-entry.ts";
import { progressOf } from "../../ui/sessions/saved-runs.ts";
import type { Send } from "../parts/command-box.tsx";

/** A name that no save has yet, so that saving never replaces one. */
function unusedName(turn: number, taken: readonly string[]): string {
  let name = `turn-${turn}`;
  for (let copy = 2; taken.includes(name); copy++) name = `turn-${turn}-${copy}`;
  return name;
}

function confirmRestoring(name: string, send: Send): Confirm {
  return new Confirm({
    title: `Restore ${name}?`,
    text: "The story goes back to that moment. To be able to return to this one, save it first.",
    keys: ["y", "Y"],
    onYes: (modes) => send(`restore ${name}`, modes),
  });
}

export function storySavesMenu(session: GameSession, send: Send): Menu {
  const bookmarks = session.bookmarks();
  const names = bookmarks.map(({ name }) => name);
  const newName = unusedName(session.run.turn, names);
  const entries: MenuEntry[] = [
    {
      key: "s",
      name: "Save",
      description: `keep this moment as ${newName}`,
      choose: (modes) => send(`save ${newName}`, modes),
    },
    {
      key: "r",
      name: "Rewind",
      description: "to the last turn from which you could win",
      choose: (modes) => send("rewind", modes),
    },
    ...bookmarks.map(
      (bookmark): MenuEntry => ({
        name: `Restore ${bookmark.name}`,
        description: progressOf(bookmark),
        choose: (modes) => modes.open(confirmRestoring(bookmark.name, send)),
      }),
    ),
  ];
  return new Menu("Save or go back", entryChoices(entries));
}
