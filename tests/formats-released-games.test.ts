// Saves and content from a released build, caught at moments that a change to a game's state could easily lose.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bundled } from "#bundled";
import { DUNGEON_BOTS } from "../src/games/dungeon/bots/simulation.ts";
import { readPack } from "../src/games/dungeon/content/read-pack.ts";
import { randomStream } from "../src/kit/random.ts";
import { jsonFrame } from "../src/runs/json-frame.ts";
import { RecordedRun } from "../src/runs/recorded-run.ts";
import { readSave } from "../src/runs/saves/save-file.ts";
import { player } from "./support/saves.ts";

const sample = (name: string) => readFileSync(`tests/samples/${name}`, "utf8");

function resumed(name: string) {
  const deps = { now: () => "", captureScreen: () => [] };
  const { run } = RecordedRun.resume(readSave(sample(name), name).save, name, deps);
  return { run, send: (command: string) => jsonFrame(run, run.send(command)) };
}

function playToEnd(run, bot) {
  for (let sent = 0; run.status === "playing" && sent < 5000; sent++) run.send(bot(run.view));
  return run.status;
}

const dungeonBot = (name: string) => DUNGEON_BOTS[name](randomStream("end", "bot"));

test("a heavy attack that was marked still lands, and can still be dodged", () => {
  const { run, send } = resumed("dungeon-1-heavy-attack.save");
  const { hero, monsters } = send("look").view;
  expect(monsters.find(({ name }) => name === "Brother Ferment").marks).toContainEqual({ x: hero.x, y: hero.y });
  const dodged = resumed("dungeon-1-heavy-attack.save").send("northwest").view.hero.hp;
  expect(send("wait").view.hero.hp).toBeLessThan(dodged);
  expect(playToEnd(run, dungeonBot("reckless"))).toBe("lost");
});

test("a sealed vault is still sealed, and still lets its monster out", () => {
  const { run, send } = resumed("dungeon-1-sealed-vault.save");
  expect(send("look").messages).toContain("A sealed vault: 2 north, 5 east.");
  const tunnel = ["northeast", "northeast", "east", "east"].flatMap((way) => [send(`dig ${way}`), send(way)]);
  expect(tunnel[5].view.monsters).toEqual([]);
  expect(tunnel[6].messages.join(" ")).toMatch(/A bricked-up cell.*A mourner comes into view/);
  expect(playToEnd(run, dungeonBot("reckless"))).toBe("lost");
});

test("a boss in its second stage keeps that stage's moves, and goes on to its third", () => {
  const { run, send } = resumed("dungeon-1-boss-stage.save");
  expect(send("look").view.monsters[0]).toMatchObject({ name: "the Underminer", hp: 310, maxHp: 500 });
  const said = send("wait").messages;
  expect(said.join(" ")).toContain("lunges through");
  const bot = dungeonBot("careful");
  for (let sent = 0; run.status === "playing" && sent < 500; sent++) said.push(...send(bot(run.view)).messages);
  expect(said.join(" ")).toContain("The roof is coming down!");
  expect(said.join(" ")).not.toContain("its young come out of the walls");
  expect(run.status).toBe("won");
});

test("a run on RLG327 files keeps their level, monsters and objects", () => {
  const { run, send } = resumed("dungeon-1-rlg327.save");
  expect(send("look").view).toMatchObject({
    hero: { x: 70, y: 10, hp: 298 },
    equipment: [{ name: "a long baguette" }],
  });
  const { pack, firstLayout } = run.game.content;
  expect(Object.values(pack.monsters).map(({ name }) => name)).toEqual(["Café Rat", "Head Waiter"]);
  expect(firstLayout).toMatchObject({ width: 80, height: 21 });
  expect(playToEnd(run, dungeonBot("reckless"))).toBe("lost");
});

test("a maze on its second try remembers the first", () => {
  const { run, send } = resumed("maze-1-second-try.save");
  const { view } = send("look");
  expect(view).toMatchObject({ tries: 2, moves: 3 });
  expect(view.map.join("\n")).toContain("O");
  const toTheSword = "s s e s e e e take";
  const toTheExit = "w w w n w n e n e n e e";
  for (const command of `${toTheSword} ${toTheExit}`.split(" ")) run.send(command);
  expect(run.status).toBe("won");
});

test("a story goes back to its named save, and on to the end from there", () => {
  const { play } = player({
    "data/saves/story-s.save": sample("story-1-named-save.save"),
    "data/saves/story-s@pumps.mark": sample("story-1-named-save.mark"),
  });
  const rest =
    "push breaker up,take bucket,up,south,give jar to Gerald,offer bucket to Gerald,north,east,wind winch,east";
  const { answers, last, stderr } = play(["story", "deep-shift", "--slot", "s"], ["restore pumps", ...rest.split(",")]);
  expect(answers[0].view.carrying).toContain("bucket");
  expect(answers[1].view.carrying).not.toContain("bucket");
  expect([answers[0].turn, answers[1].turn, last.status]).toEqual([10, 7, "won"]);
  expect(stderr).toMatch(
    /^deep-shift has changed since you began .* That run can go on with what it started with.*\n$/,
  );
});

test("mod-1.yaml patches, extends and removes bundled entries", () => {
  const { content, problems } = readPack([{ name: "mod-1.yaml", text: sample("mod-1.yaml") }], bundled.pack);
  const { monsters, objects } = content;
  expect(problems).toEqual([]);
  expect(monsters.adder).toEqual({ ...bundled.pack.monsters.adder, hp: monsters["king-adder"].hp, verb: "strikes" });
  expect(monsters["king-adder"]).toMatchObject({ glyph: "S", verb: "strikes", onHit: monsters.adder.onHit });
  expect(objects["strong-tonic"]).toMatchObject({ type: "flask", value: { base: 55 } });
  expect(monsters).not.toHaveProperty("pot-boy");
});

test.each(Object.entries(JSON.parse(sample("bundled-ids-1.json"))))(
  "every released id among the bundled %s still exists, since mods, flags and links name them",
  (section, ids) => {
    const now = section in bundled.pack ? Object.keys(bundled.pack[section]) : bundled[section].map(({ name }) => name);
    expect(now).toEqual(expect.arrayContaining(ids));
  },
);
