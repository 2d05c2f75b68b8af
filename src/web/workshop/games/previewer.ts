import type { AnyFile, CheckOptions, Report } from "../../../kit/file-kind.ts";
import type { CheckSettings, Preview } from "../work/jobs.ts";

/** A project's file, and the name of its `FileKind`. */
export interface KnownFile extends AnyFile {
  readonly kind: string;
}

export interface ProjectReport extends Report {
  /** Set if the game can be played although there are errors, such as entries that were skipped. */
  readonly isPlayable?: boolean;
}

/** The half of a game's workshop support that runs in the worker, where there is no DOM. */
export interface Previewer<Content = unknown> {
  preview(content: Content, settings: CheckSettings): Preview;
  /** Which of this game's files can be played together. A game that leaves this and `check` out is one file. */
  parts?(files: readonly KnownFile[]): readonly KnownFile[];
  check?(parts: readonly KnownFile[], options: CheckOptions): ProjectReport;
  /**
   * What is still done for a file that can be read but has errors: its map is drawn, or it can be played as well.
   * An author needs the map most when the game cannot be won.
   */
  readonly despiteErrors?: "draw" | "play";
  /** For a game whose check is a long search: reads the files, so that they can be seen and played meanwhile. */
  beforeSearch?(parts: readonly KnownFile[]): Report;
}
