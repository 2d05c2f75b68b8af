// Plays every recipe of the writing manual, and holds it to the transcript that follows it.
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { readStory } from "../src/games/story/content/read-story.ts";
import { STORY_SAVE_FORMAT } from "../src/games/story/save/format.ts";
import { textOf } from "./support/docs.ts";
import { faultIn } from "./support/stored-games.ts";
import { playing } from "./support/story-play.ts";

const [introduction, ...sections] = /^## Recipes\n(.*?)^## /ms
  .exec(textOf("docs/story-writing.md"))![1]
  .split(/^### /m);
const block = (section: string, kind: string) => new RegExp(`\`\`\`${kind}\\n(.*?)\`\`\``, "s").exec(section)![1];

function merged(base, added) {
  const isMap = (value) => value?.constructor === Object;
  if (!isMap(base) || !isMap(added)) return added;
  return { ...base, ...Object.fromEntries(Object.keys(added).map((key) => [key, merged(base[key], added[key])])) };
}

test.each(sections.map((section) => [section.split("\n")[0], section]))("%s", (_, section) => {
  const text = stringify(merged(parse(block(introduction, "yaml")), parse(block(section, "yaml"))));
  expect(readStory({ name: "recipe", text }).problems).toEqual([]);
  const game = playing(text);
  const exchanges = block(section, "text").split(/^> /m).slice(1);
  expect(exchanges).not.toEqual([]);
  for (const exchange of exchanges) {
    const [command, ...lines] = exchange.trim().split("\n");
    let answer = game.type(command);
    for (const line of lines) {
      expect(answer).toContain(line);
      answer = answer.slice(answer.indexOf(line) + line.length);
    }
  }
  expect(faultIn(STORY_SAVE_FORMAT, { content: game.run.game.content, state: game.run.state })).toBeUndefined();
});
