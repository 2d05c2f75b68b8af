import type { RecorderDeps } from "./recorded-run.ts";
import type { Storage } from "./storage/storage.ts";

/** All that a host supplies so that runs can be kept. */
export interface Persistence extends RecorderDeps {
  readonly storage: Storage;
  /** With less than everything, the storage does not outlast the program. Bots play faster with nothing. */
  readonly keeps: "everything" | "the recording" | "nothing";
  /** Whether there is room for a replay of every finished run. */
  readonly keepsReplays: boolean;
  freshSeed(): string;
}
