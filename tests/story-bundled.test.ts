import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { storyGame } from "../src/games/story/game.ts";
import { STORY_KIND } from "../src/games/story/kind.ts";
import { loadStory, Scope } from "../src/games/story/parser/scope.ts";
import { wrap } from "../src/kit/text.ts";
import { bundledText, mentions, playing, storyFrom } from "./support/story-play.ts";

/** Every world that the walkthrough passes through. */
function walk(story) {
  const game = storyGame(story);
  const { state } = game.start("");
  for (const { command } of story.walkthrough) game.play(state, command);
  return [...state.past, state.now].map(({ world }) => world);
}

describe.each(["story/deep-shift", "story/low-water", "story/cloak", "starters/story"])("%s", (name) => {
  const text = bundledText(name);
  const story = storyFrom(text);

  test("is proved winnable and free of dead ends, with nothing out of reach", () => {
    const report = STORY_KIND.check({ name, text, bytes: new Uint8Array() }, { strict: true, progress() {} });
    expect(report.problems).toEqual([]);
    expect(report.facts).toMatchObject({ verdict: "winnable", deadEnds: [] });
  });

  test("has a walkthrough that earns every point", () => {
    const game = playing(text);
    game.type(...story.walkthrough!.map(({ command }) => command));
    expect([game.run.status, game.view().score]).toEqual(["won", story.mostPoints]);
  });

  test("can be won by doing just what the hints say", () => {
    const game = playing(text);
    for (let hints = 0; hints < 200 && game.run.status === "playing"; hints++) {
      expect(game.type("hint")).not.toContain("Try:");
      game.type(game.type("hint").replace("Try: ", ""));
    }
    expect(game.run.status).toBe("won");
  });

  // A starter is kept short, at the cost of its scenery.
  if (name.startsWith("starters")) return;

  test("lets the player examine whatever a room's description mentions", () => {
    const loaded = loadStory(story);
    const missing = new Set<string>();
    for (const world of walk(story)) {
      for (const room of story.rooms.values()) {
        if (!world.visited.includes(room.id)) continue;
        const scene = new Scope(loaded, { ...world, room: room.id });
        for (const words of mentions(scene.render(room.text))) {
          if (!words.some((word) => scene.find([word]).length > 0)) missing.add(`${room.id}: ${words.join(" ")}`);
        }
      }
    }
    expect([...missing]).toEqual([]);
  });
});

test("the full story is as large as an evening needs", () => {
  const story = storyFrom(bundledText("story/low-water"));
  expect(story.rooms.size).toBeGreaterThanOrEqual(30);
  expect(story.things.size).toBeGreaterThanOrEqual(20);
  expect(story.endings.size).toBe(3);
});

test("the transcript in the docs enters every room of the short story for the first time and again", async () => {
  const commands = `take torch, east, x notice, west, east, north, east, west, east, west, south, down, push breaker up,
    take bucket, up, down, up, east, west, south, x Gerald, give him the jar, offer bucket to Gerald, north, south,
    north, map, east, hint, wind winch, east`.split(/,\s+/);
  const game = playing(bundledText("story/deep-shift"));
  const transcript = game.opening + commands.map((command) => `\n\n> ${command}\n${game.type(command)}`).join("");

  expect(game.run.status).toBe("won");
  for (const room of storyFrom(bundledText("story/deep-shift")).rooms.values()) {
    if (room.first[0].kind === "end") continue;
    for (const visit of [room.first, room.again]) expect(transcript).toContain(visit[0].text[0].text);
  }
  await expect(`${wrap(transcript, 79).join("\n")}\n`).toMatchFileSnapshot("../docs/story-transcript.txt");
});

test.each([
  [0, "won"],
  [1, "won"],
  [2, "lost"],
])("Cloak of Darkness, with the message scuffed %i times, is %s", (scuffs, status) => {
  for (const blunder of ["read message", "drop cloak", "take off cloak", "east", "wait", "x me", "jump", "take all"]) {
    const game = playing(bundledText("story/cloak"));
    game.type("south", "look", "inventory", "xyzzy", ...new Array(scuffs).fill(blunder), "north, west, 2");
    game.type("go to bar", "read message");
    expect([blunder, game.run.status]).toEqual([blunder, status]);
  }
});

test("the cloak can be left only in the cloakroom, and the street is always refused", () => {
  const game = playing(bundledText("story/cloak"));
  for (const line of [
    "n",
    "out",
    "drop cloak",
    "put cape on floor",
    "leave coat",
    "take off cloak",
    "drop all",
    "drop it",
  ])
    game.type(line);
  expect(game.view()).toMatchObject({ room: "foyer", carrying: ["cloak"] });
  expect(game.type("w, drop cloak, e, s")).toContain("fresh sawdust");
});

const upTo = (name: string, last: string) => {
  const game = playing(bundledText(name));
  const commands = storyFrom(bundledText(name)).walkthrough!.map(({ command }) => command);
  game.type(...commands.slice(0, commands.indexOf(last)));
  return game;
};

test.each([
  ["dial 1961", "turn dials to 1961", "drops open"],
  ["dial 1961", "enter 1961 on the padlock", "drops open"],
  ["dial 1961", "dial 1066", "has heard that one"],
  ["dial 1961", "use padlock", /^(?!.*1961|.*drops open)/s],
  ["dial 1961", "look", /^(?!.*1961)/s],
  ["fish with magnet", "take off waders", "your socks"],
  ["fish with magnet", "go under bridge", "ten feet deep"],
  ["fish with magnet", "put magnet in water", "up comes a key"],
  ["open trap", "examine bar", "Gone, like the slate"],
  ["unlock door", "x dam", "standing on them"],
])("in Low Water, before %j, %j is understood", (last, line, answer) => {
  expect(upTo("story/low-water", last).type(line)).toMatch(answer);
});

test("saving Gerald is about Gerald, wherever he is", () => {
  const early = upTo("story/deep-shift", "east");
  expect(early.run.bookmarkIn("save Gerald")).toBeUndefined();
  expect(early.run.bookmarkIn("save as Gerald")).toEqual({ action: "save", name: "gerald" });
  expect(early.type("save Gerald")).toContain("He lives in the lab");
  expect(upTo("story/deep-shift", "offer bucket to Gerald").type("save Gerald")).toContain("He pours himself in");
});

test("Deep Shift as it was released is still won by its walkthrough", () => {
  const text = readFileSync("tests/samples/story-1.yaml", "utf8");
  for (const game of [playing(text), playing(bundledText("story/deep-shift"))]) {
    game.type(...storyFrom(text).walkthrough!.map(({ command }) => command));
    expect(game.run.status).toBe("won");
  }
});
