// Answers a story's commands to save, restore, list and delete its bookmarks.
import { listed, quoted } from "../kit/english.ts";
import { type BookmarkRequest, type Refusal, refuse } from "../kit/game.ts";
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

const NONE_YET = '"save" keeps a moment to come back to.';

function restoreCommand(name: string): string {
  return name === BOOKMARK_NAMES.unnamed ? '"restore"' : `"restore ${name}"`;
}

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
    return listed(names.sort().map(restoreCommand), "or");
  }

  answer(request: BookmarkRequest): BookmarkOutcome {
    try {
      return this.carryOut(request);
    } catch (error) {
      if (!(error instanceof StorageFault)) throw error;
      return refuse(`I could not ${request.action} that: ${error.message} (${error.place}); ${error.suggestion}.`);
    }
  }

  private carryOut({ action, name: typed }: BookmarkRequest): BookmarkOutcome {
    if (action === "list") return { messages: this.list() };
    const name = typed === "" ? BOOKMARK_NAMES.unnamed : fileSafe(fileSafe(typed).slice(0, LONGEST_NAME));
    if (name === "") return refuse(`${quoted(typed)} cannot be the name of a save. Use letters or digits.`);
    const [bookmark] = this.find(name);
    if (action === "save") return this.save(typed, name, bookmark);
    if (!bookmark) {
      const others = this.restoreCommands();
      const suggestion = action === "restore" ? `Try ${others}.` : '"saves" lists what has been.';
      const which = name === BOOKMARK_NAMES.unnamed ? "" : ` as ${quoted(name)}`;
      return refuse(`Nothing has been saved${which}. ${others ? suggestion : NONE_YET}`);
    }
    if (action === "delete") return this.delete(bookmark);
    return { restored: RecordedRun.resumeFile(this.persistence.storage, bookmark.file, this.persistence) };
  }

  private find(name?: string): Bookmark[] {
    return bookmarksFor(this.persistence.storage, this.slot.name, this.recorded.metadata(), name);
  }

  private list(): Message[] {
    const rows = this.find().map(({ name, metadata }) =>
      say(`  ${restoreCommand(name)}: ${metadata?.summary.words ?? "it cannot be read"}`),
    );
    if (rows.length === 0) return [say(`Nothing has been saved. ${NONE_YET}`)];
    return [say("Your saves, the latest first:"), ...rows, say('"delete save NAME" deletes one.', "quiet")];
  }

  private save(typed: string, name: string, replaced: Bookmark | undefined): BookmarkOutcome {
    if (name === BOOKMARK_NAMES.atTheEnd) {
      return refuse(`${quoted(name)} is the name under which the story keeps its own ending. Choose another.`);
    }
    // Only the start of a long name is stored, so two long names could otherwise be one save.
    if (replaced && fileSafe(typed).length > LONGEST_NAME) {
      return refuse(`Only the first ${LONGEST_NAME} characters of a name count, and a save has those. Use fewer.`);
    }
    this.slot.writeBookmark(name, this.recorded.snapshot());
    const until = this.persistence.keeps === "everything" ? "" : ", until this game is closed";
    return { messages: [say(`Saved. ${restoreCommand(name)} comes back here${until}.`, "good")] };
  }

  private delete({ file, name }: Bookmark): BookmarkOutcome {
    this.persistence.storage.remove(file);
    return {
      messages: [say(`Deleted the ${name === BOOKMARK_NAMES.unnamed ? "unnamed save" : `save ${quoted(name)}`}.`)],
    };
  }
}
