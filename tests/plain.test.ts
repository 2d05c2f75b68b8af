// Each game, won through `--plain` by a player who cannot see a map.
import { expect, test } from "vitest";
import { folder } from "./support/command.ts";
import { playDungeon, playMaze, playStory, SEEDS, startPlainGame, UNSPEAKABLE } from "./support/plain-players.ts";

/** The bundled monsters and objects, in a campaign of three levels. */
const SHORT = `
levels:
  - { monsters: 8, objects: 10, buried: 1, quiet: 800, hunters: gnawer }
  - { monsters: 8, objects: 8, vaults: any, quiet: 800, hunters: gnawer, arrival: second-wind }
  - { monsters: 6, objects: 6, arrival: second-wind }
remove: { monsters: underminer }
monsters:
  foreman: { glyph: F, hp: 50, damage: 1d6, traits: [boss, telepathic, intelligent], moves: { damage: 30, area: cross } }
`;

const WON = /The foreman strikes empty ground.*You have won!\nYou killed the foreman on level 3/s;

test("a player who reads only the words wins a short dungeon, and dodges its heavy attacks", async () => {
  let answers = "";
  for (const seed of SEEDS) {
    const game = await startPlainGame(
      ["dungeon", "--seed", seed, "--pack", "short.yaml"],
      folder({ "short.yaml": SHORT }),
    );
    await playDungeon(game);
    answers = game.answers.join("\n");
    if (WON.test(answers)) break;
  }
  expect(WON.test(answers), answers.slice(-2000)).toBe(true);
  expect(answers.match(UNSPEAKABLE)).toBeNull();
});

test("a player who reads only the words gets out of the maze", async () => {
  const game = await startPlainGame(["maze", "--warnings", "--seed", "1"]);
  await game.ask("help");
  await playMaze(game);
  expect(game.answers.at(-1)).toMatch(/You got out on try/);
  expect(await game.ask("notes")).toMatch(/^The board is 8 rooms wide.*^An exit: \d.*^The best way: \d/ms);
  expect(game.answers.join("\n").match(UNSPEAKABLE)).toBeNull();
});

test("a player who reads only the words wins a story", async () => {
  const game = await startPlainGame(["story"]);
  await game.ask("help");
  await game.ask("east");
  expect(await game.ask("rooms")).toMatch(
    /, where you are: .*west to Bunk Room.* not yet explored\.\nBunk Room: east to /,
  );
  await playStory(game);
  expect(game.answers.at(-1)).toMatch(/^You have won\.$/m);
  expect(game.answers.join("\n").match(UNSPEAKABLE)).toBeNull();
});
