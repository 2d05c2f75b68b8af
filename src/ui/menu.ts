import { contains, type Point, type Rect, type Size } from "../kit/grid.ts";
import { clamp } from "../kit/numbers.ts";
import { drawBox, roomInBox } from "./box.ts";
import { closesBox, type Key, rowsMovedBy } from "./keys.ts";
import type { Mode, Stage } from "./stage.ts";
import { type Line, lineWidth, paragraph, span } from "./styled.ts";
import type { Surface } from "./surface.ts";

export interface Choice {
  readonly key?: Key;
  readonly label: Line;
  /** Left out for a row that is only there to be read. */
  readonly choose?: ((stage: Stage) => void) | undefined;
}

/** A list of choices and the one that is highlighted. Each can be reached by its key, or by arrows and Enter. */
export class Choices {
  index: number;

  constructor(readonly choices: readonly Choice[]) {
    this.index = Math.max(
      0,
      choices.findIndex((choice) => choice.choose),
    );
  }

  /** Moves the highlight, or returns what the key chose. */
  press(key: Key, page: number): Choice["choose"] {
    const chosen = key === "Enter" ? this.choices[this.index] : this.choices.find((choice) => choice.key === key);
    if (chosen) return chosen.choose;
    const open = this.choices.flatMap((choice, index) => (choice.choose ? [index] : []));
    const rows = rowsMovedBy(key, page);
    const next = open.indexOf(this.index) + rows;
    const wraps = Math.abs(rows) === 1;
    this.index = open.at(wraps ? next % open.length : clamp(next, 0, open.length - 1)) ?? 0;
    return undefined;
  }

  lines(): Line[] {
    const keyWidth = this.choices.reduce((most, choice) => Math.max(most, choice.key?.length ?? 0), 0);
    return this.choices.map(({ key = "", label, choose }, index) => [
      span(index === this.index && choose ? "> " : "  ", "accent", true),
      span(keyWidth === 0 ? "" : key.padEnd(keyWidth + 2), choose ? "accent" : "dim"),
      ...label,
    ]);
  }

  /** Shades the highlighted row, once `lines` have been drawn with the first at `y`. */
  highlight(surface: Surface, x: number, y: number, width: number): void {
    const line = this.lines()[this.index];
    if (!line || !this.choices[this.index]?.choose) return;
    surface.fill({ x: x - 1, y: y + this.index, width: width + 2, height: 1 }, "selection");
    surface.write(x, y + this.index, line, width);
  }
}

const OVERFLOW_ROWS = 3;

/** If any row is too long for the box, rows to go beneath them all that give the highlighted one whole. */
function overflowOf(rows: readonly Line[], index: number, room: Size): Line[] {
  const isLong = (row: Line): boolean => lineWidth(row) > room.width;
  if (!rows.some(isLong) || rows.length + OVERFLOW_ROWS > room.height) return [];
  const whole = isLong(rows[index]!) ? paragraph(rows[index]!.at(-1)!.text.trim(), room.width) : [];
  return Array.from({ length: OVERFLOW_ROWS }, (_, row) => whole[row - 1] ?? []);
}

/** A box of choices. It closes before the chosen one acts. */
export class Menu implements Mode {
  private readonly choices: Choices;
  private top = 0;
  private rows = 1;
  private area: Rect = { x: 0, y: 0, width: 0, height: 0 };

  constructor(
    private readonly title: string,
    choices: readonly Choice[],
    private readonly footer = "[Enter] choose  [Esc] cancel",
  ) {
    this.choices = new Choices(choices);
  }

  draw(surface: Surface): void {
    const rows = this.choices.lines();
    const { index } = this.choices;
    const room = roomInBox(surface);
    const lines = [...rows, ...overflowOf(rows, index, room)];
    this.rows = room.height;
    this.top = clamp(clamp(this.top, index - this.rows + 1, index), 0, lines.length - this.rows);
    this.area = drawBox(surface, { title: this.title, footer: this.footer, lines, top: this.top });
    this.choices.highlight(surface, this.area.x, this.area.y - this.top, this.area.width);
  }

  press(key: Key, stage: Stage): void {
    const choose = this.choices.press(key, this.rows);
    if (choose || closesBox(key)) stage.close();
    choose?.(stage);
  }

  click({ x, y }: Point, stage: Stage): void {
    const inside = contains(this.area, { x: x - this.area.x, y: y - this.area.y });
    const choose = inside ? this.choices.choices[this.top + y - this.area.y]?.choose : undefined;
    if (choose || !inside) stage.close();
    choose?.(stage);
  }
}
