// The Saved games menu: runs to go on with, and beneath them the abandoned runs and the named saves.
import { counted } from "../../kit/english.ts";
import { say } from "../../kit/message.ts";
import { openAbandoned, openBookmark } from "../../runs/open-save.ts";
import { listAbandoned } from "../../runs/saves/abandoned.ts";
import { listBookmarks } from "../../runs/saves/bookmarks.ts";
import { type ListedFile, listSaves } from "../../runs/saves/listing.ts";
import { gameOfSlot } from "../../runs/saves/slot-names.ts";
import { faultOf, type Storage } from "../../runs/storage/storage.ts";
import { Confirm } from "../boxes/confirm.ts";
import { Menu } from "../boxes/menu.ts";
import { entryChoices, type MenuEntry } from "../boxes/menu-entry.ts";
import { type Page, textPage } from "../boxes/page.ts";
import { span } from "../drawing/styled.ts";
import type { ModeStack } from "../mode-stack.ts";
import { bookmarkTitle, progressOf, savedTitle } from "./saved-runs.ts";
import { faultPage, type SessionManager } from "./session-manager.ts";

/** A kind of save that is in no slot. */
interface FileList {
  readonly key: string;
  readonly title: string;
  readonly noun: string;
  readonly openLabel: string;
  list(storage: Storage): (ListedFile & { readonly title: string })[];
  readonly open: typeof openAbandoned;
}

const FILE_LISTS: readonly FileList[] = [
  {
    key: "a",
    title: "Abandoned runs",
    noun: "run",
    openLabel: "Bring it back",
    list: (storage) => listAbandoned(storage).map((run) => ({ ...run, title: savedTitle(run) })),
    open: openAbandoned,
  },
  {
    key: "s",
    title: "Named saves",
    noun: "save",
    openLabel: "Restore it",
    list: (storage) => listBookmarks(storage).map((bookmark) => ({ ...bookmark, title: bookmarkTitle(bookmark) })),
    open: openBookmark,
  },
];

/** `shows` picks the slots to list, for a host that plays only some. */
export function savesMenu(sessions: SessionManager, shows: (slot: string) => boolean = () => true): Menu | Page {
  const { storage } = sessions.services.persistence;
  const runs = listSaves(storage)
    .filter(({ slot }) => shows(slot))
    .map(
      (listed): MenuEntry => ({
        name: savedTitle(listed),
        description: listed.metadata?.summary.words ?? "",
        choose: (modes) => sessions.open({ game: gameOfSlot(listed.slot), slot: listed.slot }, modes),
      }),
    );
  const lists = FILE_LISTS.flatMap((kind) => new FileListMenu(sessions, kind, shows).entry() ?? []);
  if (runs.length + lists.length > 0) return new Menu("Saved games", entryChoices([...runs, ...lists]));
  return textPage("Saved games", ["There are none yet. Every game saves itself as you play."]);
}

class FileListMenu {
  constructor(
    private readonly sessions: SessionManager,
    private readonly kind: FileList,
    private readonly shows: (slot: string) => boolean,
  ) {}

  /** The row that opens the list. There is none for an empty list. */
  entry(): MenuEntry | undefined {
    const { key, title, noun } = this.kind;
    const rows = this.kind
      .list(this.sessions.services.persistence.storage)
      .filter(({ slot }) => this.shows(slot))
      .map(
        (listed): MenuEntry => ({
          name: listed.title,
          description: progressOf(listed),
          choose: (modes) => modes.open(this.actionsFor(listed, listed.title)),
        }),
      );
    if (rows.length === 0) return undefined;
    const choose = (modes: ModeStack): void => modes.open(new Menu(title, entryChoices(rows)));
    return { key, name: title, description: counted(rows.length, noun), choose };
  }

  private actionsFor(listed: ListedFile, title: string): Menu {
    const { sessions, kind } = this;
    const text = [title, progressOf(listed)].filter(Boolean).join(": ");
    const open = (modes: ModeStack): void =>
      sessions.showOutcome(() => kind.open(sessions.services.persistence, listed), modes);
    const confirm = new Confirm({
      title: `Delete this ${kind.noun}?`,
      text: `${text}. This cannot be undone.`,
      keys: ["y", "Y"],
      onYes: (modes) => this.delete(listed, modes),
    });
    const choices = [
      { key: "r", label: [span(kind.openLabel)], choose: open },
      { key: "D", label: [span("Delete it")], choose: (modes: ModeStack) => modes.open(confirm) },
    ];
    return new Menu(kind.title, choices, { notes: () => [say(text)] });
  }

  /** Deletes a file, and shows what is left of the list. */
  private delete({ file }: ListedFile, modes: ModeStack): void {
    const fault = faultOf(() => this.sessions.services.persistence.storage.remove(file));
    if (fault) modes.open(faultPage(fault, "That cannot be deleted"));
    else this.entry()?.choose(modes);
  }
}
