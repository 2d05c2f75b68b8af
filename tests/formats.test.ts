// A sample of each version of each stored format. Later versions must go on opening them, so they are never edited.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { folder, jsonLines, undercroft } from "./support/command.ts";
import { terminal } from "./support/terminal.ts";

const sample = (name: string) => resolve("tests/samples", name);

test.each([
  ["pack-1.yaml", { kind: "pack", monsters: 2, objects: 6 }],
  ["board-1.txt", { kind: "maze", width: 5, height: 4, shortest: 8, survival: 0.96 }],
  ["story-1.yaml", { kind: "story", rooms: 8, verdict: "winnable", deadEnds: [] }],
  ["settings-1.yaml", { kind: "settings" }],
])("%s opens whole", (name, facts) => {
  expect(jsonLines(undercroft(["check", "--json", sample(name)]).stdout)).toMatchObject([{ ...facts, problems: [] }]);
});

test("settings-1.yaml is in force", () => {
  const cwd = folder({ "data/settings.yaml": readFileSync(sample("settings-1.yaml")) });
  expect(undercroft(["settings"], { cwd }).stdout).toMatch(
    /light.*colour: 256.*ascii: on.*tips: off.*explore: \[Space, Ctrl\+E\].*north: \[w, 8, Up\].*take: \[é, Tab\]/s,
  );
});

test("tips-1.json is remembered", async () => {
  const cwd = folder({ "data/tips.json": readFileSync(sample("tips-1.json")) });
  const screen = terminal(["dungeon", "--nummon", "0", "--objcount", "0"], { cwd });
  await screen.see("i pack");
  expect(screen.screen()).not.toContain("Tip:");
});
