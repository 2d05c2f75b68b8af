import { expect, test } from "vitest";
import { bundled } from "#bundled";
import { dungeonSimulation } from "../src/games/dungeon/bots/simulation.ts";
import { bearing } from "../src/kit/bearings.ts";
import { Run } from "../src/runs/run.ts";
import { undercroft } from "./support/command.ts";
import { SEEDS, UNSPEAKABLE } from "./support/plain-players.ts";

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
  expect(stdout).toMatch(/You have won!\nYou killed the .* on level 10.*\nYou bore .*\nYou killed \d+ monsters/);
});
