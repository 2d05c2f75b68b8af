import { existsSync } from "node:fs";
import type { Command } from "commander";
import { oneLine } from "../../kit/text.ts";
import { settingsText } from "../../ui/settings/settings-text.ts";
import { withExamples } from "../options.ts";
import { settings } from "../play/settings-file.ts";

export function addSettings(program: Command): void {
  const command = program
    .command("settings")
    .description("print the settings file's path, and the settings and keys in force")
    .action(async () => {
      await settings.load();
      console.log(`# ${oneLine(settings.where)}${existsSync(settings.where) ? "" : " (not written yet)"}`);
      console.log(settingsText(settings.current));
    });
  withExamples(command, "undercroft settings", "undercroft settings | grep explore");
}
