/** Which tips this player has had. The host keeps it between runs. */
export interface TipMemory {
  has(id: string): boolean;
  add(id: string): void;
}

const TIPS_FORMAT = "tips/1";

/** The worst that can come of a text that is missing, damaged or cannot be written is a tip shown twice. */
export function tipMemory(read: () => string, write: (text: string) => void): TipMemory {
  const seen = new Set<string>();
  try {
    for (const id of (JSON.parse(read()) as { seen: unknown[] }).seen) seen.add(String(id));
  } catch {}
  return {
    has: (id) => seen.has(id),
    add(id) {
      seen.add(id);
      try {
        write(`${JSON.stringify({ format: TIPS_FORMAT, seen: [...seen] })}\n`);
      } catch {}
    },
  };
}
