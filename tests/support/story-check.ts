import { checkStory } from "../../src/games/story/check.ts";
import { explain, Problems } from "../../src/kit/problems.ts";
import { storyFrom } from "./story-play.ts";

export function check(text: string, limits?, progress = (_: string) => {}) {
  const { facts, problems } = checkStory(storyFrom(text), new Problems(), progress, limits);
  return { ...facts, said: problems.map((problem) => `${problem.line} ${problem.severity}: ${explain(problem)}`) };
}
