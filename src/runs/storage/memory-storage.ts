import type { Storage } from "./storage.ts";

/** Storage that lasts as long as the program does, for play that is to leave nothing behind. */
export class MemoryStorage implements Storage {
  readonly texts = new Map<string, string>();
  private readonly claimed = new Set<string>();

  read(name: string): string | undefined {
    return this.texts.get(name);
  }

  write(name: string, text: string): void {
    this.texts.set(name, text);
  }

  amend(name: string, ending: string, text: string): void {
    this.write(name, this.texts.get(name)!.slice(0, -ending.length) + text);
  }

  rename(name: string, to: string): void {
    this.texts.set(to, this.texts.get(name)!);
    this.texts.delete(name);
  }

  remove(name: string): void {
    this.texts.delete(name);
  }

  list(folder: string): string[] {
    return [...this.texts.keys()].filter((name) => name.startsWith(`${folder}/`));
  }

  claim(name: string): (() => void) | undefined {
    if (this.claimed.has(name)) return undefined;
    this.claimed.add(name);
    return () => void this.claimed.delete(name);
  }

  placeOf(name: string): string {
    return name;
  }
}
