// The package's entry. `api.ts` says what each of these does.
import { bundled } from "#bundled";
import { READERS } from "../games/readers.ts";
import { GAME_NAMES, type GameName } from "../kit/game.ts";
import { checkedOptions, unknownChoice } from "../kit/library-options.ts";
import { messageText } from "../kit/message.ts";
import { RecordedRun } from "../runs/recorded-run.ts";
import { Run } from "../runs/run.ts";
import { readSave } from "../runs/saves/save-file.ts";
import { LONGEST_SEED, seedFrom, seedOfChance } from "../runs/seeds.ts";
import type * as api from "./api.ts";
import { Handle, RECORDER_DEPS } from "./handle.ts";

export const start = ((name: GameName, given: unknown = {}): Handle => {
  if (!GAME_NAMES.includes(name)) throw unknownChoice("game", String(name), GAME_NAMES);
  const options = checkedOptions(given, { ...READERS[name].optionTypes, seed: "seed" });
  const seed = seedFrom(String(options.seed ?? seedOfChance(Math.random())));
  if (seed === undefined) throw new Error(`a seed may have at most ${LONGEST_SEED} characters`);
  const { launch, game } = READERS[name].fromLibraryOptions(bundled, options, seed);
  const run = new Run(game, seed);
  const reopen = (): RecordedRun => RecordedRun.begin(game, seed, launch, RECORDER_DEPS);
  return new Handle(run, run.opening.messages.map(messageText), { reopen, sent: undefined });
}) as unknown as typeof api.start;

export const load = ((text: string): Handle => {
  if (typeof text !== "string") throw new TypeError('a save is a string; read its file with the encoding "utf8"');
  const { save, damage } = readSave(text, "the save");
  if (damage) throw damage;
  const reopen = (): RecordedRun => RecordedRun.resume(save, "the save", RECORDER_DEPS);
  const { run, recent } = RecordedRun.resumeImported(save, "the save", RECORDER_DEPS);
  return new Handle(run, recent.at(-1)?.messages.map(messageText) ?? [], { reopen, sent: undefined });
}) as unknown as typeof api.load;
