// The player's settings, kept in a file that they may also edit.
import { accessSync, constants, existsSync } from "node:fs";
import { explain, hasErrors, type Problem, type Reading } from "../../kit/problems.ts";
import { writeWhole } from "../../terminal/disk/disk.ts";
import { DEFAULT_SETTINGS, type Options, type Settings, SettingsStore } from "../../ui/settings/settings.ts";
import { EMPTY_SETTINGS_FILE } from "../../ui/settings/settings-text.ts";
import { FileFailure } from "../failure.ts";
import { onFile, printProblems, readText } from "../files.ts";
import { configPath } from "./storage.ts";

const IGNORED: Problem = {
  severity: "warning",
  message: "the default settings are used instead",
  suggestion: "mend the file, or delete it",
};

/** A locale that is merely unset says nothing: most such terminals show UTF-8. */
function localeLacksUnicode({ LC_ALL, LC_CTYPE, LANG }: NodeJS.ProcessEnv): boolean {
  const locale = LC_ALL || LC_CTYPE || LANG;
  return Boolean(locale) && !/utf-?8/i.test(locale!);
}

/** Some terminals give their colours as "text;background". */
function backgroundIsLight({ COLORFGBG = "" }: NodeJS.ProcessEnv): boolean {
  return /;(?:7|15)$/.test(COLORFGBG);
}

class SettingsFile extends SettingsStore {
  override where = configPath("settings.yaml");
  private loaded = false;
  /** Changes that have not reached the file. */
  private pending: Partial<Options> = {};

  /** Reads the file on the first call. A fault in it is a warning, and never stops play. */
  async load(): Promise<void> {
    if (this.loaded) return;
    this.loaded = true;
    if (!existsSync(this.where)) return;
    const { content, problems } = await this.read();
    this.current = { ...this.current, ...content };
    this.problems = [...problems, ...(content ? [] : [IGNORED])].map((problem) => ({
      ...problem,
      severity: "warning",
    }));
    printProblems(this.where, this.problems);
  }

  override change(changes: Partial<Options>): void {
    super.change(changes);
    this.pending = { ...this.pending, ...changes };
    void this.write().then((unsaved) => {
      this.unsaved = unsaved;
      this.onChange?.();
    });
  }

  private async read(): Promise<Reading<Partial<Settings>>> {
    const { readSettings } = await import("../../ui/settings/read-settings.ts");
    try {
      return readSettings(readText(this.where));
    } catch (error) {
      return { problems: [problemOf(error)] };
    }
  }

  /**
   * Writes the pending changes, and returns the reason if that fails. The file is read again first, since it may have
   * been edited during play.
   */
  private async write(): Promise<string | undefined> {
    const { readSettings, withOptions } = await import("../../ui/settings/read-settings.ts");
    const { where } = this;
    try {
      const exists = existsSync(where);
      const file = exists ? readText(where) : { name: where, text: EMPTY_SETTINGS_FILE };
      if (hasErrors(readSettings(file).problems)) return "the file has faults, so it is left as it is";
      // A rename would replace even a file that its owner has made read-only.
      if (exists) onFile(where, () => accessSync(where, constants.W_OK));
      const changes = this.pending;
      onFile(where, () => writeWhole(where, withOptions(file.text, changes)));
      if (this.pending === changes) this.pending = {};
      return undefined;
    } catch (error) {
      return explain(problemOf(error));
    }
  }
}

function problemOf(error: unknown): Problem {
  if (error instanceof FileFailure) return error.problem;
  throw error;
}

export const settings = new SettingsFile({
  ...DEFAULT_SETTINGS,
  ...(backgroundIsLight(process.env) && { theme: "light" }),
  ascii: localeLacksUnicode(process.env),
});
