// A story that is a folder of files.
import { join, relative, sep } from "node:path";
import type { Problem } from "../../kit/problems.ts";
import type { TextFile } from "../../kit/text-file.ts";
import { readYamlFiles } from "./yaml-files.ts";

/**
 * Gives `read` the folder's files under their names inside it, so that the author's paths stay out of saves and pages.
 * The problems that it finds get their whole paths back.
 */
export function withStoryFolder<Result extends { readonly problems: readonly Problem[] }>(
  folder: string,
  read: (files: readonly TextFile[]) => Result,
): Result {
  const files = readYamlFiles(folder, "story");
  const result = read(files.map(({ name, text }) => ({ name: relative(folder, name).replaceAll(sep, "/"), text })));
  const problems = result.problems.map((problem) => ({ ...problem, file: join(folder, problem.file ?? "") }));
  return { ...result, problems };
}
