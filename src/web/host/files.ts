// Files in and out of the page.

import { decodeCharacters } from "../../kit/text-file.ts";
import type { GameSession } from "../../runs/game-session.ts";
import { fileSafe } from "../../runs/metadata.ts";
import { writeReplay } from "../../runs/replays/replay-file.ts";
import { writeSave } from "../../runs/saves/save-file.ts";
import { LARGEST_STORED, StorageFault } from "../../runs/storage/storage.ts";
import { GAME_UIS } from "../../ui/catalogue.ts";

/** How long a download's URL is kept, which is long enough for any browser to have begun it. */
const KEPT_MS = 60_000;

export function download(name: string, data: string | Uint8Array<ArrayBuffer>): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}

/** Only a game that has `account` may be asked for that form: the finished run as plain text. */
export function downloadRun(session: GameSession, form: "save" | "replay" | "account"): void {
  const { game, view, run, recent } = session;
  const save = session.snapshot();
  if (!save) return;
  const name = fileSafe(
    `${GAME_UIS[game.name].namesDownloadsByTitle ? save.metadata.summary.title : game.name} turn ${run.turn}`,
  );
  const said = recent.flatMap(({ messages }) => messages);
  if (form === "account") download(`${name}.txt`, game.account!(view, said));
  else download(`${name}.${form}`, form === "save" ? writeSave(save).text : writeReplay(save));
}

/** Opens the browser's file picker, and calls `use` if anything is chosen. */
export function askForFiles(use: (files: File[]) => void, { multiple = false } = {}): void {
  const input = document.createElement("input");
  input.type = "file";
  input.multiple = multiple;
  input.addEventListener("change", () => input.files?.length && use([...input.files]));
  input.click();
}

export function askForFile(use: (file: File) => void): void {
  askForFiles(([file]) => use(file!));
}

export async function bytesOf(file: File, limit: number): Promise<Uint8Array> {
  const { name, size } = file;
  if (size > limit) {
    throw new StorageFault(
      name,
      `the file is over the limit of ${limit >> 20} MB`,
      "check that it is the one you meant",
    );
  }
  const buffer = await file.arrayBuffer().catch(() => {
    throw new StorageFault(name, "it cannot be read", "choose a file, not a folder");
  });
  return new Uint8Array(buffer);
}

export async function storedTextOf(file: File): Promise<string> {
  return decodeCharacters(await bytesOf(file, LARGEST_STORED));
}
