// The jobs that the page sends to a worker, and the replies. All are plain data, so that they can be posted.
import type { Show } from "../../../games/dungeon/map-report.ts";
import type { GameName } from "../../../kit/game.ts";
import type { Problem } from "../../../kit/problems.ts";
import type { EmbeddedGame } from "../../../runs/embedded-game.ts";
import type { Trial, TrialResults } from "../../../runs/simulation/trial.ts";
import type { KnownId } from "../editor/project-ids.ts";
import type { Project } from "../project.ts";

/** How a file is to be judged, and which of its maps is to be drawn. */
export interface CheckSettings {
  readonly strict: boolean;
  readonly seed: string;
  readonly depth: number;
  readonly show: Show;
}

/** What the worker found for a file's map. Each game extends it with what its own components draw. */
export interface Preview {
  readonly game: GameName;
}

export interface CheckJob {
  readonly project: Project;
  readonly checkSettings: CheckSettings;
}

export interface DeadEnd {
  readonly commands: readonly string[];
  readonly why: string;
  readonly seed?: string | number;
}

/** The results of a check. Each update holds all that is known so far. */
export interface Findings {
  /** Of the project as a whole, and of each file by its name. */
  readonly kind: string;
  readonly kinds: ReadonlyMap<string, string>;
  readonly ids?: readonly KnownId[];
  /** Each has its `file`. */
  readonly problems: readonly Problem[];
  readonly summary: readonly string[];
  readonly solution?: readonly string[] | undefined;
  readonly deadEnds?: readonly DeadEnd[] | undefined;
  /** The seed on which those commands work, in a story with chance. */
  readonly seed?: string | undefined;
  readonly preview?: Preview | undefined;
  /** Set if the file can be played. A story that cannot be won still can be. */
  readonly embedded?: EmbeddedGame | undefined;
}

export interface CheckUpdate {
  readonly findings?: Findings | undefined;
  /** How far a long search has got. */
  readonly progress?: string;
}

export type PlayOptions = { readonly kit?: string; readonly warnings?: boolean };

export interface BotJob {
  readonly embedded: EmbeddedGame;
  /** The game to compare it with, and the words that begin a sentence about that. */
  readonly baseline: { readonly name: string; readonly embedded: EmbeddedGame } | undefined;
  readonly options: PlayOptions;
  readonly trial: Trial;
}

/** One worker's games: that of index `first`, and every `step`th after it. */
export interface BotShare extends BotJob {
  readonly first: number;
  readonly step: number;
}

export interface Jobs {
  check: { job: CheckJob; update: CheckUpdate };
  bots: { job: BotShare; update: TrialResults };
}

/**
 * Does a job and returns its final result. It may call `report` freely: the worker asks for an update only when one is
 * due.
 */
export type JobHandler<Name extends keyof Jobs> = (
  job: Jobs[Name]["job"],
  report: (update: () => Jobs[Name]["update"]) => void,
) => Jobs[Name]["update"];

export type Reply<Update> = { readonly update: Update; readonly isLast: boolean } | { readonly fault: string };
