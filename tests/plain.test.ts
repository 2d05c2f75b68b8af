// Each game, won through `--plain` by a player who cannot see a map.
import { expect, test } from "vitest";
import { bundled } from "#bundled";
import { dungeonSimulation } from "../src/games/dungeon/bots/simulation.ts";
import { bearing } from "../src/kit/bearings.ts";
import { Run } from "../src/runs/run.ts";
import { folder, undercroft } from "./support/command.ts";
import { playDungeon, playMaze, playStory, startPlainGame } from "./support/plain-players.ts";

/** Words, numbers and the punctuation of a sentence or a numbered list. */
const UNSPEAKABLE = /[^\p{L}\d\s.,:;!?'"()[\]%+-]/gu;

const SEEDS = Array.from({ length: 20 }, (_, index) => String(index + 1));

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

const WON = /The foreman strikes where you stood.*You have won!\nYou killed the foreman on level 3/s;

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
}, 120_000);

/** The careful bot's commands, with each place as line play tells it. */
function spokenCampaign(seed: string) {
  const simulation = dungeonSimulation({ pack: bundled.pack }, "careful");
  const [run, bot] = [new Run(simulation.game(seed), seed), simulation.bot(seed)];
  const lines: string[] = [];
  while (run.status === "playing" && lines.length < 20_000) {
    const command = bot(run.view);
    lines.push(command.replace(/(\d+) (\d+)$/, (_, x, y) => bearing(run.view.hero, { x: +x, y: +y })));
    run.send(command);
  }
  return run.status === "won" ? lines : undefined;
}

test("the whole campaign is won through --plain, with no coordinates and no symbols", () => {
  const seed = SEEDS.find(spokenCampaign);
  const input = spokenCampaign(seed).join("\n");
  const { stdout, status } = undercroft(["dungeon", "--seed", seed, "--plain"], { input });
  expect(input).toMatch(/^travel \d+ (north|south), \d+ (east|west)$/m);
  expect([status, stdout.match(UNSPEAKABLE)]).toEqual([0, null]);
  expect(stdout).toMatch(/You have won!\nYou killed the Underminer on level 10.*\nYou killed \d+ monsters/);
}, 120_000);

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
