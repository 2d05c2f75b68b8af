import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { bundledPack } from "#bundled";
import { readPack } from "../../src/games/dungeon/content/read-pack.ts";
import { dungeonGame } from "../../src/games/dungeon/game.ts";
import { reportRows } from "../../src/games/dungeon/map-report.ts";
import { convertDescriptions } from "../../src/games/dungeon/rlg327/convert.ts";
import { readMonsterDescriptions, readObjectDescriptions } from "../../src/games/dungeon/rlg327/read-descriptions.ts";
import { readDungeonFile } from "../../src/games/dungeon/rlg327/read-dungeon.ts";
import { withDescriptions } from "../../src/games/dungeon/rlg327/with-descriptions.ts";
import { writeDungeonFile } from "../../src/games/dungeon/rlg327/write-dungeon.ts";
import { pick, randomStream } from "../../src/kit/random.ts";
import { decodeText } from "../../src/kit/text-file.ts";
import { Run } from "../../src/runs/run.ts";
import { captureScreen } from "../../src/ui/replays/capture-screen.ts";
import { jsonLines, undercroft } from "../support/command.ts";
import { terminal } from "../support/terminal.ts";
import { answers, corpusPath } from "./corpus.ts";

const bytesOf = (file) => Uint8Array.from(readFileSync(corpusPath(file)));
const checkAll = (rows) =>
  jsonLines(undercroft(["check", "--json", ...rows.map(({ file }) => corpusPath(file))]).stdout);

/** Sends 200 random commands, starting again after each death, and draws the screen now and then. */
function playsOn(setup, seed) {
  const game = dungeonGame(setup);
  const random = randomStream(seed, "commands");
  let run = new Run(game, seed);
  let accepted = 0;
  for (let count = 0; count < 200; count++) {
    if (run.status !== "playing") run = new Run(game, `${seed} ${count}`);
    const reply = run.send(pick(random, [...game.commands(run.view), "look", "explore", "fight"]));
    if (reply.refused === undefined) accepted++;
    run.prose(reply);
    if (count % 50 === 0) expect(captureScreen(run, reply.messages).join()).toContain("@");
  }
  expect(accepted).toBeGreaterThan(100);
}

describe("dungeon files", () => {
  const rows = answers("dungeons.tsv");
  const sound = rows.filter(({ layout }) => layout !== "error");

  test("check gives every file's answer", () => {
    const told = checkAll(rows).map(({ kind, ok, layout, width, height, rooms }) =>
      [kind, ok, layout, width, height, rooms].join(),
    );
    const expected = ({ layout, width, height, rooms }) =>
      layout === "error" ? "rlg327-dungeon,false,,,," : ["rlg327-dungeon", true, layout, width, height, rooms].join();
    expect(told).toEqual(rows.map(expected));
  });

  test.each(sound)("$file has its hero and stairs, comes back byte for byte, and plays", (row) => {
    const bytes = bytesOf(row.file);
    const { content, problems } = readDungeonFile(bytes);
    const { hero, up, down } = content.layout;
    expect([hero ? `${hero.x},${hero.y}` : "-", up.length, down.length]).toEqual([
      row.hero,
      Number(row.up),
      Number(row.down),
    ]);

    const written = writeDungeonFile(content.layout, content.format).content;
    // Writing corrects a wrong length field, and nothing else.
    const corrected = problems.find(({ message }) => message.includes("length field"))?.byte;
    if (corrected !== undefined) bytes.set(written.subarray(corrected, corrected + 4), corrected);
    expect(Buffer.from(written).equals(bytes)).toBe(true);
    playsOn({ pack: bundledPack, firstLayout: content.layout }, row.file);
  });
});

describe.each(["F2017", "F2018", "S2019"])("the published distances of %s", (term) => {
  const lines = readFileSync(corpusPath(`distances/${term}.txt`), "utf8").split("\n");
  const cases = lines.flatMap((line, at) => {
    const [, y, x] = /^PC is at \(y, x\): (\d+), (\d+)/.exec(line) ?? [];
    if (!y) return [];
    const name = lines
      .slice(0, at)
      .findLast((above) => /\.rlg327:?$/.test(above))
      .replace(/.*\/|:$/g, "");
    const map = (index) => lines.slice(at + 1 + 21 * index, at + 22 + 21 * index).map((row) => row.padEnd(80));
    return [{ name, hero: { x: Number(x), y: Number(y) }, terrain: map(0), walk: map(1), tunnel: map(2) }];
  });

  test("are all found", () => expect(cases).toHaveLength(13));

  test.each(cases)("$name matches, cell for cell", ({ name, hero, ...published }) => {
    const file = readdirSync(corpusPath(`dungeons/${term}`)).find((each) => each.endsWith(`_${name}`));
    const { layout } = readDungeonFile(bytesOf(`dungeons/${term}/${file}`)).content;
    const [terrain, walk, tunnel] = ["terrain", "walk", "tunnel"].map((show) => reportRows(layout, show, hero));
    // In two of the course's terms, one of the maps was printed differently.
    expect(term === "F2017" ? walk.map((row) => row.replaceAll("X", "5")) : walk).toEqual(published.walk);
    expect(term === "S2019" ? tunnel.map((row) => row.replaceAll(" ", "X")) : tunnel).toEqual(published.tunnel);
    expect(terrain).toEqual(published.terrain);
  });
});

describe("description files", () => {
  const rows = answers("descriptions.tsv");

  test("check gives every file's answer", () => {
    const skipped = (problems) => problems.some(({ severity }) => severity === "error");
    const told = checkAll(rows).map(({ kind, entries, problems }) => [kind, entries.length, skipped(problems)]);
    expect(told).toEqual(
      rows.map((row) => [`rlg327-${row.file.split("/")[0]}`, Number(row.loaded), row.skipped !== "0"]),
    );
  });

  test("the course's own files keep the course's rules", () => {
    const files = ["monsters", "objects"].map((kind) => corpusPath(`${kind}/course-F2018.txt`));
    expect(undercroft(["check", "--strict", ...files]).status).toBe(0);
  });

  test.each(rows)(
    "$file skips what it should, plays, and converts to a pack of the same entries",
    ({ file, skipped }) => {
      const [kind] = file.split("/");
      const { content, problems } = (kind === "monsters" ? readMonsterDescriptions : readObjectDescriptions)(
        decodeText(bytesOf(file)),
      );
      expect(problems.filter(({ severity }) => severity === "error")).toHaveLength(Number(skipped));

      const pack = withDescriptions(bundledPack, { [kind]: content });
      playsOn({ pack }, file);
      const converted = readPack(
        [{ name: "converted", text: convertDescriptions(bundledPack, { [kind]: content }) }],
        bundledPack,
      );
      expect(converted.content).toEqual(pack);
    },
  );
});

test("a course dungeon plays on screen with the course's monsters and objects", async () => {
  const screen = terminal([
    ...["dungeon", "--assist", "--seed", "1", "--load", corpusPath("dungeons/F2018/monkeyark_101.rlg327")],
    ...["--monsters", corpusPath("monsters/course-F2018.txt"), "--objects", corpusPath("objects/course-F2018.txt")],
  ]);
  await screen.see("300/300");
  await expect.poll(() => screen.lines()[3][12], { timeout: 10_000 }).toBe("@");
  screen.type("T");
  await screen.see("10987654321@123456789012345678901234567890123456789012469133345777888890124680");
});

test("a 160x105 dungeon scrolls to keep the hero in view", async () => {
  const screen = terminal([
    "dungeon",
    "--assist",
    "--nummon",
    "0",
    "--load",
    corpusPath("dungeons/S2017/skinnygp_01.rlg327"),
  ]);
  for (let turn = 0; turn < 8; turn++) {
    await screen.see(`Turn ${turn}`);
    expect(screen.screen()).toContain("@");
    screen.type("gr");
  }
});

test.each(["careful", "reckless"])("no game of the %s bot is stuck with the course's monsters and objects", (bot) => {
  const files = ["monsters", "objects"].flatMap((kind) => [`--${kind}`, corpusPath(`${kind}/course-F2018.txt`)]);
  const { stdout } = undercroft([
    "sim",
    "dungeon",
    "--json",
    "--games",
    "100",
    "--seed",
    "corpus",
    "--bot",
    bot,
    ...files,
  ]);
  expect(JSON.parse(stdout)).toMatchObject({ games: 100, stuck: 0 });
});
