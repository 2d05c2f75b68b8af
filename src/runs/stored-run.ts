// What a save and a replay both hold, and the one way from there to a game: decode, migrate, validate.
import * as v from "valibot";
import { GAMES } from "../games/catalogue.ts";
import type { AnyGame } from "../kit/game.ts";
import { type SaveFormat, type StoredGame, saveVersionOf } from "../kit/save-format.ts";
import { InvalidData, readDevalue, readJson, validated } from "../kit/stored-data.ts";
import { metadataFrom, type RunMetadata, storedMetadata, storedMetadataSchema, versionsSchema } from "./metadata.ts";
import type { Entry } from "./storage/checksummed-log.ts";
import { fromNewerVersion, readingFile, type StoredKind } from "./storage/stored-file.ts";

export interface StoredRun {
  readonly metadata: RunMetadata;
  /** Each of the game's save versions that the run has been stored in. The content and state are in the last. */
  readonly saveVersions: readonly number[];
  /** In devalue's form. */
  readonly content: string;
  /** In devalue's form. A replay has none. */
  readonly state?: string;
}

type About = Pick<StoredRun, "metadata" | "saveVersions">;

/** Files of envelope version 1 have no `saveVersions`. */
export const aboutSchema = v.object({ ...storedMetadataSchema.entries, saveVersions: v.optional(versionsSchema, [1]) });

export function aboutEntry({ metadata, saveVersions }: About): Entry {
  return ["about", JSON.stringify({ ...storedMetadata(metadata), saveVersions })];
}

export function readAbout(json: string): About {
  const { saveVersions, ...stored } = readJson("about", aboutSchema, json);
  for (const [part, flags] of Object.entries(stored.wishes)) {
    validated(`about.wishes.${part}`, GAMES[stored.game].launchSchema, flags);
  }
  return { metadata: metadataFrom(stored), saveVersions };
}

/** Whether its content and state are in shapes that this program has yet to learn. */
export function hasNewerSaveVersion({ metadata, saveVersions }: About): boolean {
  return saveVersions.at(-1)! > saveVersionOf(GAMES[metadata.game].saveFormat);
}

/**
 * The game and its state, in today's shapes. Throws a `StorageFault` if the file is newer, or is not valid.
 * `known` is a game that is already made, and has the same content as the file.
 */
export function loadGame(
  stored: StoredRun,
  place: string,
  known?: AnyGame,
): { readonly game: AnyGame; readonly state: unknown } {
  const definition = GAMES[stored.metadata.game];
  const format = definition.saveFormat;
  const version = stored.saveVersions.at(-1)!;
  const kind: StoredKind = stored.state === undefined ? "replay" : "save";
  if (hasNewerSaveVersion(stored)) {
    const evidence = `${definition.name} version ${version}, and this one reads ${saveVersionOf(format)}`;
    throw fromNewerVersion(place, kind, evidence);
  }
  // A migration may change the content, so it must have a copy of its own.
  const ready = version === saveVersionOf(format) ? known : undefined;
  const { content, state } = readingFile(place, kind, () => {
    const current = migrated(format, version, {
      content: ready?.content ?? readDevalue("content", stored.content),
      ...(stored.state !== undefined && { state: readDevalue("state", stored.state, format.stateSharesParts) }),
    });
    if (!ready) validated("content", format.content, current.content);
    if (kind === "save") validated("state", format.state, current.state);
    const fault = format.findFault(current.content as never, current.state as never);
    if (fault !== undefined) throw new InvalidData(fault);
    return current;
  });
  return { game: ready ?? definition.fromContent(content), state };
}

function migrated({ migrations }: SaveFormat, version: number, stored: StoredGame): StoredGame {
  let current = stored;
  for (const migration of migrations.slice(version - 1)) {
    validated("game", migration.accepts, current);
    current = migration.migrate(current);
  }
  return current;
}
