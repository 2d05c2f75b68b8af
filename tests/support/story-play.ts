import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { readStory } from "../../src/games/story/content/read-story.ts";
import { storyGame } from "../../src/games/story/game.ts";
import { foldedWords, isSmallWord, withoutArticles } from "../../src/games/story/parser/words.ts";
import { messageText } from "../../src/kit/message.ts";
import { Run } from "../../src/runs/run.ts";

export const bundledText = (name: string) => readFileSync(`content/${name}.yaml`, "utf8");

/** A story file from a few lines of it, indented as they stand in a test. It starts in the room `a`. */
export function storyText(body: string) {
  const indent = /^\n( *)/.exec(body)![1]!;
  const endings = "endings: { won: { win: true, text: Hooray. }, lost: { win: false, text: Alas. } }";
  return `format: story/1\ntitle: Test\nstart: a${body.replaceAll(`\n${indent}`, "\n")}\n${endings}\n`;
}

export function storyFrom(text: string) {
  const { content, problems } = readStory({ name: "test.yaml", text });
  expect(problems.filter((problem) => problem.severity === "error")).toEqual([]);
  return content!;
}

export function playing(text: string, seed = "") {
  const run = new Run(storyGame(storyFrom(text)), seed);
  const shown = (reply) => run.prose(reply).map(messageText).join("\n");
  return {
    run,
    opening: shown(run.opening),
    /** Types each line, and gives the answer to the last. */
    type: (...lines: string[]) => lines.map((line) => shown(run.send(line))).at(-1)!,
    view: () => run.game.toJson(run.view),
  };
}

export const scene = (body: string) => playing(storyText(body));

/** The few words after each article, among which its noun must be. */
export function mentions(text: string) {
  return Array.from(text.matchAll(/\b(?:an?|the|his|her|its|your|two|three|one)(?=((?: [\w'-]+){1,3}))/gi), (match) => {
    const words = withoutArticles(foldedWords(match[1]!));
    const end = words.findIndex(isSmallWord);
    return end < 0 ? words : words.slice(0, end);
  }).filter((words) => words.length > 0 && !/^(?:north|south|east|west|left)$/.test(words[0]!));
}

export const numbered = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => line(index));
