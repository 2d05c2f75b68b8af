import type { Effects } from "./logic.ts";
import type { Story } from "./model.ts";

/**
 * Each cycle of rooms whose `go` effects would send the player on for ever, with its first room repeated at the end.
 * A room's `first` runs only once, so only `again` effects can form one.
 */
export function endlessChains({ rooms }: Story): string[][] {
  const cycles: string[][] = [];
  const followed = new Set<string>();
  for (const start of rooms.keys()) {
    const chain: string[] = [];
    let room: string | undefined = start;
    for (; room !== undefined && !followed.has(room); room = certainGo(rooms.get(room)?.again ?? [])) {
      followed.add(room);
      chain.push(room);
    }
    if (room !== undefined && chain.includes(room)) cycles.push([...chain.slice(chain.indexOf(room)), room]);
  }
  return cycles;
}

function certainGo(effects: Effects): string | undefined {
  for (const effect of effects) if (effect.kind === "go") return effect.id;
  return undefined;
}
