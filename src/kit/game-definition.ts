// What the core knows of a game before it has content. `games/catalogue.ts` lists the definitions.
import type * as v from "valibot";
import type { FileKind } from "./file-kind.ts";
import type { AnyGame, GameName } from "./game.ts";
import type { OptionType } from "./library-options.ts";
import type { SaveFormat } from "./save-format.ts";

/** What the player asked for, by flags, a link or a menu. */
export interface LaunchOptions {
  /** Which files or bundled content. Each choice of these has its own default slot. */
  readonly sources: Readonly<Record<string, unknown>>;
  /** Whatever else shapes the game, apart from its seed. */
  readonly options: Readonly<Record<string, unknown>>;
}

/** `Content` is the game's `content`, and `Bundled` is its part of the content that comes with the program. */
export interface GameDefinition<Content, Bundled> {
  readonly name: GameName;
  /** The heading of its list of scores. */
  readonly title: string;
  /** The key of `LaunchOptions.sources` that names its content. */
  readonly sourceFlag: string;
  /** Whether that source is a list of files to lay over the bundled content, and not one whole file. */
  readonly takesManySources: boolean;
  /** If not, every seed gives the same game, and none is shown. */
  readonly usesSeed: boolean;
  readonly saveFormat: SaveFormat;
  /** The types of its flags, which both the sources and the options of a save must pass before a host acts on them. */
  readonly launchSchema: v.GenericSchema;

  fromContent(content: Content): AnyGame;
  /** Gives nothing if the launch options name something that is not bundled. */
  fromBundled(bundled: Bundled, launch: LaunchOptions, seed: string): AnyGame | undefined;
  /** The content of an exported page, with the choices that such a page leaves to its player. */
  withOptions(content: Content, options: LaunchOptions["options"]): Content;
  /** The content for a handout, which gives no hints. Left out if the game has none to give. */
  withoutHints?(content: Content): Content;
  /** The content's own title, which no choice of the player's changes. */
  titleOf(content: Content): string;
  /** The names that pick among the bundled content: kits, boards or stories. */
  bundledNames(bundled: Bundled): string[];
  /** The sources that are meant when none is named. */
  defaultSources(bundled: Bundled): LaunchOptions["sources"];
}

/**
 * The part of a game's description that reads authors' text. It is apart from `GameDefinition` because it loads the
 * YAML reader and the checkers, which playing bundled content must not wait for. `games/readers.ts` lists these.
 */
export interface GameReaders<Bundled, Options = never> {
  /** The kinds of file that `check`, `export` and the workshop take for this game. */
  fileKinds(bundled: Bundled): FileKind[];
  /** Set if any text might pass for one of those kinds, so that they must be tried after all others. */
  readonly recognisedLast?: boolean;
  /** The type of each option that the library's `start` takes for this game, apart from the seed. */
  readonly optionTypes: Readonly<Record<string, OptionType>>;
  /** The game that the library's `start` was asked for. Throws an `Error` that says what is wrong with the options. */
  fromLibraryOptions(bundled: Bundled, options: Options, seed: string): { launch: LaunchOptions; game: AnyGame };
}
