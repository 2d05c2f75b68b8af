import { createInterface, type Interface, type Key } from "node:readline";
import { type Message, say } from "../kit/message.ts";
import { oneLine, printable } from "../kit/text.ts";
import type { GameSession } from "../runs/game-session.ts";
import { jsonFrame } from "../runs/json-frame.ts";
import { LONGEST_COMMAND, type Reply, type Run } from "../runs/run.ts";
import { inAscii } from "../ui/drawing/ascii.ts";
import { messageRows, TONE_STYLES } from "../ui/drawing/styled.ts";
import type { Options } from "../ui/settings/settings.ts";
import { type Appearance, appearanceOf, colourCode } from "./colour.ts";
import { jsonLine } from "./json-line.ts";
import { keypadText, withoutSequences } from "./key-decoder.ts";
import { forScreenReader } from "./screen-reader.ts";
import { exitOnSignal, type TerminalControl, takeOverTerminal } from "./terminal-control.ts";

/**
 * - `plain`: prose that reads well aloud, with no escape codes.
 * - `scroll`: the same, after enough newlines to push the last answer off the screen.
 * - `rich`: prose in colour, with line editing, history and Tab completion.
 * - `json`: one object for each answer.
 */
export type LineStyle = "plain" | "scroll" | "rich" | "json";

/** Prose is hard to read in lines much longer than this. */
const WIDEST_PROSE = 88;

/** Plays a run by typed or piped lines, until the game, the player or the input ends it. */
export async function playLines(session: GameSession, style: LineStyle, options: Options): Promise<void> {
  const appearance = appearanceOf(options, process.env);
  const { stdin, stdout } = process;
  const prompting = style !== "json" && stdin.isTTY && stdout.isTTY;
  const lines = createInterface({
    input: stdin,
    ...(prompting && { output: stdout }),
    terminal: style === "rich",
    historySize: 200,
    completer: (typed: string): [string[], string] => completions(session.run, typed),
  });
  // Node 20 takes keys that arrive together for a paste, and puts them at the end of the line wherever the cursor is.
  Object.defineProperty(lines, "isCompletionEnabled", { get: () => true, set: () => {} });

  /** Prints a reply, and says whether play goes on. */
  function answer(reply: Reply): boolean {
    const { run } = session;
    // Clears any echo of keys typed ahead. Readline shows them again after the next prompt.
    if (style === "rich") stdout.write("\r\x1b[K");
    stdout.write(
      style === "json" ? `${jsonLine(jsonFrame(run, reply))}\n` : layOut(proseOf(run, reply, style), style, appearance),
    );
    for (const notice of session.takeNotices()) console.error(oneLine(notice));
    const over = run.status !== "playing" && (style === "json" || !run.game.playsOnAfterEnd);
    return !over && !reply.leaving;
  }

  let open = true;
  lines.once("close", () => {
    open = false;
  });
  const prompt = (): void => {
    if (prompting && open) lines.prompt(true);
  };
  const control = style === "rich" ? takeOverForEditing(lines, prompt) : undefined;

  if (answer(session.opening)) {
    prompt();
    // Unlike question(), iteration keeps the lines that arrive while one is being answered.
    for await (const typed of lines) {
      const line = stdin.isTTY ? withoutSequences(typed) : typed;
      if (line.trim() !== "" && !answer(session.send(line))) break;
      prompt();
    }
  }
  // Ctrl-D leaves the cursor after the prompt.
  if (prompting && !open && !control) stdout.write("\n");
  control?.release();
  lines.close();
  stdin.destroy();
}

/** Left to itself, readline ignores the application keypad, and its Ctrl-Z leaves a parent such as npm running. */
function takeOverForEditing(lines: Interface, prompt: () => void): TerminalControl {
  const control = takeOverTerminal("lines", prompt);
  limitLineLength(lines);
  lines.on("SIGTSTP", control.suspend).on("SIGINT", () => exitOnSignal("SIGINT"));
  process.stdin.on("keypress", (_: unknown, { sequence = "" }: Key) => {
    const text = keypadText(sequence);
    if (text) lines.write(text);
  });
  return control;
}

/**
 * Readline measures the whole line at every key, so a long paste would take minutes. Once a line is too long to be a
 * command, it gets no more text. It can still be edited, and entering it says that it is too long.
 */
function limitLineLength(lines: Interface): void {
  const { stdin } = process;
  const editors = stdin.listeners("keypress");
  stdin.removeAllListeners("keypress").on("keypress", (text: string | undefined, key: Key) => {
    if (lines.line.length > LONGEST_COMMAND && /^[\P{Cc}\t]/u.test(text ?? "")) return;
    for (const edit of editors) edit(text, key);
  });
}

/** The messages to print. In the "scroll" style the last map is pushed off the screen, so every answer needs one. */
function proseOf(run: Run, reply: Reply, style: LineStyle): Message[] {
  const isPicture = ({ tone }: Message): boolean => tone === "picture";
  const words = run.prose(reply);
  if (style === "plain") return words.map(forScreenReader);
  if (style !== "scroll" || reply.leaving || words.some(isPicture)) return words;
  return [...run.copy().send("map").messages.filter(isPicture), say(""), ...words];
}

/** Whole commands that start with what is typed, or failing that, words of theirs that start with its last word. */
function completions(run: Run, typed: string): [matches: string[], completed: string] {
  const commands = run.game.commands(run.view).map((command) => command.toLowerCase());
  const startingWith = (texts: string[], start: string): string[] =>
    [...new Set(texts)].filter((text) => text.startsWith(start.toLowerCase()));
  const whole = startingWith(commands, typed.trimStart());
  if (whole.length > 0) return [whole, typed.trimStart()];
  const word = typed.slice(typed.lastIndexOf(" ") + 1);
  return [word === "" ? [] : startingWith(commands.join(" ").split(" "), word), word];
}

function layOut(messages: readonly Message[], style: LineStyle, appearance: Appearance): string {
  const { isTTY, columns, rows } = process.stdout;
  const width = isTTY && columns > 10 ? Math.min(columns - 1, WIDEST_PROSE) : Number.POSITIVE_INFINITY;
  const text = messages.flatMap((message) =>
    messageRows(message, width)
      .map((row) => printable(appearance.ascii ? inAscii(row) : row))
      .map((row) => `${style === "rich" ? coloured(row, message, appearance) : row}\n`),
  );
  const before = style === "scroll" ? "\n".repeat(rows || Number(process.env.LINES) || 50) : "";
  return before + text.join("") + (style === "rich" ? "\n" : "");
}

const YELLOW = 3;
const MAGENTA = 5;

/**
 * Colours a row. Line play keeps the terminal's background, so it uses only the terminal's 16 colours, and not yellow,
 * which is faint on white.
 */
function coloured(row: string, { tone }: Message, { theme, depth }: Appearance): string {
  const { ink = "text", bold } = TONE_STYLES[tone];
  const paint = theme[ink].basic === YELLOW ? { ...theme[ink], basic: bold ? undefined : MAGENTA } : theme[ink];
  const colour = colourCode(paint, "text", depth === "none" ? "none" : "16");
  const codes = [bold ? "1" : "", colour].filter(Boolean).join(";");
  return codes && row ? `\x1b[${codes}m${row}\x1b[0m` : row;
}
