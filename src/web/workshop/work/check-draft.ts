// The command's own check, and with it what a page can add: a map, and the game to play.
import { bundled } from "#bundled";
import type { Setup } from "../../../games/dungeon/rules/state.ts";
import { type Checked, checkFile, fileKinds } from "../../../games/kinds.ts";
import type { Setup as MazeSetup } from "../../../games/maze/rules/state.ts";
import { readStory } from "../../../games/story/content/read-story.ts";
import { storyGame } from "../../../games/story/game.ts";
import { hasErrors, type Problem } from "../../../kit/problems.ts";
import { decodeText } from "../../../kit/text-file.ts";
import { embedGame } from "../../../runs/embedded-game.ts";
import { boardPreview, levelPreview, type Preview, storyPreview } from "../games/dungeon-preview.ts";
import type { CheckJob, CheckSettings, CheckUpdate, Findings } from "./jobs.ts";

const UNKNOWN: Problem = {
  severity: "error",
  message: "this is not yet a story, a maze board, a pack or an RLG327 file",
  suggestion: 'begin with "format: story/1" or "format: pack/1", draw a wall such as "+---+", or choose New',
};

export function checkDraft(
  { draft: { name, source }, checkSettings }: CheckJob,
  report: (update: () => CheckUpdate) => void,
): CheckUpdate {
  const bytes = typeof source === "string" ? new TextEncoder().encode(source) : source;
  const file = { name, bytes, text: decodeText(bytes) };
  let isUnderWay = false;
  const progress = (words: string): void =>
    report(() => {
      const findings = isUnderWay ? undefined : beforeSolving(name, file.text);
      isUnderWay = true;
      return { findings, progress: words };
    });
  return {
    findings: findingsOf(
      checkFile(file, fileKinds(bundled), { strict: checkSettings.strict, progress }),
      name,
      checkSettings,
    ),
  };
}

/** Only a story's search is long. The story can be seen and played while it goes on. */
function beforeSolving(name: string, text: string): Findings {
  const { content: story, problems } = readStory({ name: "", text });
  return {
    kind: "story",
    problems,
    summary: [],
    preview: storyPreview(story!),
    embedded: embedGame(storyGame(story!), name),
  };
}

function findingsOf(checked: Checked, name: string, checkSettings: CheckSettings): Findings {
  const { kind, problems, summary = [], facts } = checked;
  if (kind === "unknown") return { kind, problems: [UNKNOWN], summary };
  const isSound = !hasErrors(problems);
  // A story or a board that could be read has a map, and its author needs that most when it cannot be won.
  const game = isSound || kind === "story" || kind === "maze" ? checked.game?.() : undefined;
  const solution = (facts?.solution ?? undefined) as string[] | undefined;
  return {
    kind,
    problems,
    solution,
    // The last line only repeats the solution, and the page has no flags.
    summary: (solution ? summary.slice(0, -1) : summary).map((line) => line.replace(/^With --/, "With ")),
    preview: game && previewOf(game.name, game.content, checkSettings),
    embedded: game && (isSound || kind === "story") ? embedGame(game, name) : undefined,
  };
}

function previewOf(game: string, content: unknown, checkSettings: CheckSettings): Preview {
  if (game === "dungeon") return levelPreview(content as Setup, checkSettings);
  return game === "maze" ? boardPreview((content as MazeSetup).board) : storyPreview(content as never);
}
