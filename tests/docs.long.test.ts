import { spawnSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { starters } from "#bundled";
import { COMMAND, environment, folder, undercroft } from "./support/command.ts";
import { PAGES, textOf } from "./support/docs.ts";
import { needs } from "./support/systems.ts";

/**
 * A page's commands: in code blocks, or in a table's last column. `web`, which never ends, and those with a
 * placeholder have tests of their own.
 */
function commandsOn(page: string) {
  const blocks = Array.from(textOf(page).matchAll(/```sh\n(.*?)```/gs), ([, block]) => block.split("\n")).flat();
  const cells = Array.from(textOf(page).matchAll(/\| `(undercroft [^`]+)` *\|$/gm), ([, command]) => command);
  return [...blocks, ...cells].filter((line) => /undercroft (?!web|.* (FILE|NAME)$)/.test(line));
}

const entry = (kind: string, fields: string) =>
  `RLG327 ${kind} DESCRIPTION 1\nBEGIN ${kind}\nNAME Sample\nCOLOR RED\nDESC\nA sample.\n.\nRRTY 50\n${fields.replaceAll(", ", "\n")}\nEND\n`;

const FILE_TO_SAVE = /Put (?:this|it) in `(\w+\.yaml)`.*?```yaml\n(.*?)```/gs;

/** What a reader is taken to have already: files of their own, and each file that the page told them to save. */
function readersFolder(page: string) {
  const cwd = folder({
    // A simulation is cut short, and all else is left as it is.
    "bin/undercroft": `#!/bin/sh\n[ "$1" = sim ] && set -- "$@" --games 2\nexec "${process.execPath}" "${COMMAND}" "$@"\n`,
    ...Object.fromEntries(Array.from(textOf(page).matchAll(FILE_TO_SAVE), ([, name, text]) => [name, text])),
    "my-board.txt": starters.maze,
    "my-story.yaml": starters.story,
    "monster_desc.txt": entry("MONSTER", "SYMB s, SPEED 10+0d1, DAM 1+1d4, HP 5+1d4, ABIL SMART"),
    "object_desc.txt": entry(
      "OBJECT",
      `TYPE RING, ART FALSE, ${"WEIGHT HIT DAM ATTR VAL DODGE DEF SPEED ".replaceAll(" ", " 0+0d1, ")}`,
    ),
  });
  chmodSync(join(cwd, "bin/undercroft"), 0o755);
  if (textOf(page).includes("my-output.txt")) {
    undercroft(["map", "--seed", "1", "--out", "dungeon"], { cwd });
    shell("undercroft map dungeon --show tunnel > my-output.txt", cwd);
  }
  return cwd;
}

function shell(line: string, cwd: string) {
  const PATH = join(cwd, "bin") + delimiter + process.env.PATH;
  return spawnSync("sh", ["-c", line], { cwd, env: environment(cwd, { PATH }), input: "", encoding: "utf8" });
}

test.for(PAGES.filter((page) => commandsOn(page).length > 0))("every command in %s runs", (page, context) => {
  needs(context, "a Unix shell");
  const cwd = readersFolder(page);
  const failures = commandsOn(page).flatMap((line) => {
    const { status, stdout, stderr } = shell(line, cwd);
    return status === 0 ? [] : `${line}\n${stderr || stdout}`;
  });
  expect(failures).toEqual([]);
});
