import { clamp } from "../kit/numbers.ts";
import { drawBox, roomInBox } from "./box.ts";
import { closesBox, type Key, rowsMovedBy } from "./keys.ts";
import type { Mode, Stage } from "./stage.ts";
import type { Line } from "./styled.ts";
import type { Surface } from "./surface.ts";

export interface PageOptions {
  readonly title: string;
  /** The text, laid out for the width that there is. */
  readonly lines: (width: number) => readonly Line[];
  readonly footer?: string;
  readonly startAtEnd?: boolean;
  /** Keys that close the page and then do something. With any of these, only they and Escape close it. */
  readonly actions?: Readonly<Record<Key, (stage: Stage) => void>>;
}

/** A box of text to read, which scrolls if it must. */
export class Page implements Mode {
  private top: number;
  private rows = 1;

  constructor(private readonly options: PageOptions) {
    this.top = options.startAtEnd ? Number.POSITIVE_INFINITY : 0;
  }

  draw(surface: Surface): void {
    const room = roomInBox(surface);
    const lines = this.options.lines(room.width);
    this.rows = room.height;
    this.top = clamp(this.top, 0, lines.length - room.height);
    drawBox(surface, { title: this.options.title, footer: this.options.footer ?? "[Esc] close", lines, top: this.top });
  }

  click(_: unknown, stage: Stage): void {
    stage.close();
  }

  press(key: Key, stage: Stage): void {
    const { actions } = this.options;
    const action = actions?.[key];
    if (action || closesBox(key) || (!actions && (key === "Enter" || key === " "))) {
      stage.close();
      action?.(stage);
    } else {
      this.top = Math.max(0, this.top + rowsMovedBy(key, this.rows));
    }
  }
}
