import { bundled } from "#bundled";
import { GAMES } from "../../games/catalogue.ts";
import type { LaunchOptions } from "../../runs/metadata.ts";
import { defaultSlot, gameOfSlot, nameOfSlot } from "../../runs/saves/slot-names.ts";
import type { Storage } from "../../runs/storage/storage.ts";
import { sourceNamed } from "../content/sources.ts";
import { forShell } from "../options.ts";

/** The shortest command that goes on with a slot's run, from any folder. */
export function commandToResume(storage: Storage, slot: string, launch: LaunchOptions | undefined): string {
  const game = gameOfSlot(slot);
  const name = nameOfSlot(slot);
  if (name) return `undercroft ${game} --slot ${name}`;
  if (slot === defaultSlot(game, { sources: {}, options: {} })) return `undercroft ${game}`;
  const definition = GAMES[game];
  const source = launch?.sources[definition.sourceFlag];
  // An imported save may name its content in a way that means nothing here.
  if (
    !definition.takesManySources &&
    typeof source === "string" &&
    source === sourceNamed(source, definition.bundledNames(bundled))
  ) {
    return `undercroft ${game} ${forShell(source)}`;
  }
  return `undercroft open ${forShell(storage.placeOf(`${slot}.save`))}`;
}
