import { type Message, say } from "../../kit/message.ts";
import { clamp } from "../../kit/numbers.ts";
import { hints, type Line, lineWidth, messageLines } from "../drawing/styled.ts";
import type { Surface } from "../drawing/surface.ts";
import { closesBox, type Key, keyLabel, rowsMovedBy } from "../keys/keys.ts";
import type { Mode, ModeStack } from "../mode-stack.ts";
import { drawBox, roomInBox } from "./box.ts";

interface PageAction {
  readonly keys: readonly Key[];
  readonly name: string;
  /** What happens once the page has closed. */
  readonly act?: (modes: ModeStack) => void;
}

interface PageOptions {
  readonly title: string;
  readonly text?: readonly Message[];
  /** The most columns that the text should take. */
  readonly widest?: number;
  /** Lines that are already laid out for the available width, shown in place of `text`. */
  readonly lines?: (width: number) => readonly Line[];
  /** Marks a page that the browser lays out with a component of the game's own, in place of this text. */
  readonly topic?: "help" | "ending";
  readonly footer?: string;
  readonly startAtEnd?: boolean;
  /** The actions listed in the footer. Enter runs the chosen one, and the left and right arrows choose another. */
  readonly actions?: readonly PageAction[];
}

/** A box of text to read, which scrolls if it must. */
export class Page implements Mode {
  private top: number;
  private rows = 1;
  readonly actions: readonly PageAction[];
  /** The action that Enter does. */
  chosen: number;

  constructor(readonly options: PageOptions) {
    this.top = options.startAtEnd ? Number.POSITIVE_INFINITY : 0;
    this.actions = options.actions ?? [{ keys: ["Escape", "Enter", " "], name: "close" }];
    this.chosen = this.actions.findIndex(({ keys }) => keys.includes("Enter"));
  }

  draw(surface: Surface): void {
    const room = roomInBox(surface);
    const { text = [], widest = room.width } = this.options;
    const lines = this.options.lines?.(room.width) ?? messageLines(text, Math.min(room.width, widest));
    this.rows = room.height;
    this.top = clamp(this.top, 0, lines.length - room.height);
    drawBox(surface, {
      title: this.options.title,
      footer: this.options.footer ?? this.footer(room.width - 2),
      lines,
      top: this.top,
    });
  }

  click(_: unknown, modes: ModeStack): void {
    modes.close();
  }

  press(key: Key, modes: ModeStack): void {
    const { actions } = this;
    const action = key === "Enter" ? actions[this.chosen] : actions.find(({ keys }) => keys.includes(key));
    if (action || closesBox(key)) {
      this.finish(action, modes);
    } else if (key === "Left" || key === "Right") {
      this.chosen = (this.chosen + (key === "Left" ? actions.length - 1 : 1)) % actions.length;
    } else {
      this.top = Math.max(0, this.top + rowsMovedBy(key, this.rows));
    }
  }

  finish(action: PageAction | undefined, modes: ModeStack): void {
    modes.close();
    action?.act?.(modes);
  }

  /** If it would not fit, the hint about the arrows goes first, and then the names of all but the last action. */
  private footer(width: number): string {
    const hasChoice = this.actions.length > 1;
    const parts = this.actions.map(({ keys, name }, index) => {
      const key = hasChoice && index === this.chosen ? "Enter" : keys.find((other) => other !== "Enter");
      const label = key === undefined ? "" : `[${keyLabel(key)}]`;
      const named = `${label} ${name}`.trim();
      return { named, short: label && index !== this.chosen && index < this.actions.length - 1 ? label : named };
    });
    const named = parts.map((part) => part.named);
    const fitting = [hasChoice ? [...named, "[←→] choose"] : named, named]
      .map((form) => form.join("  "))
      .find((footer) => lineWidth(hints(footer)) <= width);
    return fitting ?? parts.map(({ short }) => short).join("  ");
  }
}

export function textPage(title: string, paragraphs: readonly string[]): Page {
  return new Page({ title, text: paragraphs.flatMap((text) => [say(""), say(text)]).slice(1), widest: 64 });
}
