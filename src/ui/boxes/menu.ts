import { contains, type Point, type Rect, type Size } from "../../kit/grid.ts";
import type { Message } from "../../kit/message.ts";
import { clamp } from "../../kit/numbers.ts";
import { columns, padEnd } from "../../kit/text.ts";
import { type Line, lineWidth, messageLines, paragraph, span } from "../drawing/styled.ts";
import type { Surface } from "../drawing/surface.ts";
import type { Action, Keymap } from "../keys/keymap.ts";
import { ARROW_KEYS, closesBox, type Key, keyLabel, rowsMovedBy } from "../keys/keys.ts";
import type { Mode, ModeStack } from "../mode-stack.ts";
import { drawBox, roomInBox } from "./box.ts";

export interface Choice {
  readonly key?: Key | undefined;
  readonly label: Line;
  /** A shorter label, shown when `label` is too wide. */
  readonly brief?: Line;
  /** For a row of values: what the left and right arrows do, given -1 or 1. */
  readonly shift?: (by: number, modes: ModeStack) => void;
  /** Left out for a row that is only there to be read. */
  readonly choose?: ((modes: ModeStack) => void) | undefined;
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

  lines(width = Number.POSITIVE_INFINITY): Line[] {
    const keyWidth = this.choices.reduce((most, { key = "" }) => Math.max(most, columns(keyLabel(key))), 0);
    return this.choices.map(({ key = "", label, brief, choose }, index) => {
      const start = [
        span(index === this.index && choose ? "> " : "  ", "accent", true),
        span(keyWidth === 0 ? "" : padEnd(keyLabel(key), keyWidth + 2), choose ? "accent" : "dim"),
      ];
      return [...start, ...(brief && lineWidth([...start, ...label]) > width ? brief : label)];
    });
  }

  /** Shades the highlighted row, once `lines` have been drawn with the first at `y`. */
  highlight(surface: Surface, x: number, y: number, width: number): void {
    const line = this.lines(width)[this.index];
    if (!line || !this.choices[this.index]?.choose) return;
    surface.fill({ x: x - 1, y: y + this.index, width: width + 2, height: 1 }, "selection");
    surface.write(x, y + this.index, line, width);
  }
}

const OVERFLOW_ROWS = 3;
const WIDEST_NOTE = 68;

/** When any row is too long for the box, returns extra lines that show the highlighted row in full. */
function overflowOf(rows: readonly Line[], index: number, room: Size): Line[] {
  const isLong = (row: Line): boolean => lineWidth(row) > room.width;
  if (!rows.some(isLong) || rows.length + OVERFLOW_ROWS > room.height) return [];
  const whole = isLong(rows[index]!) ? paragraph(rows[index]!.at(-1)!.text.trim(), room.width) : [];
  return Array.from({ length: OVERFLOW_ROWS }, (_, row) => whole[row - 1] ?? []);
}

interface MenuOptions {
  readonly footer?: string;
  /** The index of the choice to start on. */
  readonly highlighted?: number;
  /** Text to go beneath the choices. */
  readonly notes?: () => readonly Message[];
  readonly onCancel?: () => void;
}

/** A box of choices. It closes before the chosen one acts. The left arrow backs out of it, as Escape does. */
export class Menu implements Mode {
  readonly choices: Choices;
  private top = 0;
  private rows = 1;
  private area: Rect = { x: 0, y: 0, width: 0, height: 0 };

  constructor(
    readonly title: string,
    choices: readonly Choice[],
    readonly options: MenuOptions = {},
  ) {
    this.choices = new Choices(choices);
    this.choices.index = options.highlighted ?? this.choices.index;
  }

  draw(surface: Surface): void {
    const { index } = this.choices;
    const { footer = "[Enter] choose  [Esc] cancel" } = this.options;
    const room = roomInBox(surface);
    const rows = this.choices.lines(room.width);
    const notes = messageLines(this.options.notes?.() ?? [], Math.min(room.width, WIDEST_NOTE)).slice(
      0,
      Math.max(0, room.height - rows.length - 1),
    );
    const lines = [...rows, ...(notes.length > 0 ? [[], ...notes] : overflowOf(rows, index, room))];
    this.rows = room.height;
    this.top = clamp(clamp(this.top, index - this.rows + 1, index), 0, lines.length - this.rows);
    this.area = drawBox(surface, { title: this.title, footer, lines, top: this.top });
    this.choices.highlight(surface, this.area.x, this.area.y - this.top, this.area.width);
  }

  press(key: Key, modes: ModeStack): void {
    const { shift } = this.choices.choices[this.choices.index] ?? {};
    const by = { [ARROW_KEYS.west]: -1, [ARROW_KEYS.east]: 1 }[key];
    const choose = shift && by ? () => shift(by, modes) : this.choices.press(key, this.rows);
    if (choose || closesBox(key) || key === ARROW_KEYS.west) this.finish(choose, modes);
  }

  click({ x, y }: Point, modes: ModeStack): void {
    const inside = contains(this.area, { x: x - this.area.x, y: y - this.area.y });
    const choose = inside ? this.choices.choices[this.top + y - this.area.y]?.choose : undefined;
    if (choose || !inside) this.finish(choose, modes);
  }

  /** Closes the menu and runs the choice. With no choice, the menu counts as cancelled. */
  finish(choose: Choice["choose"], modes: ModeStack): void {
    modes.close();
    if (choose) choose(modes);
    else this.options.onCancel?.();
  }
}

/** A menu of a game's commands and their keys, so that every command can be reached by arrows and Enter. */
export function commandMenu<Session extends { readonly keys: Keymap }>(
  bindings: readonly (Action & { act(session: Session, modes: ModeStack): void })[],
  session: Session,
): Menu {
  const { keys } = session;
  const choices = bindings.map(
    ({ id, name, act }): Choice => ({
      // A direction key is no shortcut here, because the menu uses it to move the highlight.
      key: keys.keysOf(id).find((key) => !keys.directionOf(key)),
      label: [span(name)],
      choose: (modes) => act(session, modes),
    }),
  );
  return new Menu("Commands", choices);
}
