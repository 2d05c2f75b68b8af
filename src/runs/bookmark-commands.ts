// Answers a story's commands to save, restore, list and delete its bookmarks.
import { listed, quoted } from "../kit/english.ts";
import { type BookmarkRequest, type Refusal, refuse } from "../kit/game.ts";
import { type HostTextId, hostText } from "../kit/host-texts.ts";
import { type Message, say } from "../kit/message.ts";
import { fileSafe } from "./metadata.ts";
import type { Persistence } from "./persistence.ts";
import { RecordedRun } from "./recorded-run.ts";
import { BOOKMARK_NAMES, type Bookmark, bookmarksFor } from "./saves/bookmarks.ts";

import type { Slot } from "./saves/slot.ts";
import { LONGEST_NAME } from "./saves/slot-names.ts";
import { faultOf, StorageFault } from "./storage/storage.ts";

/** What to say, or else the run to go on with. */
type BookmarkOutcome = Refusal | { readonly messages: Message[] } | { readonly restored: RecordedRun };

export class BookmarkCommands {
  constructor(
    private readonly persistence: Persistence,
    private readonly slot: Slot,
    private readonly recorded: RecordedRun,
  ) {}

  /** The commands that restore each bookmark, as a phrase. It is empty if there are none. */
  restoreCommands(): string {
    let names: string[] = [];
    faultOf(() => {
      names = this.find().map(({ name }) => name);
    });
    return listed(
      names.sort().map((name) => this.restoreCommand(name)),
      this.word("or"),
    );
  }

  answer(request: BookmarkRequest): BookmarkOutcome {
    try {
      return this.carryOut(request);
    } catch (error) {
      if (!(error instanceof StorageFault)) throw error;
      return refuse(`I could not ${request.action} that: ${error.message} (${error.place}); ${error.suggestion}.`);
    }
  }

  private text(id: HostTextId, values?: Parameters<typeof hostText>[2]): string {
    return hostText(this.recorded.run.game, id, values);
  }

  private word(english: string): string {
    return this.recorded.run.game.translation?.word(english) ?? english;
  }

  private restoreCommand(name: string): string {
    const words = name === BOOKMARK_NAMES.unnamed ? ["restore"] : ["restore", name];
    return `"${words.map((word) => this.word(word)).join(" ")}"`;
  }

  private carryOut({ action, name: typed }: BookmarkRequest): BookmarkOutcome {
    if (action === "list") return { messages: this.list() };
    const name = typed === "" ? BOOKMARK_NAMES.unnamed : fileSafe(fileSafe(typed).slice(0, LONGEST_NAME));
    if (name === "") return refuse(this.text("save_bad_name", { name: quoted(typed) }));
    const [bookmark] = this.find(name);
    if (action === "save") return this.save(typed, name, bookmark);
    if (!bookmark) {
      const others = this.restoreCommands();
      const suggestion = action === "restore" ? this.text("saves_try", { commands: others }) : this.text("saves_see");
      const values = { name: quoted(name), advice: others ? suggestion : this.text("saves_how") };
      return refuse(this.text(name === BOOKMARK_NAMES.unnamed ? "saves_none" : "saves_not_named", values));
    }
    if (action === "delete") return this.delete(bookmark);
    return { restored: RecordedRun.resumeFile(this.persistence.storage, bookmark.file, this.persistence) };
  }

  private find(name?: string): Bookmark[] {
    return bookmarksFor(this.persistence.storage, this.slot.name, this.recorded.metadata(), name);
  }

  private list(): Message[] {
    const rows = this.find().map(({ name, metadata }) =>
      say(`  ${this.restoreCommand(name)}: ${metadata?.summary.words ?? "it cannot be read"}`),
    );
    if (rows.length === 0) return [say(this.text("saves_none", { advice: this.text("saves_how") }))];
    return [say(this.text("saves_heading")), ...rows, say(this.text("saves_how_to_delete"), "quiet")];
  }

  private save(typed: string, name: string, replaced: Bookmark | undefined): BookmarkOutcome {
    if (name === BOOKMARK_NAMES.atTheEnd) {
      return refuse(this.text("save_reserved_name", { name: quoted(this.word(name)) }));
    }
    // Only the start of a long name is stored, so two long names could otherwise be one save.
    if (replaced && fileSafe(typed).length > LONGEST_NAME) {
      return refuse(this.text("save_long_name", { count: LONGEST_NAME }));
    }
    this.slot.writeBookmark(name, this.recorded.snapshot());
    const id = this.persistence.keeps === "everything" ? "saved" : "saved_for_now";
    return { messages: [say(this.text(id, { command: this.restoreCommand(name) }), "good")] };
  }

  private delete({ file, name }: Bookmark): BookmarkOutcome {
    this.persistence.storage.remove(file);
    const id = name === BOOKMARK_NAMES.unnamed ? "save_deleted_unnamed" : "save_deleted";
    return { messages: [say(this.text(id, { name: quoted(name) }))] };
  }
}
