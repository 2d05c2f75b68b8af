// The address bar and the browser's history. They follow the page, so that Back and Reload return to what was there.

const WORKSHOP = "workshop";

/** What an entry in the history holds, if this page wrote it. */
interface Visit {
  readonly slot?: string;
}

type Address =
  | { readonly to: "title" | "workshop" }
  | { readonly to: "run"; readonly slot: string }
  /** An address that was typed or followed, whose parameters may ask for anything. */
  | { readonly to: "link"; readonly parameters: URLSearchParams };

export function currentAddress(): Address {
  const parameters = new URLSearchParams(`${location.hash.slice(1)}&${location.search.slice(1)}`);
  const visit = history.state as Visit | null;
  if (parameters.has(WORKSHOP)) return { to: "workshop" };
  if (!visit) return { to: "link", parameters };
  return visit.slot ? { to: "run", slot: visit.slot } : { to: "title" };
}

/**
 * Sets the address. Leaving the title adds a history entry, so that Back returns to it; any other move replaces one.
 */
function visit(parameters: string, state: Visit): void {
  const isStepIn = currentAddress().to === "title" && (parameters || state.slot);
  const link = location.href.replace(/[?#].*/s, "") + (parameters && `#${parameters}`);
  history[isStepIn ? "pushState" : "replaceState"](state, "", link);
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

/** Adds a history entry with the same address, so that Back returns to the present screen. */
export function pushHistoryEntry(): void {
  history.pushState({}, "");
}
