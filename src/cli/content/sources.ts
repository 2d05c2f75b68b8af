// Launch options name a file by its absolute path, so that a save can be continued from any folder.
// Messages name the file as the player typed it.
import { resolve } from "node:path";
import { bundledUnlessFile } from "./bundled.ts";

const typedPaths = new Map<unknown, string>();

/** The source to put in launch options for a path. */
export function sourceAt(path: string): string {
  typedPaths.set(resolve(path), path);
  return resolve(path);
}

/** The source for a word that is either a path or one of the bundled `names`. An existing file comes first. */
export function sourceNamed(typed: string | undefined, names: readonly string[]): string | undefined {
  if (typed === undefined) return undefined;
  return (
    bundledUnlessFile(
      typed,
      names.map((name) => ({ name })),
    )?.name ?? sourceAt(typed)
  );
}

/** A source, or a list of them, as the player typed it. */
export function asTyped(source: unknown): unknown {
  return Array.isArray(source) ? source.map(asTyped) : (typedPaths.get(source) ?? source);
}
