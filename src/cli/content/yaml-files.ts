import { MOST_FILE_BYTES, type TextFile } from "../../kit/text-file.ts";
import { FileFailure } from "../failure.ts";
import { isFolder, readText } from "../files.ts";
import { filesUnder, isYamlName, readFolder } from "./folders.ts";

const MOST_FILES = 500;

/** The one file of a pack or a story, or all the YAML files under its folder, in name order. */
export function readYamlFiles(path: string, noun: "pack" | "story" = "pack"): TextFile[] {
  if (!isFolder(path)) return [readText(path)];
  const tooLarge = (limit: string): FileFailure =>
    new FileFailure(path, `the folder holds more than ${limit}`, `name the ${noun}'s own folder`);
  const paths = filesUnder(readFolder(path)).filter(isYamlName);
  if (paths.length === 0)
    throw new FileFailure(path, "the folder holds no YAML file", `a ${noun}'s files end in .yaml`);
  if (paths.length > MOST_FILES) throw tooLarge(`${MOST_FILES} YAML files`);

  let characters = 0;
  return paths.sort().map((each) => {
    const file = readText(each);
    characters += file.text.length;
    if (characters > MOST_FILE_BYTES) throw tooLarge(`${MOST_FILE_BYTES >> 20} MB of YAML`);
    return file;
  });
}
