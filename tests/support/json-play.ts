import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished, vi } from "vitest";
import { COMMAND, environment } from "./command.ts";

export const MAZE = ["maze", "board.txt", "--slot", "a"];

/** Starts JSON play in a process that stays alive, so that a test can send to it and kill it. */
export function playing(cwd: string, args: string[]) {
  const child = spawn(process.execPath, [COMMAND, ...args, "--json"], { cwd, env: environment(cwd) });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
  child.stdin.on("error", () => {});
  onTestFinished(() => void child.kill("SIGKILL"));
  const answers = () => output.stdout.split("\n").slice(0, -1);
  return {
    child,
    output,
    answers,
    ended: once(child, "close"),
    send: (commands: string[]) => child.stdin.write(commands.map((command) => `${command}\n`).join("")),
    answered: (count: number) => vi.waitUntil(() => answers().length >= count, { timeout: 30_000, interval: 5 }),
  };
}
