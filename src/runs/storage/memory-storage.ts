import type { Storage } from "./storage.ts";

/** Storage that lasts as long as the program does, for play that is to leave nothing behind. */
export class MemoryStorage implements Storage {
  readonly texts = new Map<string, string>();
  /** The text last amended, in two parts. Cutting the end off the whole would copy a long save at every command. */
  private amended: Readonly<Record<"whole" | "head" | "tail", string>> | undefined;
  private readonly claimed = new Set<string>();

  read(name: string): string | undefined {
    return this.texts.get(name);
  }

  write(name: string, text: string): void {
    this.texts.set(name, text);
  }

  amend(name: string, ending: string, text: string): void {
    const whole = this.texts.get(name)!;
    const { head, tail } = this.amended?.whole === whole ? this.amended : { head: "", tail: whole };
    const kept = head + tail.slice(0, -ending.length);
    this.amended = { whole: kept + text, head: kept, tail: text };
    this.write(name, this.amended.whole);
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
