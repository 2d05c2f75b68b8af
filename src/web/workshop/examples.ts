// What an author can start from.
import { bundled, starters, storyFiles } from "#bundled";
import { generateLayout } from "../../games/dungeon/generate/generate-layout.ts";
import { F2018 } from "../../games/dungeon/rlg327/formats.ts";
import { writeDungeonFile } from "../../games/dungeon/rlg327/write-dungeon.ts";
import { readBoard } from "../../games/maze/file/read-board.ts";
import type { IconName } from "../parts/icons.tsx";
import type { ProjectFile } from "./project.ts";

export interface Example {
  readonly name: string;
  readonly description: string;
  readonly files: readonly ProjectFile[];
  /** Without one, its project is named after its first file. */
  readonly projectName?: string;
}

const MONSTER_DESCRIPTIONS = `RLG327 MONSTER DESCRIPTION 1

BEGIN MONSTER
NAME Dangling Pointer
SYMB p
COLOR CYAN
DESC
It points at where you used to be.
.
SPEED 8+1d4
DAM 0+1d6
HP 6+2d6
ABIL ERRATIC TUNNEL
RRTY 80
END

BEGIN MONSTER
NAME the Deadline
SYMB D
COLOR RED YELLOW
DESC
It is closer than it looks.
.
SPEED 10+1d4
DAM 6+2d8
HP 90+4d10
ABIL SMART TELE UNIQ BOSS
RRTY 100
END
`;

const OBJECT_DESCRIPTIONS = `RLG327 OBJECT DESCRIPTION 1

BEGIN OBJECT
NAME a rubber duck
TYPE WEAPON
COLOR YELLOW
DESC
Explain your trouble to it, and then swing.
.
HIT 5+0d1
DAM 4+2d6
DODGE 0+0d1
DEF 0+0d1
WEIGHT 1+0d1
SPEED 0+0d1
ATTR 0+0d1
VAL 10+1d10
ART FALSE
RRTY 80
END
`;

/** Removes the shell commands that a starter lists for checking and playing it. The workshop has buttons for those. */
function withoutCommands(starter: string): string {
  return starter.replace(/^#?\n(?:#? +undercroft .*\n)+/m, "");
}

export const STARTERS: readonly (Example & { readonly icon: IconName })[] = [
  {
    icon: "book",
    name: "A story",
    description: "rooms and puzzles, proved winnable",
    files: [{ name: "my-story.yaml", source: starters.story }],
  },
  {
    icon: "maze",
    name: "A maze board",
    description: "draw the walls, and see the safest way out",
    files: [{ name: "my-board.txt", source: withoutCommands(starters.maze) }],
  },
  {
    icon: "pick",
    name: "A dungeon pack",
    description: "your own monsters, objects and levels",
    files: [{ name: "my-pack.yaml", source: withoutCommands(starters.pack) }],
  },
  {
    icon: "map",
    name: "RLG327 monsters and objects",
    description: "description files, as the course writes them",
    files: [
      { name: "monster_desc.txt", source: MONSTER_DESCRIPTIONS },
      { name: "object_desc.txt", source: OBJECT_DESCRIPTIONS },
    ],
    projectName: "my-descriptions",
  },
];

export function bundledExamples(): Example[] {
  const stories = storyFiles.map(({ name, text }, index) => ({
    name: bundled.stories[index]!.title,
    description: "story",
    files: [{ name: `${name}.yaml`, source: text }],
  }));
  const boards = bundled.boards.map(({ name, text }) => ({
    name: readBoard(text).content!.title,
    description: "maze board",
    files: [{ name: `${name}.txt`, source: text }],
  }));
  const level = new Uint8Array(writeDungeonFile(generateLayout(bundled.pack, "1", 1), F2018).content!);
  const dungeon = {
    name: "A saved level",
    description: "RLG327 dungeon",
    files: [{ name: "dungeon.rlg327", source: level }],
  };
  return [...stories, ...boards, dungeon];
}
