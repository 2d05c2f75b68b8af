// The content that comes with the program. The build compiles it, and a host passes it down.
import { parse } from "devalue";
import type { AnyGame } from "../games/catalogue.ts";
import type { Pack } from "../games/dungeon/content/model.ts";
import { dungeonGame } from "../games/dungeon/game.ts";
import { readBoard } from "../games/maze/file/read-board.ts";
import { mazeGame } from "../games/maze/game.ts";
import { type BoardOptions, generateBoard } from "../games/maze/generate/generate-board.ts";
import type { Story } from "../games/story/content/model.ts";
import { storyGame } from "../games/story/game.ts";
import type { GameName } from "../kit/game.ts";
import type { TextFile } from "../kit/text-file.ts";
import type { LaunchOptions } from "./metadata.ts";

export interface BundledStory {
  readonly name: string;
  readonly title: string;
  /** The story as it was read, in devalue's form, so that playing it needs no YAML reader. */
  readonly encoded: string;
}

export interface BundledContent {
  readonly pack: Pack;
  readonly boards: readonly TextFile[];
  /** The first is played if none is named. */
  readonly stories: readonly BundledStory[];
}

export function bundledStory({ stories }: BundledContent, name: unknown): Story | undefined {
  const story = stories.find((each) => each.name === name);
  return story && (parse(story.encoded) as Story);
}

type Maker = (bundled: BundledContent, launch: LaunchOptions, seed: string) => AnyGame | undefined;

const MAKERS: Readonly<Record<GameName, Maker>> = {
  dungeon({ pack }, { sources, options }) {
    const { kit, ...others } = options as { kit?: string };
    const isBundled = Object.keys({ ...sources, ...others }).length === 0;
    return isBundled && (!kit || Object.hasOwn(pack.kits, kit)) ? dungeonGame({ pack, kit }) : undefined;
  },
  maze({ boards }, { sources, options }, seed) {
    const { size, warnings } = options as BoardOptions;
    const file = boards.find(({ name }) => name === sources.board);
    if (file) return mazeGame({ board: readBoard(file.text).content!, warnings });
    return sources.board ? undefined : mazeGame({ board: generateBoard(seed, { size, warnings }), warnings });
  },
  story(bundled, { sources }) {
    const story = bundledStory(bundled, sources.story);
    return story && storyGame(story);
  },
};

/** The game that was wished for, unless the wishes name something that is not in stock. */
export function bundledGame(
  bundled: BundledContent,
  game: GameName,
  launch: LaunchOptions,
  seed: string,
): AnyGame | undefined {
  return MAKERS[game](bundled, launch, seed);
}
