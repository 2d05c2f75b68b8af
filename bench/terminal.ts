// The built command in a real pseudo-terminal, with a clean environment.
import { spawn } from "@lydell/node-pty";

/** Far longer than any answer takes. It keeps a broken command from hanging the benchmark. */
const TIMEOUT_MS = 20_000;

export class Terminal {
  /** Everything that the program has written. */
  output = "";
  /** Gives the milliseconds from its start to its end. */
  readonly ended: Promise<number>;
  private readonly began = performance.now();
  private readonly child;
  private onOutput: (() => void) | undefined;

  /** `args` are passed to Node, so the command's path is one of them. */
  constructor(args: string[], home: string, more: Readonly<Record<string, string>> = {}) {
    const env = { TERM: "xterm-256color", LANG: "C.UTF-8", UNDERCROFT_HOME: home, ...more };
    this.child = spawn(process.execPath, args, { cols: 80, rows: 24, env });
    this.child.onData((data) => {
      this.output += data;
      this.onOutput?.();
    });
    this.ended = new Promise((done) => this.child.onExit(() => done(performance.now() - this.began)));
  }

  /** Gives the milliseconds from its start until the output passes the test. */
  until(holds: (output: string) => boolean): Promise<number> {
    return new Promise((done, fail) => {
      const timer = setTimeout(() => {
        this.child.kill("SIGKILL");
        fail(new Error(`No answer came after ${JSON.stringify(this.output.slice(-500))}`));
      }, TIMEOUT_MS);
      this.onOutput = (): void => {
        if (!holds(this.output)) return;
        clearTimeout(timer);
        done(performance.now() - this.began);
      };
      this.onOutput();
    });
  }

  type(keys: string): void {
    this.child.write(keys);
  }

  /** Ends the program as closing its window would, which saves the game. */
  async close(): Promise<void> {
    this.child.kill("SIGHUP");
    await this.ended;
  }
}
