import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, jsonLines, undercroft } from "./support/command.ts";
import { bundledText } from "./support/story-play.ts";
import { terminal } from "./support/terminal.ts";

test("a new story checks clean, and the solution that check prints wins in JSON play", () => {
  const cwd = folder();
  undercroft(["new", "story", "mine.yaml"], { cwd });
  const [report] = jsonLines(undercroft(["check", "--json", "--strict", "mine.yaml"], { cwd }).stdout);
  expect(report).toMatchObject({ kind: "story", ok: true, rooms: 3, verdict: "winnable", deadEnds: [] });

  const input = ["dance", ...report.solution, "look"].join("\n");
  const frames = jsonLines(undercroft(["story", "mine.yaml", "--json"], { cwd, input }).stdout);
  expect(frames).toHaveLength(report.solution.length + 2);
  expect(frames[0].view).toMatchObject({
    room: "reading-room",
    number: 1,
    meters: { candle: 12 },
    carrying: [],
    options: ["east"],
  });
  expect(frames[1]).toMatchObject({ turn: 0, refused: expect.stringContaining('"dance"') });
  expect(frames.at(-1)).toMatchObject({ status: "won", turn: report.solution.length });
});

test("from a pipe no line is dropped, and the transcript has what was typed and shown", () => {
  const cwd = folder();
  const input = `${"east\n\nundo\n".repeat(400)}quit\nlook\n`;
  const { status, stdout } = undercroft(["story", "--transcript", "log.txt"], { cwd, input });
  expect([status, stdout.match(/Undone: east/g)!.length, stdout.includes("\x1b")]).toEqual([0, 400, false]);
  expect(stdout).toMatch(/Goodbye.\n$/);
  expect(readFileSync(join(cwd, "log.txt"), "utf8").replace(/\n> .*\n/g, "")).toBe(stdout);
});

test("a story saved by Notepad plays the same", () => {
  const text = bundledText("starters/story");
  const cwd = folder({ "a.yaml": text, "b.yaml": Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le") });
  const [clean, saved] = ["a.yaml", "b.yaml"].map((name) => undercroft(["story", name], { cwd, input: "east\n" }));
  expect(clean!.stdout).toContain("Candle Left: 12");
  expect(saved).toEqual(clean);
});

test("a story that is missing or faulty is exit 1, with the place and a suggestion", () => {
  const cwd = folder({ "bad.yaml": bundledText("starters/story").replace("east: office", "east: ofice") });
  expect(undercroft(["story", "bad.yaml"], { cwd })).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^bad.yaml:\d+: error: there is no room "ofice"; did you mean "office"\?\n$/),
  });
  expect(undercroft(["story", "lowwater"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('"low-water"'),
  });
});

test("in a terminal, prose is wrapped and lines can be edited, recalled and completed", async () => {
  const session = terminal(["story"], { cols: 50, rows: 60 });
  const press = async (keys: string, expected: RegExp) => {
    session.type(keys);
    await session.see(expected);
  };
  await session.see(/ninety\s*\nmetres under/);
  await press("tak", /> tak/);
  await press("\t", /> take rubber torch/);
  await press("\r", /You take the rubber torch/);
  await press("x spea", /> x spea/);
  await press("\t", /> x speaker/);
  await press("\x15est\x1b[D\x1b[Da\r", /Oxygen Remaining: 115/);
  await press("\x1b[A", /> east\s*$/);
  await press("\r", /Dive Room/);
  session.type("\x04");
  expect(await session.exited()).toBe(0);
});

test("the title menu opens a story", async () => {
  const session = terminal([]);
  await session.see("Stories");
  session.type("s");
  await session.see("Low Water");
  session.type("2");
  await session.see("[3] talk to Mrs Oddy");
  session.type("quit\r");
  expect(await session.exited()).toBe(0);
});

test("the first story in the docs checks as they say, before and after its fix", () => {
  const page = readFileSync("docs/story-writing.md", "utf8");
  const [story, warning, fix] = Array.from(page.matchAll(/```\w+\n(.*?)```/gs), (block) => block[1]!);
  const check = (text: string) => undercroft(["check", "well.yaml"], { cwd: folder({ "well.yaml": text }) }).stdout;
  expect(check(story!)).toContain(warning);
  expect(check(story!.replace(/exits:.*/, fix!.trim()))).toContain("proved free of dead ends");
});
