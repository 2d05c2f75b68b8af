// The page's IndexedDB database. Stamps are apart from texts, so that finding what has changed reads little.
// A stamp with no text records a removal.
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { Revision } from "./revision.ts";

const NAME = "undercroft";
/** The version of the whole layout, journal included. Version 1 kept everything in localStorage. */
export const LAYOUT_VERSION = 2;
/** A browser may never answer, as when a frozen tab holds the database. The page must start all the same. */
const LONGEST_WAIT_MS = 10_000;

interface Schema extends DBSchema {
  stamps: { key: string; value: { name: string; stamp: number } };
  texts: { key: string; value: string };
}

/** Its `text` is also undefined if it was not wanted. */
interface Listing extends Revision {
  readonly hasText: boolean;
}

type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, ["stamps", "texts"], Mode>;

/** A transaction that has begun to commit cannot be aborted, and needs nothing more of the page. */
function abort(transaction: Transaction<IDBTransactionMode>): void {
  try {
    transaction.abort();
  } catch {}
}

function withinLongestWait<T>(work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("IndexedDB did not answer")), LONGEST_WAIT_MS);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Every method rejects if IndexedDB is missing, refused, full or of a later version. */
export class Database {
  private connection: Promise<IDBPDatabase<Schema>> | undefined;
  private readonly transactions = new Set<Transaction<IDBTransactionMode>>();
  /** Settles once the page is no longer frozen in the browser's history. */
  private thawed: Promise<unknown> | undefined;

  /** `onClosed` is called if the browser ends the connection, as it does when the player clears the site's data. */
  constructor(private readonly onClosed: () => void) {
    // WebKit freezes a page that is left with its transactions open, and they hold up the next page for good.
    addEventListener("pagehide", ({ persisted }) => {
      if (!persisted) return;
      this.thawed = new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
      for (const transaction of this.transactions) abort(transaction);
    });
  }

  /** Lists every name, with the text of those that `isWanted` picks, all as of one moment. */
  read(isWanted: (name: string, stamp: number) => boolean): Promise<Listing[]> {
    const reading = this.transact("readonly", async (transaction) => {
      const texts = transaction.objectStore("texts");
      const [stamps, keys] = await Promise.all([transaction.objectStore("stamps").getAll(), texts.getAllKeys()]);
      const withText = new Set(keys);
      return Promise.all(
        stamps.map(async ({ name, stamp }) => {
          const hasText = withText.has(name);
          return { name, stamp, hasText, text: hasText && isWanted(name, stamp) ? await texts.get(name) : undefined };
        }),
      );
    });
    return withinLongestWait(reading);
  }

  readText(name: string): Promise<string | undefined> {
    return withinLongestWait(this.transact("readonly", (transaction) => transaction.objectStore("texts").get(name)));
  }

  /** Commits all of them or none. One that another tab has already replaced is passed over. */
  write(revisions: readonly Revision[]): Promise<void> {
    return this.transact("readwrite", async (transaction) => {
      const [stamps, texts] = [transaction.objectStore("stamps"), transaction.objectStore("texts")];
      const writeOne = async ({ name, stamp, text }: Revision): Promise<void> => {
        const stored = await stamps.get(name);
        if (stored && stored.stamp >= stamp) return;
        await (text === undefined ? texts.delete(name) : texts.put(text, name));
        await stamps.put({ name, stamp });
      };
      await Promise.all(revisions.map(writeOne));
    });
  }

  /** Unlike `write`, this adds nothing, so a browser allows it when the database is full. */
  deleteText(name: string): Promise<void> {
    return this.transact("readwrite", (transaction) => transaction.objectStore("texts").delete(name));
  }

  private async transact<Mode extends IDBTransactionMode, T>(
    mode: Mode,
    work: (transaction: Transaction<Mode>) => Promise<T>,
  ): Promise<T> {
    const connection = await this.connect();
    await this.thawed;
    const transaction: Transaction<Mode> = connection.transaction(["stamps", "texts"], mode, { durability: "strict" });
    this.transactions.add(transaction);
    try {
      const [result] = await Promise.all([work(transaction), transaction.done]);
      return result;
    } catch (error) {
      // A request that throws before it is sent does not abort the transaction by itself.
      abort(transaction);
      throw transaction.error ?? error;
    } finally {
      this.transactions.delete(transaction);
    }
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
    return openDB<Schema>(NAME, LAYOUT_VERSION, {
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
  }
}
