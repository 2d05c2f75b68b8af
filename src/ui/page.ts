import { clamp } from "../kit/numbers.ts";
import { drawBox, roomInBox } from "./box.ts";
import { closesBox, type Key, keyLabel, rowsMovedBy } from "./keys.ts";
import type { Mode, Stage } from "./stage.ts";
import { type Line, paragraph } from "./styled.ts";
import type { Surface } from "./surface.ts";

export interface PageAction {
  readonly keys: readonly Key[];
  readonly name: string;
  /** What happens once the page has closed. */
  readonly act?: (stage: Stage) => void;
}

export interface PageOptions {
  readonly title: string;
  /** The text, laid out for the width that there is. */
  readonly lines: (width: number) => readonly Line[];
  readonly footer?: string;
  readonly startAtEnd?: boolean;
  /** These make the footer. Enter does the one whose key it is, and the left and right arrows move it to another. */
  readonly actions?: readonly PageAction[];
}

/** A box of text to read, which scrolls if it must. */
export class Page implements Mode {
  private top: number;
  private rows = 1;
  private readonly actions: readonly PageAction[];
  private chosen: number;

  constructor(private readonly options: PageOptions) {
    this.top = options.startAtEnd ? Number.POSITIVE_INFINITY : 0;
    this.actions = options.actions ?? [{ keys: ["Escape", "Enter", " "], name: "close" }];
    this.chosen = this.actions.findIndex(({ keys }) => keys.includes("Enter"));
  }

  draw(surface: Surface): void {
    const room = roomInBox(surface);
    const lines = this.options.lines(room.width);
    this.rows = room.height;
    this.top = clamp(this.top, 0, lines.length - room.height);
    drawBox(surface, { title: this.options.title, footer: this.options.footer ?? this.footer(), lines, top: this.top });
  }

  click(_: unknown, stage: Stage): void {
    stage.close();
  }

  press(key: Key, stage: Stage): void {
    const { actions } = this;
    const action = key === "Enter" ? actions[this.chosen] : actions.find(({ keys }) => keys.includes(key));
    if (action || closesBox(key)) {
      stage.close();
      action?.act?.(stage);
    } else if (key === "Left" || key === "Right") {
      this.chosen = (this.chosen + (key === "Left" ? actions.length - 1 : 1)) % actions.length;
    } else {
      this.top = Math.max(0, this.top + rowsMovedBy(key, this.rows));
    }
  }

  private footer(): string {
    const hasChoice = this.actions.length > 1;
    const parts = this.actions.map(({ keys, name }, index) => {
      const key = hasChoice && index === this.chosen ? "Enter" : keys.find((other) => other !== "Enter");
      return key === undefined ? name : `[${keyLabel(key)}] ${name}`;
    });
    return [...parts, ...(hasChoice ? ["[←→] choose"] : [])].join("  ");
  }
}

export function textPage(title: string, paragraphs: readonly string[]): Page {
  const lines = (width: number): Line[] => paragraphs.flatMap((text) => [[], ...paragraph(text, Math.min(width, 64))]);
  return new Page({ title, lines: (width) => lines(width).slice(1) });
}
