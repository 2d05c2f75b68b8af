// The page's IndexedDB database. Stamps are apart from texts, so that finding what has changed reads little.
// A stamp with no text records a removal.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Revision } from "./revision.ts";

const NAME = "undercroft";
/** The version of the whole layout, journal included. Version 1 kept everything in localStorage. */
export const LAYOUT_VERSION = 2;
/** Safari has been known never to answer a request to open a database. */
const LONGEST_WAIT_MS = 10_000;

interface Schema extends DBSchema {
  stamps: { key: string; value: { name: string; stamp: number } };
  texts: { key: string; value: string };
}

/** Its `text` is also undefined if it was not wanted. */
interface Listing extends Revision {
  readonly hasText: boolean;
}

/** Every method rejects if IndexedDB is missing, refused, full or of a later version. */
export class Database {
  private connection: Promise<IDBPDatabase<Schema>> | undefined;

  /** `onClosed` is called if the browser ends the connection, as it does when the player clears the site's data. */
  constructor(private readonly onClosed: () => void) {}

  /** Lists every name, with the text of those that `isWanted` picks, all as of one moment. */
  async read(isWanted: (name: string, stamp: number) => boolean): Promise<Listing[]> {
    const transaction = (await this.connect()).transaction(["stamps", "texts"]);
    const texts = transaction.objectStore("texts");
    const readAll = async (): Promise<Listing[]> => {
      const [stamps, keys] = await Promise.all([transaction.objectStore("stamps").getAll(), texts.getAllKeys()]);
      const withText = new Set(keys);
      return Promise.all(
        stamps.map(async ({ name, stamp }) => {
          const hasText = withText.has(name);
          return { name, stamp, hasText, text: hasText && isWanted(name, stamp) ? await texts.get(name) : undefined };
        }),
      );
    };
    const [found] = await Promise.all([readAll(), transaction.done]);
    return found;
  }

  async readText(name: string): Promise<string | undefined> {
    return (await this.connect()).get("texts", name);
  }

  /** Commits all of them or none. One that another tab has already replaced is passed over. */
  async write(revisions: readonly Revision[]): Promise<void> {
    const transaction = (await this.connect()).transaction(["stamps", "texts"], "readwrite", { durability: "strict" });
    const [stamps, texts] = [transaction.objectStore("stamps"), transaction.objectStore("texts")];
    const writeOne = async ({ name, stamp, text }: Revision): Promise<void> => {
      const stored = await stamps.get(name);
      if (stored && stored.stamp >= stamp) return;
      await (text === undefined ? texts.delete(name) : texts.put(text, name));
      await stamps.put({ name, stamp });
    };
    const written = Promise.all(revisions.map(writeOne));
    // A request that throws before it is sent does not abort the transaction by itself.
    written.catch(() => transaction.abort()).catch(() => {});
    await Promise.all([written, transaction.done]).catch((error) => Promise.reject(transaction.error ?? error));
  }

  /** Unlike `write`, this adds nothing, so a browser allows it when the database is full. */
  async deleteText(name: string): Promise<void> {
    await (await this.connect()).delete("texts", name);
  }

  private connect(): Promise<IDBPDatabase<Schema>> {
    this.connection ??= this.open().catch((error) => {
      this.connection = undefined;
      throw error;
    });
    return this.connection;
  }

  private async open(): Promise<IDBPDatabase<Schema>> {
    const closed = (): void => {
      this.connection = undefined;
      this.onClosed();
    };
    const opening = openDB<Schema>(NAME, LAYOUT_VERSION, {
      upgrade(database) {
        database.createObjectStore("stamps", { keyPath: "name" });
        database.createObjectStore("texts");
      },
      blocking(_current, _wanted, { target }) {
        (target as IDBDatabase).close();
        closed();
      },
      terminated: closed,
    });
    return new Promise((resolve, reject) => {
      opening.then(resolve, reject);
      setTimeout(() => reject(new Error("IndexedDB did not answer")), LONGEST_WAIT_MS);
    });
  }
}
