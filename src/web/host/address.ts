// The address bar and the browser's history. They follow the page, so that Back and Reload return to what was there.

const WORKSHOP = "workshop";

/** What an entry in the history holds, if this page wrote it. */
interface Visit {
  readonly slot?: string;
  /** The last save of a run whose ending is final. Its slot is empty, so the ending is kept only here. */
  readonly ending?: string;
  readonly isPlaytest?: boolean;
}

type Address =
  | { readonly to: "title" | "workshop" }
  | { readonly to: "run"; readonly slot: string; readonly ending: string | undefined }
  /** An address that was typed or followed, whose parameters may ask for anything. */
  | { readonly to: "link"; readonly parameters: URLSearchParams };

export function currentAddress(): Address {
  const parameters = new URLSearchParams(`${location.hash.slice(1)}&${location.search.slice(1)}`);
  const visit = history.state as Visit | null;
  if (parameters.has(WORKSHOP)) return { to: "workshop" };
  if (!visit) return { to: "link", parameters };
  return visit.slot ? { to: "run", slot: visit.slot, ending: visit.ending } : { to: "title" };
}

/** A frame may be forbidden to change its history, and an entry has a size limit. Play needs neither. */
function tryToRecord(change: () => void): void {
  try {
    change();
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
}

/** Takes the page's own parameters out of the query. The rest belongs to the site, and is left exactly as it is. */
export function removeFromQuery(names: readonly string[]): void {
  const isOwn = (part: string): boolean => [...names, WORKSHOP].some((name) => new URLSearchParams(part).has(name));
  const parts = location.search.slice(1).split("&");
  if (!parts.some(isOwn)) return;
  const link = new URL(location.href);
  link.search = parts.filter((part) => !isOwn(part)).join("&");
  tryToRecord(() => history.replaceState(history.state, "", link));
}

/** The page's address, with these parameters after the `#`. */
export function linkWith(parameters: string): string {
  return location.href.replace(/#.*/s, "") + (parameters && `#${parameters}`);
}

/**
 * Sets the address. Leaving the title adds a history entry, so that Back returns to it; any other move replaces one.
 */
function visit(parameters: string, state: Visit): void {
  const isStepIn = currentAddress().to === "title" && (parameters || state.slot);
  tryToRecord(() => history[isStepIn ? "pushState" : "replaceState"](state, "", linkWith(parameters)));
}

export function visitTitle(): void {
  visit("", {});
}

export function visitWorkshop(): void {
  visit(WORKSHOP, {});
}

/** `parameters` are those of a link that would start the same game for someone else. */
export function visitRun(slot: string, parameters: string): void {
  visit(parameters, { slot });
}

export function visitEnding(slot: string, ending: string): void {
  tryToRecord(() => history.replaceState({ slot, ending } satisfies Visit, ""));
}

/** Adds a history entry with the same address, so that Back returns to the present screen. */
export function pushHistoryEntry(isPlaytest: boolean): void {
  tryToRecord(() => history.pushState({ isPlaytest } satisfies Visit, ""));
}

/** Goes back from a playtest's entry, which would otherwise be a step that leads nowhere. Says whether it is doing so. */
export function leavePlaytestEntry(): boolean {
  const isThere = (history.state as Visit | null)?.isPlaytest === true;
  if (isThere) history.back();
  return isThere;
}
