// Finding, starting and stopping the other systems' programs.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The program that an environment variable names, or else the first of these on the path. It fails if there is none. */
export function findProgram(variable: string, names: string[], debianPackage: string): string {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const chosen = process.env[variable];
  const path = (chosen ? [chosen] : onPath).find((each) => existsSync(each));
  if (path) return path;
  throw new Error(`No ${names[0]} was found. Install it (Debian's ${debianPackage}), or set ${variable} to its path.`);
}

export function startProgram(path: string, args: string[], env: Record<string, string>) {
  const child = spawn(path, args, { env, stdio: ["ignore", "pipe", "pipe"] });
  const exited = once(child, "exit");
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (data) => (output += data));
  return {
    /** Waits until the program prints this, and gives the pattern's first group. */
    printed: (pattern: RegExp) =>
      new Promise<string>((resolve, reject) => {
        const check = () => pattern.test(output) && resolve(pattern.exec(output)[1]);
        for (const stream of [child.stdout, child.stderr]) stream.on("data", check);
        exited.then(() => reject(new Error(`${path} ended early:\n${output}`)), reject);
        check();
      }),
    async stop() {
      child.kill();
      await exited;
    },
  };
}
