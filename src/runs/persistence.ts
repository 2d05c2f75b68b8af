import type { RecorderDeps } from "./recorded-run.ts";
import type { Storage } from "./storage/storage.ts";

/** All that a host supplies so that runs can be kept. */
export interface Persistence extends RecorderDeps {
  readonly storage: Storage;
  /** Only "everything" saves runs. "the recording" keeps frames in memory, and "nothing" lets bots play faster. */
  readonly keeps: "everything" | "the recording" | "nothing";
  freshSeed(): string;
}
