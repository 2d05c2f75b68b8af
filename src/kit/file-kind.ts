import type { Game } from "./game.ts";
import type { Problem } from "./problems.ts";
import type { TextFile } from "./text-file.ts";

/** A file of unknown kind, as bytes and as the text that they decode to. */
export interface AnyFile extends TextFile {
  readonly bytes: Uint8Array;
}

export interface Report {
  readonly problems: readonly Problem[];
  /** The kind's own fields in `check --json`. Scripts rely on every name. */
  readonly facts?: Readonly<Record<string, unknown>>;
  /** The same findings as sentences. */
  readonly summary?: readonly string[];
  /** The chief of them in a few words, for a row of a table. */
  readonly brief?: string;
  /** Makes the game that the file describes. Call it only if there is no error. */
  readonly game?: () => Game<unknown, unknown, unknown>;
}

export interface CheckOptions {
  readonly strict: boolean;
  /** How many times longer than usual a search may go on. 1, if left out. */
  readonly effort?: number | undefined;
  /** A long search calls this now and then, with a few words on how far it has got. */
  readonly progress: (text: string) => void;
}

/** One kind of file that `check` knows. */
export interface FileKind {
  readonly name: string;
  /** Set if the kind has its own meaning for `strict`. Otherwise warnings simply become errors. */
  readonly ownStrictness?: boolean;
  /** Whether a file seems to be of this kind. It must be quick, and should hold for a damaged file too. */
  recognises(file: AnyFile): boolean;
  /**
   * For a file that it recognises: whether the sign could not be chance, such as a note under a board that starts with
   * "Rooms:". A kind that is certain goes before one that is not. Left out, it always is.
   */
  isCertain?(file: AnyFile): boolean;
  check(file: AnyFile, options: CheckOptions): Report;
}

/** The word in a YAML or JSON file's "format" field, in lower case: "story" for `format: story/1`. */
export function declaredFormat(text: string): string | undefined {
  return /^(?:[^#\n]{0,200}[\s{,])?["']?format["']? ?:[ \t]*["']?(story|pack|settings)\b/im
    .exec(text)?.[1]
    ?.toLowerCase();
}
