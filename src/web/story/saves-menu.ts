// A story's "save", "restore" and "rewind", for a player who does not type.
import type { StoryView } from "../../games/story/view.ts";
import type { GameSession } from "../../runs/game-session.ts";
import { Confirm } from "../../ui/boxes/confirm.ts";
import { Menu } from "../../ui/boxes/menu.ts";
import { entryChoices, type MenuEntry } from "../../ui/boxes/menu-entry.ts";
import { progressOf } from "../../ui/sessions/saved-runs.ts";
import type { Send } from "../parts/command-box.tsx";

/** A name that no save has yet, so that saving never replaces one. */
function unusedName(stem: string, taken: readonly string[]): string {
  let name = stem;
  for (let copy = 2; taken.includes(name); copy++) name = `${stem}-${copy}`;
  return name;
}

function confirmRestoring(view: StoryView, name: string, send: Send): Confirm {
  return new Confirm({
    title: view.wording.say("page_restore_question", { name: view.label("words", name) }),
    text: view.wording.say("page_restore_warning"),
    keys: ["y", "Y"],
    onYes: (modes) => send(`${view.label("words", "restore")} ${view.label("words", name)}`, modes),
  });
}

export function storySavesMenu(session: GameSession<unknown, StoryView>, send: Send): Menu {
  const { view } = session;
  const { wording } = view;
  const bookmarks = session.bookmarks();
  const names = bookmarks.map(({ name }) => name);
  const newName = unusedName(wording.say("page_save_name", { turn: view.turn }), names);
  const entries: MenuEntry[] = [
    {
      key: "s",
      name: wording.say("page_save"),
      description: wording.say("page_save_as", { name: newName }),
      choose: (modes) => send(`${view.label("words", "save")} ${newName}`, modes),
    },
    {
      key: "r",
      name: wording.say("page_rewind"),
      description: wording.say("page_rewind_to"),
      choose: (modes) => send(view.label("commands", "rewind"), modes),
    },
    ...bookmarks.map(
      (bookmark): MenuEntry => ({
        name: wording.say("page_restore", { name: view.label("words", bookmark.name) }),
        description: progressOf(bookmark),
        choose: (modes) => modes.open(confirmRestoring(view, bookmark.name, send)),
      }),
    ),
  ];
  return new Menu(wording.say("page_saves_title"), entryChoices(entries));
}
