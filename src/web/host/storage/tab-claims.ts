// Which tab may write to each slot. Of two tabs that play in one slot the later gets it, since the player may never
// find the earlier. A tab takes a slot by writing to it and not by opening it, so a question that is cancelled stops
// no game.
import { faultOf, StorageFault } from "../../../runs/storage/storage.ts";
import { PLACE, readItem, removeItem, watchOtherTabs, writeItem } from "./local-storage.ts";

/** What this tab hears about other tabs. Each callback gets the name of the slot. */
export interface TabEvents {
  /** Another tab has taken a slot that this tab was playing in. */
  taken(slot: string): void;
  /** Another tab was playing in a slot that this tab has taken, and has stopped. */
  yielded(slot: string): void;
}

interface TabMessage {
  readonly type: keyof TabEvents;
  readonly slot: string;
}

function ownerKey(slot: string): string {
  return `owner:${slot}`;
}

export class TabClaims {
  private readonly claims = new Set<{ readonly slot: string }>();
  private readonly owned = new Set<string>();
  private readonly tab = String(Math.random());

  private readonly channel = new BroadcastChannel("undercroft");

  constructor(private readonly events: TabEvents) {
    watchOtherTabs(() => {
      for (const slot of this.owned) if (this.isTaken(slot)) this.giveUp(slot);
    });
    this.channel.onmessage = ({ data: { type, slot } }: MessageEvent<TabMessage>): void => {
      if (!this.owned.has(slot)) return;
      if (type === "taken") this.giveUp(slot);
      else events.yielded(slot);
    };
  }

  /** Returns the way to let the slot go. */
  claim(slot: string): () => void {
    const claim = { slot };
    this.claims.add(claim);
    return () => {
      this.claims.delete(claim);
      if ([...this.claims].some((other) => other.slot === slot)) return;
      if (this.owned.delete(slot) && !this.isTaken(slot)) removeItem(ownerKey(slot));
    };
  }

  /** Takes the claimed slot that a name belongs to. Throws if another tab has taken it from this one. */
  beforeWriting(name: string): void {
    const { slot } = [...this.claims].find((claim) => name.startsWith(`${claim.slot}.`)) ?? {};
    if (slot === undefined) return;
    if (!this.owned.has(slot)) this.take(slot);
    else if (this.isTaken(slot)) throw new StorageFault(PLACE, "another tab has this game", "play on there");
  }

  private isTaken(slot: string): boolean {
    return (readItem(ownerKey(slot)) ?? this.tab) !== this.tab;
  }

  private take(slot: string): void {
    this.owned.add(slot);
    if (!faultOf(() => writeItem(ownerKey(slot), this.tab))) return;
    // With no room for the owner's key, a message has to do its job.
    removeItem(ownerKey(slot));
    this.tell({ type: "taken", slot });
  }

  private giveUp(slot: string): void {
    this.owned.delete(slot);
    this.tell({ type: "yielded", slot });
    this.events.taken(slot);
  }

  private tell(message: TabMessage): void {
    this.channel.postMessage(message);
  }
}
