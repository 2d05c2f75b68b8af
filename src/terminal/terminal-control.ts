import { writeSync } from "node:fs";
import { constants } from "node:os";

interface TerminalMode {
  readonly enter: string;
  readonly leave: string;
}

const MODES = {
  /** The alternate screen, no cursor, no wrapping at the last column, pastes marked as pastes, and mouse clicks. */
  screen: {
    enter: "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h\x1b[?1000h\x1b[?1006h",
    leave: "\x1b[0m\x1b[?1006l\x1b[?1000l\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l",
  },
  /** Only raw mode, for a line editor. The newline lets the shell's prompt start on a line of its own. */
  lines: { enter: "", leave: "\n" },
} as const satisfies Record<string, TerminalMode>;

const FATAL_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGUSR2", "SIGALRM"] as const;

let activeMode: TerminalMode | undefined;

/** Puts the terminal back as it was found. It is safe to call at any time, and after the terminal has gone. */
export function restoreTerminal(): void {
  if (!activeMode) return;
  const { leave } = activeMode;
  activeMode = undefined;
  try {
    writeSync(process.stdout.fd, leave);
    process.stdin.setRawMode(false);
  } catch {
    // After a hang-up there is nothing left to restore.
  }
}

function enter(mode: TerminalMode): void {
  activeMode = mode;
  // A shell resets the terminal while we are stopped, and Node skips a mode that it believes is already set.
  process.stdin.setRawMode(false).setRawMode(true);
  process.stdout.write(mode.enter);
}

export function exitOnSignal(signal: (typeof FATAL_SIGNALS)[number]): never {
  process.exit(128 + constants.signals[signal]);
}

/** A signal would end the program without its "exit" listeners, which save the game and restore the terminal. */
export function exitOnSignals(): void {
  for (const signal of FATAL_SIGNALS)
    if (process.listenerCount(signal) === 0) process.on(signal, () => exitOnSignal(signal));
}

export interface TerminalControl {
  /** Stops the job, as Ctrl-Z does outside raw mode. */
  suspend(): void;
  release(): void;
}

/** Takes the terminal over, and sees that every way out of the program gives it back. */
export function takeOverTerminal(mode: keyof typeof MODES, redraw: () => void): TerminalControl {
  const resume = (): void => {
    enter(MODES[mode]);
    redraw();
  };
  const stop = (target: number): void => {
    if (process.platform === "win32") return;
    restoreTerminal();
    process.off("SIGTSTP", stopAlone);
    // This returns when the shell continues us, or at once if there is no shell to do so.
    process.kill(target, "SIGTSTP");
    process.on("SIGTSTP", stopAlone);
    resume();
  };
  const stopAlone = (): void => stop(process.pid);

  const listeners: [string, () => void][] = [
    ["exit", restoreTerminal],
    ["SIGTSTP", stopAlone],
    ["SIGCONT", resume],
  ];
  exitOnSignals();
  for (const [event, listener] of listeners) process.on(event, listener);
  enter(MODES[mode]);

  return {
    // The whole process group stops, so that a parent such as npm hands the terminal back too.
    suspend: () => stop(0),
    release() {
      for (const [event, listener] of listeners) process.off(event, listener);
      restoreTerminal();
    },
  };
}
