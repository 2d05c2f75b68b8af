import { bundled, storyFiles } from "#bundled";
import { reportOnPack } from "../../games/dungeon/content/kind.ts";
import type { Pack } from "../../games/dungeon/content/model.ts";
import { type Checked, checkFile, fileKinds, promoted } from "../../games/kinds.ts";
import { decodeText } from "../../kit/text-file.ts";
import { STORED_KINDS } from "../../runs/stored-kinds.ts";
import { Progress } from "../../terminal/progress.ts";
import { SETTINGS_KIND } from "../../ui/settings/read-settings.ts";
import { FileFailure } from "../failure.ts";
import { isFolder, readBytes } from "../files.ts";
import { bundledUnlessFile } from "./bundled.ts";
import { readPackFiles } from "./pack-files.ts";

/** `base` is what a pack is laid over. */
export function checkPath(path: string, strict: boolean, base: Pack): Checked {
  const progress = new Progress();
  try {
    const builtIn = bundledUnlessFile(path, [...bundled.boards, ...storyFiles]);
    if (!builtIn && isFolder(path)) {
      const report = reportOnPack(readPackFiles(path), base);
      return { ...(strict ? promoted(report) : report), kind: "pack" };
    }
    const bytes = builtIn ? Buffer.from(builtIn.text) : readBytes(path);
    const file = { name: path, bytes, text: decodeText(bytes) };
    const options = { strict, progress: (text: string) => progress.show(`${path}: ${text}`) };
    return checkFile(file, [...STORED_KINDS, ...fileKinds({ ...bundled, pack: base }, [SETTINGS_KIND])], options);
  } catch (error) {
    if (error instanceof FileFailure) return { kind: "unknown", problems: [error.problem] };
    throw error;
  } finally {
    progress.clear();
  }
}
