/** Which tips this player has had. The host keeps it between runs. */
export interface TipMemory {
  has(id: string): boolean;
  add(id: string): void;
}

const TIPS_FORMAT = "tips/1";

/** The worst that can come of a text that is missing, damaged or cannot be written is a tip shown twice. */
export function tipMemory(read: () => string, write: (text: string) => void): TipMemory {
  const seen = new Set<string>();
  // Another tab or terminal may have shown tips since the last reading.
  const takeStored = (): void => {
    try {
      for (const id of (JSON.parse(read()) as { seen: unknown[] }).seen) seen.add(String(id));
    } catch {}
  };
  takeStored();
  return {
    has: (id) => seen.has(id),
    add(id) {
      takeStored();
      seen.add(id);
      try {
        write(`${JSON.stringify({ format: TIPS_FORMAT, seen: [...seen] })}\n`);
      } catch {}
    },
  };
}
