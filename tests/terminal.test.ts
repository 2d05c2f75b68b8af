// The terminal hosts, full-screen and by lines, through a real pseudo-terminal.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, test } from "vitest";
import { BINDINGS } from "../src/ui/dungeon/bindings.ts";
import { COMMAND, folder, undercroft } from "./support/command.ts";
import { NO_TIMEOUTS, preloading, TIMER_COUNT } from "./support/preloads.ts";
import { needs } from "./support/systems.ts";
import { terminal } from "./support/terminal.ts";

const QUIET = ["dungeon", "--seed", "1", "--nummon", "0", "--objcount", "0"];

/** How each starts, what makes a turn pass, and what shows that it has. */
const HOSTS = {
  dungeon: { args: QUIET, ready: "Turn 0", move: ".", moved: "Turn 1", quit: "Qy" },
  maze: { args: ["maze", "first-steps"], ready: "0 moves", move: "l", moved: "1 move", quit: "Qy" },
  story: { args: ["story"], ready: /^> /m, move: "2\r", moved: /take the rubber torch|turn 1/, quit: "quit\r" },
  "plain play": {
    args: [...QUIET, "--plain"],
    ready: /^> /m,
    move: "wait\r",
    moved: /You wait|turn 1/,
    quit: "quit\r",
  },
};
const commandLine = (args) => `"${process.execPath}" "${COMMAND}" ${args.join(" ")}`;

async function opened({ args, ready }, options = {}) {
  const screen = terminal(args, options);
  await screen.see(ready);
  return screen;
}

const quietGame = (options = {}) => opened(HOSTS.dungeon, options);

function expectRestored({ emulator, output }) {
  expect(emulator.buffer.active.type).toBe("normal");
  expect([emulator.modes.wraparoundMode, emulator.modes.mouseTrackingMode]).toEqual([true, "none"]);
  expect(output().lastIndexOf("\x1b[?25h")).toBeGreaterThanOrEqual(output().lastIndexOf("\x1b[?25l"));
}

describe.each(Object.entries(HOSTS))("every way out of %s restores the terminal", (_, host) => {
  const GAME = commandLine(host.args);
  beforeEach((context) => needs(context, "a Unix shell", "Unix signals"));

  /** Runs the game in a shell that afterwards reports the exit code and the terminal's modes. */
  async function underShell(before = "") {
    const cwd = folder({ "crash.cjs": 'process.on("SIGPWR", () => { throw new Error("planted"); });' });
    const script = `trap : INT; sh -c 'echo $$ > pid; ${before} exec ${GAME}'; echo "exit $?"; stty -a`;
    const screen = terminal(["-c", script], { program: "sh", cwd, rows: 40 });
    await screen.see(host.ready);
    const ended = async (code) => {
      await screen.exited();
      expect(screen.screen()).toContain(`exit ${code}`);
      expect(screen.screen()).toMatch(/(?<!-)icanon/);
      expect(screen.screen()).toMatch(/(?<!-)echo /);
      expect(screen.emulator.modes.bracketedPasteMode).toBe(false);
      expectRestored(screen);
    };
    return { screen, ended, pid: Number(readFileSync(join(cwd, "pid"), "utf8")) };
  }

  test.each([
    ["quitting", host.quit, 0],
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

  test("an uncaught error, which is told without a stack trace", async (context) => {
    needs(context, "Linux's SIGPWR");
    const { screen, pid, ended } = await underShell('NODE_OPTIONS="-r ./crash.cjs"');
    process.kill(pid, "SIGPWR");
    await ended(1);
    expect(screen.screen()).toContain("error: planted");
    expect(screen.screen()).not.toMatch(/^\s+at /m);
  });

  test("Ctrl-Z, under a parent such as npm, after which fg brings the game back", async () => {
    const screen = terminal(["--norc", "-i"], { program: "bash", env: { PS1: "shell% " } });
    screen.type(`sh -c '${GAME}; true'\r`);
    await screen.see(host.ready);
    screen.type("\x1a");
    await screen.see(/Stopped/);
    expectRestored(screen);
    screen.type("clear; fg; exit\r");
    await screen.until(() => !screen.screen().includes("Stopped"));
    if (!host.args.includes("--plain")) await screen.see(host.ready);
    screen.type(host.move);
    await screen.see(host.moved);
    screen.type(host.quit);
    expect(await screen.exited()).toBe(0);
  });
});

test.each(Object.entries(HOSTS))("closing the window saves %s, and ends the program", async (_, host) => {
  const cwd = folder();
  const screen = await opened(host, { cwd });
  screen.type(host.move);
  await screen.see(host.moved);
  screen.child.destroy();
  await expect.poll(() => isRunning(screen.child.pid)).toBe(false);
  expect((await opened({ ...host, ready: host.moved }, { cwd })).screen()).toMatch(host.moved);
});

function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

test.each([HOSTS.story, HOSTS["plain play"]])("end of input saves $args.0, and ends the program", async (host) => {
  const cwd = folder();
  const screen = await opened(host, { cwd });
  screen.type(host.move);
  await screen.see(host.moved);
  screen.type("\x04");
  expect(await screen.exited()).toBe(0);
  expect(screen.screen()).toMatch(/^Saved\. To go on/m);
  expect((await opened(host, { cwd })).screen()).toMatch(/Welcome back.*turn 1/s);
});

test.each([
  [QUIET, "wait", "You wait."],
  [HOSTS.maze.args, "look", "You are in "],
  [["story"], "i", "You are carrying nothing."],
])("no piped line is lost in %j, with or without its line ending", (args, command, answer) => {
  const { stdout, status } = undercroft(args, { input: `\uFEFF${`${command}\r\n\n`.repeat(499)}${command}` });
  expect([status, stdout.split(answer).length - 1]).toEqual([0, 500]);
});

test.for(Object.entries(HOSTS))("idle, %s neither wakes nor writes", async ([, host], context) => {
  needs(context, "Linux's SIGPWR", "Linux's /proc");
  const cwd = folder({ timers: "" });
  const screen = await opened(host, { cwd, env: preloading(TIMER_COUNT) });
  // Only input or a timer can wake it, so with no timer pending it sleeps until the next key.
  const timers = () => process.kill(screen.child.pid, "SIGPWR") && readFileSync(join(cwd, "timers"), "utf8");
  await expect.poll(timers).toBe("0");
  const written = screen.output();
  await expect.poll(() => readFileSync(`/proc/${screen.child.pid}/status`, "utf8")).toMatch(/State:\s*S/);
  expect(screen.output()).toBe(written);
});

test.each([
  ["dungeon", "In sight", "HP"],
  ["maze", "Survival", "sling"],
])("in the %s, any size redraws or shows a notice that fits, and the game goes on", async (name, large, small) => {
  const host = HOSTS[name];
  const screen = await opened(host);
  for (const [width, height, text] of [
    [200, 70, large],
    [20, 3, /small/],
    [50, 16, small],
    [6, 1, "40x14"],
    [80, 24, host.ready],
  ]) {
    const written = screen.output().length;
    screen.resize(width, height);
    await screen.until(() => screen.output().length > written);
    await screen.see(text);
  }
  screen.type(host.move);
  await screen.see(host.moved);
});

test("a story goes on after any size, and wraps to the new one", async () => {
  const screen = await opened(HOSTS.story);
  for (const [width, height] of [
    [200, 70],
    [2, 1],
    [30, 40],
  ])
    screen.resize(width, height);
  // A resize arrives as a signal, which typed keys can overtake, so the command is repeated until it has arrived.
  await expect
    .poll(() => /^Six bunks, five of them empty *$/m.test(screen.screen()) || screen.type("look\r"))
    .toBe(true);
});

test.each([[["story"]], [["story", "--plain"]]])(
  "in %j the keypad types digits, and unknown keys nothing",
  async (args) => {
    const screen = await opened({ ...HOSTS.story, args });
    screen.type("\x1b[25~\x1b[E\x1b[G\x1bOG\x1b[[A\x1bOr\r");
    await screen.see("You take the rubber torch");
  },
);

test("in the maze the keypad moves, and pasted text and other alphabets do nothing", async () => {
  const screen = await opened(HOSTS.maze);
  screen.type("\x1b[200~lhlhQy\x1b[201~др\x1b[25~\x1bOvP");
  await screen.see(/messages/i);
  expect(screen.screen()).toContain("1 move ");
});

test("with a Cyrillic layout, letters do nothing and the menu holds every command of the dungeon", async () => {
  const screen = await quietGame({ rows: 60 });
  screen.type("щролд\r");
  await screen.see("step or attack northwest");
  const missing = () => BINDINGS.filter(({ name }) => !screen.screen().includes(name)).map(({ id }) => id);
  await expect.poll(missing, { timeout: 10_000 }).toEqual(["menu"]);
  screen.type("\x1b[B\x1b[B\x1b[B\r");
  await screen.see("Turn 1 ");
});

test("the keypad moves, even when its sequence is split, and unknown keys and pastes do nothing", async () => {
  const cwd = folder();
  const screen = await quietGame({ cwd, env: preloading(NO_TIMEOUTS) });
  const heroColumn = () =>
    screen
      .lines()
      .find((line) => line.includes("@"))
      .indexOf("@");
  const start = heroColumn();
  screen.type("\x1bO");
  await screen.until(() => existsSync(join(cwd, "reads")), "the first half to be read");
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
