import type { Key } from "../ui/keys.ts";
import type { Stage } from "../ui/stage.ts";
import { DARK_THEME } from "../ui/theme.ts";
import { TypeAheadGuard } from "../ui/type-ahead.ts";
import { colourDepth } from "./colour.ts";
import { KeyDecoder } from "./key-decoder.ts";
import { Painter } from "./painter.ts";
import { exitOnSignal, leaseTerminal } from "./terminal-lease.ts";

export function hasScreen(): boolean {
  return process.stdin.isTTY === true && process.stdout.isTTY === true && process.env.TERM !== "dumb";
}

/** Shows a stage and feeds it keys until it finishes or the terminal goes away. Between keys nothing runs. */
export function playFullScreen(stage: Stage): Promise<void> {
  const { stdin, stdout } = process;
  const painter = new Painter(DARK_THEME, colourDepth(process.env));
  const decoder = new KeyDecoder();
  const typeAhead = new TypeAheadGuard(stage);
  let timer: NodeJS.Timeout | undefined;

  function draw(): void {
    const changes = painter.paint(stage.draw({ width: stdout.columns || 80, height: stdout.rows || 24 }));
    if (changes) stdout.write(changes);
  }

  function redraw(): void {
    painter.forget();
    draw();
  }

  return new Promise((resolve) => {
    const lease = leaseTerminal(redraw);

    function press(keys: readonly Key[]): void {
      for (const key of keys) {
        if (key === "Ctrl+C") exitOnSignal("SIGINT");
        else if (key === "Ctrl+\\") exitOnSignal("SIGQUIT");
        else if (key === "Ctrl+Z") lease.suspend();
        else if (key === "Ctrl+L") painter.forget();
        else typeAhead.offer(key, performance.now());
      }
      if (stage.finished) end();
      else if (keys.length > 0) draw();
    }

    function read(input: string): void {
      clearTimeout(timer);
      const keys = decoder.feed(input);
      if (decoder.patience !== undefined) timer = setTimeout(() => press(decoder.giveUp()), decoder.patience);
      press(keys);
    }

    function end(): void {
      clearTimeout(timer);
      stdin.off("data", read).off("end", end).pause();
      stdout.off("resize", redraw);
      lease.release();
      resolve();
    }

    stdin.setEncoding("utf8").on("data", read).on("end", end).on("error", end).resume();
    stdout.on("resize", redraw);
    draw();
  });
}
