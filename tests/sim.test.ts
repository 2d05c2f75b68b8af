import { expect, test } from "vitest";
import { folder, undercroft } from "./support/command.ts";
import { corridor } from "./support/maze.ts";
import { terminal } from "./support/terminal.ts";

test("the explorer's results match the odds worked out by hand", () => {
  // Half go west, to the pit. The rest take the sword and fight the ogre.
  const cwd = folder({ "board.txt": corridor("P U S O X") });
  const { stdout } = undercroft(["sim", "maze", "board.txt", "--games", "20000", "--seed", "1", "--json"], { cwd });
  const { games, wins, stuck, deaths, depths } = JSON.parse(stdout);
  expect([games, stuck, depths]).toEqual([20_000, 0, undefined]);
  expect(wins + deaths.pit + deaths.ogre).toBe(games);
  expect(Math.abs(wins / games - 0.48)).toBeLessThan(0.012);
  expect(Math.abs(deaths.ogre / games - 0.02)).toBeLessThan(0.004);
});

test("the result does not depend on --jobs", () => {
  const [one, three] = ["1", "3"].map((jobs) =>
    undercroft(["sim", "maze", "--games", "60", "--seed", "s", "--jobs", jobs]),
  );
  expect(one.stdout).toMatch(/Won .*95% confidence interval.*Deaths by cause.*█/s);
  expect(three.stdout).toBe(one.stdout);
});

test("Ctrl-C prints what there is so far", async () => {
  const term = terminal(["sim", "maze", "errand", "--games", "100000000", "--jobs", "1"]);
  await term.see(/░ [\d,]+ of 100,000,000 games/);
  term.type("\x03");
  expect(await term.exited()).toBe(130);
  expect(term.screen()).toMatch(/stopped early.*Won.*ogre/s);
});

test.each([
  ["--bot", "nobody"],
  ["--games", "0"],
  ["--jobs", "x"],
  ["errand", "--size", "5x5"],
])("%s %s is wrong usage", (...args) => {
  expect(undercroft(["sim", "maze", ...args])).toMatchObject({ status: 2, stdout: "" });
});
