import { relative, resolve } from "node:path";
import type { Command } from "commander";
import { oneLine } from "../../kit/text.ts";
import { listSaves } from "../../runs/saves/listing.ts";
import { gameOfSlot, namedSlot, SAVES } from "../../runs/saves/slot-names.ts";
import { seatImported, takeSeat } from "../../runs/seating.ts";
import { savedTitle } from "../../ui/lobby/front-menus.ts";
import { SUPPLIERS } from "../content/suppliers.ts";
import { readStoredFile } from "../files.ts";
import { withExamples } from "../options.ts";
import { playSeated, type SeatFlags, withSeatFlags } from "../play/play.ts";
import { commandToResume } from "../play/resuming.ts";
import { shelfThatKeeps } from "../play/storage.ts";

export function addSaves(program: Command): void {
  const saves = program.command("saves").description("list the saved games, and where their files are").action(list);
  withExamples(saves, "undercroft saves");
  const open = program
    .command("open")
    .description("go on with a save file, such as one from the browser")
    .argument("<file>", "the save, which is copied and not changed");
  withExamples(
    withSeatFlags(open).action(openSave),
    "undercroft open dungeon.save",
    "undercroft open dungeon.save --slot lent",
  );
}

function list(): void {
  const { storage } = shelfThatKeeps("everything");
  const saves = listSaves(storage);
  if (saves.length === 0) console.log("There are no saved games. Every game saves itself as you play.");
  for (const listed of saves) {
    const { slot, about } = listed;
    console.log(
      oneLine(`${savedTitle(listed)}${about ? `: ${about.standing.words} (${about.playedAt.slice(0, 10)})` : ""}`),
    );
    console.log(`  Go on:  ${oneLine(commandToResume(storage, slot, about?.wishes))}`);
    console.log(`  File:   ${oneLine(storage.placeOf(`${slot}.save`))}`);
  }
}

function openSave(path: string, flags: SeatFlags): Promise<void> {
  return playSeated(flags, (shelf) => {
    // One of our own is opened where it lies, so that there are not two of it.
    const [, own] = /^([^/\\]+)\.save$/.exec(relative(shelf.storage.placeOf(SAVES), resolve(path))) ?? [];
    const text = readStoredFile(path);
    if (own === undefined || flags.slot !== undefined || shelf.keeps !== "everything") {
      return seatImported(shelf, { name: path, text }, (game) => flags.slot && namedSlot(game, flags.slot));
    }
    const slot = `${SAVES}/${own}`;
    return takeSeat(shelf, { game: gameOfSlot(slot), slot }, SUPPLIERS[gameOfSlot(slot)]);
  });
}
