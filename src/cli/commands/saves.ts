import { relative, resolve } from "node:path";
import type { Command } from "commander";
import { oneLine } from "../../kit/text.ts";
import { openImported, openSession } from "../../runs/open-session.ts";
import { listSaves } from "../../runs/saves/listing.ts";
import { gameOfSlot, namedSlot, SAVES } from "../../runs/saves/slot-names.ts";
import { savedTitle } from "../../ui/sessions/saved-runs.ts";
import { readStoredFile } from "../files.ts";
import { withExamples } from "../options.ts";
import { type SlotFlags, withSlotFlags } from "../play/flags.ts";
import { loaderOf } from "../play/loader.ts";
import { playSession } from "../play/play.ts";
import { commandToResume } from "../play/resume-command.ts";
import { persistenceFor } from "../play/storage.ts";

export function addSaves(program: Command): void {
  const saves = program.command("saves").description("list the saved games, and where their files are").action(list);
  withExamples(saves, "undercroft saves");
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

function list(): void {
  const { storage } = persistenceFor("everything");
  const saves = listSaves(storage);
  if (saves.length === 0) console.log("There are no saved games. Every game saves itself as you play.");
  for (const listed of saves) {
    const { slot, metadata } = listed;
    console.log(
      oneLine(
        `${savedTitle(listed)}${metadata ? `: ${metadata.summary.words} (${metadata.playedAt.slice(0, 10)})` : ""}`,
      ),
    );
    console.log(`  Go on:  ${oneLine(commandToResume(storage, slot, metadata?.launch))}`);
    console.log(`  File:   ${oneLine(storage.placeOf(`${slot}.save`))}`);
  }
}

function openSave(path: string, flags: SlotFlags): Promise<void> {
  return playSession(flags, (persistence) => {
    // A file that is already in the saves folder is opened in place, so that the run is not duplicated.
    const [, own] = /^([^/\\]+)\.save$/.exec(relative(persistence.storage.placeOf(SAVES), resolve(path))) ?? [];
    const text = readStoredFile(path);
    if (own === undefined || flags.slot !== undefined || persistence.keeps !== "everything") {
      return openImported(persistence, { name: path, text }, (game) => flags.slot && namedSlot(game, flags.slot));
    }
    const slot = `${SAVES}/${own}`;
    return openSession(persistence, { game: gameOfSlot(slot), slot }, loaderOf(gameOfSlot(slot)));
  });
}
