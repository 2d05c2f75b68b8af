/** Something that a player must be told about a save or another stored file, as opposed to a fault in the program. */
export class StorageFault extends Error {
  constructor(
    /** The file, as the player would know it. */
    readonly place: string,
    /** What is wrong, as a clause with no full stop. */
    what: string,
    readonly suggestion: string,
  ) {
    super(what);
  }
}

/** No save or replay may be longer, in bytes. A winning dungeon run takes under a hundredth of this. */
export const LARGEST_STORED = 128 * 1024 * 1024;

/** Where a host keeps things. A name is `folder/file`. Any call may throw a `StorageFault`. */
export interface Storage {
  read(name: string): string | undefined;
  /** Stores all of the text, or else leaves what was there. */
  write(name: string, text: string): void;
  /** Replaces the end of an ASCII text, which is `ending`. It is quick, and on failure puts `ending` back. */
  amend(name: string, ending: string, text: string): void;
  rename(name: string, to: string): void;
  /** What is not there is removed without complaint. */
  remove(name: string): void;
  /** The names in a folder. */
  list(folder: string): string[];
  /** Keeps other programs off a name, and returns the way to let it go. Gives nothing if another has it. */
  claim(name: string): (() => void) | undefined;
  /** How to get a name that another program has claimed, as a clause, if there is more to say than to close it. */
  claimAdvice?(name: string): string | undefined;
  /** What to call a name when speaking to the player. */
  placeOf(name: string): string;
}

/** The fault that an operation met, if it met one. */
export function faultOf(operation: () => void): StorageFault | undefined {
  try {
    operation();
    return undefined;
  } catch (error) {
    if (error instanceof StorageFault) return error;
    throw error;
  }
}
