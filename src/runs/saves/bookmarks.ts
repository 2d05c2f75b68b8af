// A story's named saves. Each is an ordinary save beside its slot:
//
//   saves/SLOT@NAME.mark
//   saves/SLOT@NAME@CONTENT.mark  if another story in that slot has used the name; CONTENT is a fingerprint
import { fingerprintOf } from "../fingerprint.ts";
import type { RunMetadata } from "../metadata.ts";
import type { Storage } from "../storage/storage.ts";
import { type ListedFile, latestFirst } from "./listing.ts";
import { peekAtMetadata } from "./save-file.ts";
import { SAVES } from "./slot-names.ts";

export const BOOKMARK_NAMES = { unnamed: "saved", atTheEnd: "ending" } as const;
const FILE_NAME = /^([^@]+)@([^@]+)(?:@\w+)?\.mark$/;

export interface Bookmark extends ListedFile {
  readonly name: string;
}

/** The bookmarks of every slot, or only of one slot or one name. The latest is first. */
export function listBookmarks(storage: Storage, only: { slot?: string; name?: string | undefined } = {}): Bookmark[] {
  return storage
    .list(SAVES)
    .flatMap((file) => {
      const [, slot, name] = FILE_NAME.exec(file) ?? [];
      if (!slot || !name || slot !== (only.slot ?? slot) || name !== (only.name ?? name)) return [];
      return { file, slot, name, metadata: peekAtMetadata(storage, file) };
    })
    .sort(latestFirst);
}

/** A story that has been edited keeps its sources, and one that has been moved keeps its fingerprint. */
function isSameStory(a: RunMetadata, b: RunMetadata): boolean {
  const hasSameSources = fingerprintOf(a.launch.sources) === fingerprintOf(b.launch.sources);
  return a.game === b.game && (hasSameSources || a.fingerprint === b.fingerprint);
}

/** The bookmarks that a run may use. One that cannot be read is included, so that restoring it can say why. */
export function bookmarksFor(storage: Storage, slot: string, run: RunMetadata, name?: string): Bookmark[] {
  return listBookmarks(storage, { slot, name }).filter(({ metadata }) => !metadata || isSameStory(metadata, run));
}

/** Where a run keeps a bookmark: over its own story's of that name, and never over another story's. */
export function bookmarkFile(storage: Storage, slot: string, run: RunMetadata, name: string): string {
  const [own] = bookmarksFor(storage, slot, run, name);
  if (own) return own.file;
  const plain = `${slot}@${name}.mark`;
  return storage.list(SAVES).includes(plain) ? `${slot}@${name}@${run.fingerprint.replace(/\W/g, "")}.mark` : plain;
}
