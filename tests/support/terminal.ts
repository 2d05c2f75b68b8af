// A real pseudo-terminal, with a terminal emulator to read its screen.
import { spawn } from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { onTestFinished, vi } from "vitest";
import { COMMAND, environment, folder } from "./command.ts";

export function terminal(args: string[], { cols = 80, rows = 24, cwd = folder(), env = {}, program = "" } = {}) {
  const emulator = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  const child = spawn(program || process.execPath, program ? args : [COMMAND, ...args], {
    cols,
    rows,
    cwd,
    env: environment(cwd, { TERM: "xterm-256color", LANG: "C.UTF-8", ...env }),
  });
  let output = "";
  let exit: { exitCode: number; signal?: number } | undefined;
  child.onData((data) => {
    output += data;
    emulator.write(data);
  });
  child.onExit((result) => {
    exit = result;
  });
  onTestFinished(() => {
    if (!exit) child.kill("SIGKILL");
  });

  const lines = () => {
    const buffer = emulator.buffer.active;
    return Array.from(
      { length: emulator.rows },
      (_, row) => buffer.getLine(buffer.baseY + row)?.translateToString(true) ?? "",
    );
  };
  const screen = () => lines().join("\n");
  const until = (holds: () => unknown, what = "a change") =>
    vi.waitFor(
      () => {
        if (!holds()) throw new Error(`Waited for ${what}, but the screen is:\n${screen()}`);
      },
      { timeout: 30_000, interval: 10 },
    );

  return {
    child,
    emulator,
    lines,
    screen,
    until,
    /** Every byte that the program has written. */
    output: () => output,
    type: (keys: string) => child.write(keys),
    see: (text: string | RegExp) =>
      until(() => (typeof text === "string" ? screen().includes(text) : text.test(screen())), String(text)),
    resize(width: number, height: number) {
      emulator.resize(width, height);
      child.resize(width, height);
    },
    async exited() {
      await until(() => exit, "the program to end");
      await new Promise<void>((done) => emulator.write("", done));
      return exit!.exitCode;
    },
  };
}
