// The address bar and the browser's history. They follow the page, so that Back and Reload return to what was there.

const WORKSHOP = "workshop";

/** What an entry in the history holds, if this page wrote it. */
interface Visit {
  readonly slot?: string;
}

type Address =
  | { readonly to: "title" | "workshop" }
  | { readonly to: "run"; readonly slot: string }
  /** One that was typed or followed, and may ask for anything. */
  | { readonly to: "link"; readonly words: URLSearchParams };

export function currentAddress(): Address {
  const words = new URLSearchParams(`${location.hash.slice(1)}&${location.search.slice(1)}`);
  const visit = history.state as Visit | null;
  if (words.has(WORKSHOP)) return { to: "workshop" };
  if (!visit) return { to: "link", words };
  return visit.slot ? { to: "run", slot: visit.slot } : { to: "title" };
}

/** Going from the title into something is a step that Back can undo. */
function visit(words: string, state: Visit): void {
  const isStepIn = currentAddress().to === "title" && (words || state.slot);
  const link = location.href.replace(/[?#].*/s, "") + (words && `#${words}`);
  history[isStepIn ? "pushState" : "replaceState"](state, "", link);
}

export function visitTitle(): void {
  visit("", {});
}

export function visitWorkshop(): void {
  visit(WORKSHOP, {});
}

/** `words` are those of a link that would start the same game for someone else. */
export function visitRun(slot: string, words: string): void {
  visit(words, { slot });
}

/** Adds a step that keeps the address, so that Back returns from it. */
export function pushHistoryEntry(): void {
  history.pushState({}, "");
}
