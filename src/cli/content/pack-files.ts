import { readdirSync } from "node:fs";
import { join } from "node:path";
import { MOST_FILE_BYTES, type TextFile } from "../../kit/text-file.ts";
import { FileFailure } from "../failure.ts";
import { isFolder, onFile, readText } from "../files.ts";

const FOLDER_LIMITS = { entries: 5000, files: 500 } as const;

/** A pack's one file, or all the YAML files under its folder, in name order. */
export function readPackFiles(path: string): TextFile[] {
  if (!isFolder(path)) return [readText(path)];
  const tooLarge = (limit: string): FileFailure =>
    new FileFailure(path, `the folder holds more than ${limit}`, "name the pack's own folder");
  const paths: string[] = [];
  const folders = [path];
  let entries = 0;
  for (const folder of folders) {
    for (const entry of onFile(folder, () => readdirSync(folder, { withFileTypes: true }))) {
      if (++entries > FOLDER_LIMITS.entries) throw tooLarge(`${FOLDER_LIMITS.entries} files`);
      // Editors and macOS leave hidden copies beside the real files.
      if (entry.name.startsWith(".")) continue;
      if (entry.isDirectory()) folders.push(join(folder, entry.name));
      else if (/\.ya?ml$/i.test(entry.name)) paths.push(join(folder, entry.name));
    }
  }
  if (paths.length === 0) throw new FileFailure(path, "the folder holds no YAML file", "a pack's files end in .yaml");
  if (paths.length > FOLDER_LIMITS.files) throw tooLarge(`${FOLDER_LIMITS.files} YAML files`);

  let characters = 0;
  return paths.sort().map((each) => {
    const file = readText(each);
    characters += file.text.length;
    if (characters > MOST_FILE_BYTES) throw tooLarge(`${MOST_FILE_BYTES >> 20} MB of YAML`);
    return file;
  });
}
