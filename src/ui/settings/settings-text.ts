// Settings written out in the file's own form.

import { listed } from "../../kit/english.ts";
import { padEnd } from "../../kit/text.ts";
import { Keymap } from "../keys/keymap.ts";
import { type Key, keyName } from "../keys/keys.ts";
import { GAME_ACTIONS } from "./game-actions.ts";
import { OPTION_NAMES, OPTION_VALUES, optionWord, type Settings } from "./settings.ts";

export const SETTINGS_FORMAT = "settings/1";

export const EMPTY_SETTINGS_FILE = `# "undercroft settings" prints all that can be set here, keys included.\nformat: ${SETTINGS_FORMAT}\n`;

const COMMENT_COLUMN = 39;

function commented(line: string, comment: string): string {
  return `${padEnd(line, COMMENT_COLUMN)} # ${comment}`;
}

function keyText(key: Key): string {
  const name = keyName(key);
  return /^[\p{L}\d]/u.test(name) && !/[[\]]/.test(name) ? name : JSON.stringify(name);
}

/** Every option, and every action with its keys. */
export function settingsText(settings: Settings): string {
  const options = OPTION_NAMES.map((name) =>
    commented(`${name}: ${optionWord(settings[name])}`, listed(OPTION_VALUES[name].map(optionWord), "or")),
  );
  const keys = GAME_ACTIONS.flatMap(([game, actions]) => {
    const keymap = new Keymap(actions, settings.keys[game]);
    const rows = actions.map(({ id, name }) =>
      commented(`    ${id}: [${keymap.keysOf(id).map(keyText).join(", ")}]`, name),
    );
    return [`  ${game}:`, ...rows];
  });
  return [`format: ${SETTINGS_FORMAT}`, ...options, "keys:", ...keys].join("\n");
}
