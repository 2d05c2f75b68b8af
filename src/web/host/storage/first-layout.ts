// Version 1 of the layout, in which each save and record is a key of localStorage.
//
// They are read where they are, and move one at a time as they are written again. Other people's exported pages may
// share this storage and know only version 1, so moving everything would take their saves from them.
import { sum } from "../../../kit/numbers.ts";
import { RECORDS } from "../../../runs/records.ts";
import { SAVES } from "../../../runs/saves/slot-names.ts";
import { keysStartingWith, readItem, removeItem } from "./local-storage.ts";
import { tailName, withTail } from "./tails.ts";
import type { TextStore } from "./text-store.ts";

/** In characters: a fifth of localStorage. Past this everything is moved, to leave the journal room. */
const MOST_LEFT_IN_PLACE = 1_000_000;

export class FirstLayout {
  private names = new Set<string>();

  async open(store: TextStore): Promise<void> {
    this.names = new Set([SAVES, RECORDS].flatMap((folder) => keysStartingWith(`${folder}/`)));
    this.dropSuperseded(store);
    const texts = this.list().map((name) => [name, this.read(name)!] as const);
    if (sum(texts.map(([, text]) => text.length)) <= MOST_LEFT_IN_PLACE) return;
    await store.copyIn(texts);
    this.dropSuperseded(store);
  }

  list(): string[] {
    return [...this.names].filter((name) => readItem(name) !== undefined);
  }

  read(name: string): string | undefined {
    return this.names.has(name) ? withTail(readItem(name), readItem(tailName(name))) : undefined;
  }

  remove(name: string): void {
    if (!this.names.delete(name)) return;
    removeItem(name);
    removeItem(tailName(name));
  }

  /**
   * Deletes each text that the store has a copy of, which also finishes a move that was interrupted. One that differs
   * from the store's was written by an older page since, and is left to that page.
   */
  private dropSuperseded(store: TextStore): void {
    for (const name of this.list().filter((each) => store.has(each))) {
      if (store.get(name) === this.read(name)) this.remove(name);
      else this.names.delete(name);
    }
  }
}
