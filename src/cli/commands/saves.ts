import { basename, relative, resolve } from "node:path";
import type { Command } from "commander";
import { listed, quoted } from "../../kit/english.ts";
import { oneLine } from "../../kit/text.ts";
import { fileSafe } from "../../runs/metadata.ts";
import { openImported } from "../../runs/open-save.ts";
import { openSession } from "../../runs/open-session.ts";
import { listAbandoned } from "../../runs/saves/abandoned.ts";
import { type Bookmark, listBookmarks } from "../../runs/saves/bookmarks.ts";
import { type Listed, listSaves } from "../../runs/saves/listing.ts";
import { gameOfSlot, namedSlot, SAVES } from "../../runs/saves/slot-names.ts";
import { bookmarkTitle, progressOf, savedTitle } from "../../ui/sessions/saved-runs.ts";
import { usageFailure } from "../failure.ts";
import { readStoredFile } from "../files.ts";
import { forShell, withExamples } from "../options.ts";
import { type SlotFlags, withSlotFlags } from "../play/flags.ts";
import { loaderOf } from "../play/loader.ts";
import { playSession } from "../play/play.ts";
import { commandToResume } from "../play/resume-command.ts";
import { persistenceFor } from "../play/storage.ts";

export function addSaves(program: Command): void {
  const saves = program
    .command("saves")
    .description("list the saved games, the abandoned runs and the named saves")
    .option("--delete <name>", "delete one of a story's named saves")
    .action((flags: { delete?: string }) => (flags.delete === undefined ? list() : deleteBookmark(flags.delete)));
  withExamples(saves, "undercroft saves", "undercroft saves --delete cellar");
  const open = program
    .command("open")
    .description("go on with a save file, such as one from the browser")
    .argument("<file>", "the save, which is copied and not changed");
  withExamples(
    withSlotFlags(open).action(openSave),
    "undercroft open dungeon.save",
    "undercroft open dungeon.save --slot lent",
  );
}

function printSave(title: string, save: Listed, lines: Readonly<Record<string, string>>): void {
  console.log(oneLine([title, progressOf(save)].filter(Boolean).join(": ")));
  for (const [label, text] of Object.entries(lines)) console.log(`  ${`${label}:`.padEnd(8)}${oneLine(text)}`);
}

function list(): void {
  const { storage } = persistenceFor("everything");
  const [saves, abandoned, bookmarks] = [listSaves(storage), listAbandoned(storage), listBookmarks(storage)];
  if (saves.length === 0) console.log("There are no saved games. Every game saves itself as you play.");
  for (const save of saves) {
    const { slot, metadata } = save;
    const command = commandToResume(storage, slot, metadata?.launch);
    printSave(savedTitle(save), save, { "Go on": command, File: storage.placeOf(`${slot}.save`) });
  }
  if (abandoned.length > 0) console.log("\nAbandoned runs, which can be brought back");
  for (const [index, run] of abandoned.entries()) {
    printSave(savedTitle(run), run, { Undo: `undercroft recover ${index + 1}` });
  }
  if (bookmarks.length > 0) console.log('\nNamed saves, for a story\'s "restore"');
  for (const bookmark of bookmarks) {
    printSave(bookmarkTitle(bookmark), bookmark, { Delete: `undercroft saves --delete ${forShell(idOf(bookmark))}` });
  }
}

/** What tells a named save from those of the same name in other slots and stories. */
function idOf({ file }: Bookmark): string {
  return basename(file, ".mark");
}

function deleteBookmark(typed: string): void {
  const { storage } = persistenceFor("everything");
  const found = listBookmarks(storage).filter((each) => idOf(each) === typed || each.name === fileSafe(typed));
  const [bookmark] = found;
  if (!bookmark) throw usageFailure(`there is no named save ${quoted(typed)}`, '"undercroft saves" lists them');
  if (found.length > 1) {
    const ids = found.map((each) => forShell(idOf(each)));
    throw usageFailure(`${found.length} saves are named ${quoted(typed)}`, `give ${listed(ids, "or")}`);
  }
  storage.remove(bookmark.file);
  console.log(oneLine(`Deleted: ${bookmarkTitle(bookmark)}.`));
}

function openSave(path: string, flags: SlotFlags): Promise<void> {
  const text = readStoredFile(path);
  return playSession(flags, (persistence) => {
    // A file that is already in the saves folder is opened in place, so that the run is not duplicated.
    const [, own] = /^([^/\\]+)\.save$/.exec(relative(persistence.storage.placeOf(SAVES), resolve(path))) ?? [];

    if (own === undefined || flags.slot !== undefined || persistence.keeps !== "everything") {
      return openImported(persistence, { name: path, text }, (game) => flags.slot && namedSlot(game, flags.slot));
    }
    const slot = `${SAVES}/${own}`;
    return openSession(persistence, { game: gameOfSlot(slot), slot }, loaderOf(gameOfSlot(slot)));
  });
}
