// Looking into a page's storage, and making parts of it fail. The scripts here run in the page.
import { expect } from "vitest";

/** Every key of localStorage, and every row of the database. */
export const dumpStorage = (page) =>
  page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await result(indexedDB.open("undercroft"));
    const transaction = database.transaction(["stamps", "texts"]);
    const store = transaction.objectStore("texts");
    const requests = [transaction.objectStore("stamps").getAll(), store.getAllKeys(), store.getAll()];
    const [stamps, names, texts] = await Promise.all(requests.map(result));
    database.close();
    return {
      localStorage: { ...localStorage },
      stamps,
      texts: Object.fromEntries(names.map((name, at) => [name, texts[at]])),
    };
  });

/** Puts what `dumpStorage` gave into a page's storage, and reloads. */
export async function restoreStorage(page, dump) {
  await page.evaluate(async ({ localStorage: items, stamps = [], texts = {} }) => {
    Object.assign(localStorage, items);
    if (stamps.length === 0) return;
    const opening = indexedDB.open("undercroft");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const transaction = opening.result.transaction(["stamps", "texts"], "readwrite");
    for (const row of stamps) transaction.objectStore("stamps").put(row);
    for (const [name, text] of Object.entries(texts)) transaction.objectStore("texts").put(text, name);
    await new Promise((resolve) => transaction.addEventListener("complete", resolve));
  }, dump);
  await page.reload();
}

export const localKeys = (page, start) =>
  page.evaluate((prefix) => Object.keys(localStorage).filter((key) => key.startsWith(prefix)), `undercroft:${start}`);

export const journalEmptied = (page) => expect.poll(() => localKeys(page, "journal:")).toEqual([]);

export const noDatabase = () => Object.defineProperty(window, "indexedDB", { value: undefined });

export const noStorage = () => {
  for (const name of ["localStorage", "indexedDB"]) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  }
};

/** While `window.isFull` is set, the database takes no text. */
export const fillableDatabase = () => {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...args) {
    if (window.isFull) throw new DOMException("full", "QuotaExceededError");
    return put.apply(this, args);
  };
};

export const fillLocalStorage = () => {
  for (let size = 1 << 22, count = 0; size >= 1; count++) {
    try {
      localStorage.setItem(`filler ${count}`, "x".repeat(size));
    } catch {
      size >>= 1;
    }
  }
};

export const emptyFiller = () => {
  for (const key of Object.keys(localStorage)) if (key.startsWith("filler")) localStorage.removeItem(key);
};

/** A second tab in the same browser. */
export async function secondTab(page, address = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(address);
  await tab.locator("main").waitFor();
  return tab;
}
