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

/** Draws the modes and passes them keys until they finish or the terminal goes away. Nothing runs between keys. */
export function playFullScreen(modes: ModeStack, settings: SettingsStore): Promise<void> {
  const { stdin, stdout } = process;
  let paintedWith = settings.current;
  let painter = new Painter(appearanceOf(paintedWith, process.env));
  const decoder = new KeyDecoder();
  const typeAhead = new TypeAheadGuard(modes);
  /** Keys that arrived while the modes were waiting for pending work. */
  const typed: Key[] = [];
  let timer: NodeJS.Timeout | undefined;
  let wakeTimer: NodeJS.Timeout | undefined;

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
    clearTimeout(wakeTimer);
    if (mode?.wakesIn !== undefined) wakeTimer = setTimeout(wake, mode.wakesIn);
  }

  function redraw(): void {
    painter.forget();
    draw();
  }

  return new Promise((resolve, reject) => {
    const control = takeOverTerminal("screen", redraw);

    function press(keys: readonly Key[]): void {
      const hasKeys = keys.length > 0 || typed.length > 0;
      typed.push(...keys);
      while (typed.length > 0 && !modes.pending && !modes.finished) {
        const key = typed.shift()!;
        if (key === "Ctrl+C") exitOnSignal("SIGINT");
        else if (key === "Ctrl+\\") exitOnSignal("SIGQUIT");
        else if (key === "Ctrl+Z") control.suspend();
        else if (key === "Ctrl+L") painter.forget();
        else typeAhead.press(key, performance.now());
      }
      if (modes.pending) modes.pending.then(afterWaiting, reject);
      else if (modes.finished) end();
      else if (hasKeys) draw();
    }

    function afterWaiting(): void {
      press([]);
      if (!modes.finished) draw();
    }

    function read(input: string): void {
      clearTimeout(timer);
      const keys = decoder.feed(input);
      if (decoder.timeout !== undefined) timer = setTimeout(() => press(decoder.flush()), decoder.timeout);
      press(keys);
    }

    function end(): void {
      clearTimeout(timer);
      clearTimeout(wakeTimer);
      stdin.off("data", read).off("end", end).pause();
      stdout.off("resize", redraw);
      settings.onChange = undefined;
      control.release();
      resolve();
    }

    stdin.setEncoding("utf8").on("data", read).on("end", end).on("error", end).resume();
    stdout.on("resize", redraw);
    settings.onChange = draw;
    // Problems with the settings were printed earlier, but the alternate screen hides them, so they get a page.
    if (settings.problems.length > 0) modes.open(settingsProblemsPage(settings));
    draw();
  });
}
