// The full-screen host, through a real pseudo-terminal.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { COMMAND, folder } from "./support/command.ts";
import { terminal } from "./support/terminal.ts";

const QUIET = ["dungeon", "--seed", "1", "--nummon", "0", "--objcount", "0"];
const GAME = `"${process.execPath}" "${COMMAND}" ${QUIET.join(" ")}`;

async function quietGame(options = {}) {
  const screen = terminal(QUIET, options);
  await screen.see("Turn 0");
  return screen;
}

function expectRestored({ emulator, output }) {
  expect(emulator.buffer.active.type).toBe("normal");
  expect([emulator.modes.wraparoundMode, emulator.modes.mouseTrackingMode]).toEqual([true, "none"]);
  expect(output().lastIndexOf("\x1b[?25h")).toBeGreaterThan(output().lastIndexOf("\x1b[?25l"));
}

describe("every way out restores the terminal", () => {
  /** Runs the game in a shell that afterwards reports the exit code and the terminal's modes. */
  async function underShell(before = "") {
    const cwd = folder({ "crash.cjs": 'process.on("SIGPWR", () => { throw new Error("planted"); });' });
    const script = `sh -c 'echo $$ > pid; ${before} exec ${GAME}'; echo "exit $?"; stty -a`;
    const screen = terminal(["-c", script], { program: "sh", cwd });
    await screen.see("Turn 0");
    const ended = async (code) => {
      await screen.exited();
      expect(screen.screen()).toContain(`exit ${code}`);
      expect(screen.screen()).toMatch(/(?<!-)icanon/);
      expect(screen.screen()).toMatch(/(?<!-)echo /);
      expectRestored(screen);
    };
    return { screen, ended, pid: Number(readFileSync(join(cwd, "pid"), "utf8")) };
  }

  test.each([
    ["Q", "Qy", 0],
    ["Ctrl-C", "\x03", 130],
  ])("%s", async (_, keys, code) => {
    const { screen, ended } = await underShell();
    screen.type(keys);
    await ended(code);
  });

  test.each([
    ["SIGTERM", 143],
    ["SIGINT", 130],
    ["SIGQUIT", 131],
    ["SIGHUP", 129],
  ])("%s", async (signal, code) => {
    const { pid, ended } = await underShell();
    process.kill(pid, signal);
    await ended(code);
  });

  test.runIf(process.platform === "linux")("an uncaught error, which is told without a stack trace", async () => {
    const { screen, pid, ended } = await underShell('NODE_OPTIONS="-r ./crash.cjs"');
    process.kill(pid, "SIGPWR");
    await ended(1);
    expect(screen.screen()).toContain("error: planted");
    expect(screen.screen()).not.toMatch(/^\s+at /m);
  });

  test("Ctrl-Z, after which fg brings the game back", async () => {
    const screen = terminal(["--norc", "-i"], { program: "bash" });
    screen.type(`${GAME}\r`);
    await screen.see("Turn 0");
    screen.type("\x1a");
    await screen.see(/Stopped/);
    expectRestored(screen);
    screen.type("fg\r");
    await screen.see("Turn 0");
    screen.type(".");
    await screen.see("Turn 1");
  });
});

test("closing the window ends the program", async () => {
  const screen = await quietGame();
  screen.child.destroy();
  await screen.until(() => {
    try {
      return !process.kill(screen.child.pid, 0);
    } catch {
      return true;
    }
  });
  expect(() => process.kill(screen.child.pid, 0)).toThrow();
});

test.runIf(process.platform === "linux")("an idle game neither wakes nor writes", async () => {
  const screen = await quietGame();
  const wakes = () =>
    /^voluntary_ctxt_switches:\s*(\d+)/m.exec(readFileSync(`/proc/${screen.child.pid}/status`, "utf8"))[1];
  const rests = async () => {
    const before = [wakes(), screen.output()];
    await new Promise((done) => setTimeout(done, 400));
    return before[0] === wakes() && before[1] === screen.output();
  };
  await expect.poll(rests, { timeout: 20_000 }).toBe(true);
  expect(readFileSync(`/proc/${screen.child.pid}/status`, "utf8")).toMatch(/State:\s*S/);
});

test("any size redraws or shows a notice that fits, and the game goes on", async () => {
  const screen = await quietGame();
  for (const [width, height, text] of [
    [200, 70, "In sight"],
    [20, 3, /small/],
    [50, 16, "HP"],
    [6, 1, "40x14"],
    [80, 24, "Turn 0"],
  ]) {
    const written = screen.output().length;
    screen.resize(width, height);
    await screen.until(() => screen.output().length > written);
    await screen.see(text);
  }
  screen.type(".");
  await screen.see("Turn 1");
});

test("the keypad moves, even when its sequence is split, and unknown keys and pastes do nothing", async () => {
  const screen = await quietGame();
  const heroColumn = () =>
    screen
      .lines()
      .find((line) => line.includes("@"))
      .indexOf("@");
  const start = heroColumn();
  screen.type("\x1bO");
  await new Promise((done) => setTimeout(done, 100));
  screen.type("v");
  await screen.see("Turn 1");
  expect(heroColumn()).toBe(start + 1);
  screen.type("\x1b[25~\x1b[200~hhh.Qy\x1b[201~\x1b[G\x1b[E\x1bOG\x1bOu");
  await screen.see("Turn 5");
  expect(heroColumn()).toBe(start + 1);
});

test.each([
  [{ NO_COLOR: "1" }, undefined],
  [{ TERM: "xterm" }, /\[(\d+;)*3[1-6]/],
  [{}, /38;5;/],
  [{ COLORTERM: "truecolor" }, /38;2;/],
])("colour under %j", async (env, codes) => {
  const { output } = await quietGame({ env });
  const styles = output()
    .match(/\[[\d;]*m/g)
    .join("");
  if (codes) expect(styles).toMatch(codes);
  else expect(styles).toMatch(/^(\[(0|1|22)m)+$/);
});
