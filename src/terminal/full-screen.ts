import type { Key } from "../ui/keys/keys.ts";
import { TypeAheadGuard } from "../ui/keys/type-ahead.ts";
import type { ModeStack } from "../ui/mode-stack.ts";
import { settingsProblemsPage } from "../ui/settings/options-menu.ts";
import type { SettingsStore } from "../ui/settings/settings.ts";
import { appearanceOf } from "./colour.ts";
import { KeyDecoder } from "./key-decoder.ts";
import { Painter } from "./painter.ts";
import { exitOnSignal, takeOverTerminal } from "./terminal-control.ts";

export function hasScreen(): boolean {
  return process.stdin.isTTY === true && process.stdout.isTTY === true && process.env.TERM !== "dumb";
}

/** Shows a stage and feeds it keys until it finishes or the terminal goes away. Between keys nothing runs. */
export function playFullScreen(modes: ModeStack, settings: SettingsStore): Promise<void> {
  const { stdin, stdout } = process;
  let paintedWith = settings.current;
  let painter = new Painter(appearanceOf(paintedWith, process.env));
  const decoder = new KeyDecoder();
  const typeAhead = new TypeAheadGuard(modes);
  /** Keys that have come while the stage was waiting for something. */
  const typed: Key[] = [];
  let timer: NodeJS.Timeout | undefined;
  let alarmClock: NodeJS.Timeout | undefined;

  function draw(): void {
    if (paintedWith !== settings.current) {
      paintedWith = settings.current;
      painter = new Painter(appearanceOf(paintedWith, process.env));
    }
    const changes = painter.paint(modes.draw({ width: stdout.columns || 80, height: stdout.rows || 24 }));
    if (changes) stdout.write(changes);
    typeAhead.shown(performance.now());
    const mode = modes.top;
    const wake = (): void => {
      mode?.wake?.();
      draw();
    };
    clearTimeout(alarmClock);
    if (mode?.wakesIn !== undefined) alarmClock = setTimeout(wake, mode.wakesIn);
  }

  function redraw(): void {
    painter.forget();
    draw();
  }

  return new Promise((resolve, reject) => {
    const control = takeOverTerminal("screen", redraw);

    function press(keys: readonly Key[]): void {
      const isNews = keys.length > 0 || typed.length > 0;
      typed.push(...keys);
      while (typed.length > 0 && !modes.pending && !modes.finished) {
        const key = typed.shift()!;
        if (key === "Ctrl+C") exitOnSignal("SIGINT");
        else if (key === "Ctrl+\\") exitOnSignal("SIGQUIT");
        else if (key === "Ctrl+Z") control.suspend();
        else if (key === "Ctrl+L") painter.forget();
        else typeAhead.offer(key, performance.now());
      }
      if (modes.pending) modes.pending.then(afterWaiting, reject);
      else if (modes.finished) end();
      else if (isNews) draw();
    }

    function afterWaiting(): void {
      press([]);
      if (!modes.finished) draw();
    }

    function read(input: string): void {
      clearTimeout(timer);
      const keys = decoder.feed(input);
      if (decoder.patience !== undefined) timer = setTimeout(() => press(decoder.giveUp()), decoder.patience);
      press(keys);
    }

    function end(): void {
      clearTimeout(timer);
      clearTimeout(alarmClock);
      stdin.off("data", read).off("end", end).pause();
      stdout.off("resize", redraw);
      settings.onChange = undefined;
      control.release();
      resolve();
    }

    stdin.setEncoding("utf8").on("data", read).on("end", end).on("error", end).resume();
    stdout.on("resize", redraw);
    settings.onChange = draw;
    // The alternate screen hides whatever was printed about them.
    if (settings.problems.length > 0) modes.open(settingsProblemsPage(settings));
    draw();
  });
}
