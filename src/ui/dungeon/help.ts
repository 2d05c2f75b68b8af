import { directionTowards } from "../../kit/grid.ts";
import { columns, padEnd } from "../../kit/text.ts";
import { Page } from "../boxes/page.ts";
import { hints, type Line, lineWidth, paragraph, type Span, span } from "../drawing/styled.ts";
import type { Keymap } from "../keys/keymap.ts";
import type { Key } from "../keys/keys.ts";

/** A list of cells: the column at which each starts, and its text, with keys in square brackets. */
type Row = readonly (readonly [number, string])[];

const AROUND = [-1, 0, 1];

const isDigit = (key: Key): boolean => /^\d$/.test(key);
const isNamed = (key: Key): boolean => [...key].length > 1;

/** Three rows that show the keys that move, round the hero: one square of letters, one of digits and one of the rest. */
function compass(keys: Keymap): string[] {
  const families = [(key: Key) => !isDigit(key) && !isNamed(key), isDigit, isNamed];
  const squares = families.flatMap((belongs) => {
    const labelAt = (x: number, y: number): string => {
      const way = directionTowards({ x: 0, y: 0 }, { x, y });
      return way ? (keys.labelsOf(way)[keys.keysOf(way).findIndex(belongs)] ?? "") : "@";
    };
    const labels = AROUND.map((y) => AROUND.map((x) => labelAt(x, y)));
    const widths = AROUND.map((_, x) => Math.max(1, ...labels.map((row) => columns(row[x]!))));
    const cell = (label: string, x: number): string =>
      label
        ? padEnd(`${" ".repeat((widths[x]! - columns(label)) >> 1)}[${label}]`, widths[x]! + 2)
        : " ".repeat(widths[x]!);
    return labels.flat().join("") === "@" ? [] : [labels.map((row) => row.map(cell).join(" "))];
  });
  return AROUND.map((_, y) => squares.map((square) => square[y]).join("   "));
}

function helpRows(keys: Keymap): Row[] {
  const [top = "", middle = "", bottom = ""] = compass(keys);
  /** An action's keys as a hint. One with no key is still in the menu. */
  const key = (id: string, most = 1): string =>
    keys
      .labelsOf(id)
      .slice(0, most)
      .map((label) => `[${label}]`)
      .join(" ") || "[(menu)]";
  const does = (id: string, text: string, most = 1): string => `${key(id, most)}  ${text}`;
  // biome-ignore format: laid out as it appears
  return [
    [[0, "Go down to the last level and kill its boss. Walk into a monster to attack."]],
    [],
    [[0, "#Move"], [41, "#Objects"]],
    [[0, top], [41, does("pickup", "pick up")], [58, does("inventory", "pack")]],
    [[0, middle], [41, does("use", "use")], [58, does("equipment", "equipment")]],
    [[0, bottom], [41, does("wear", "wear")], [58, does("inspect", "inspect")]],
    [[0, does("wait", "wait a turn", 3)], [41, does("takeoff", "take off")], [58, does("drop", "drop")]],
    [[0, `${key("down")} ${does("up", "go to the stairs, or take them")}`], [41, does("destroy", "destroy")]],
    [],
    [[0, "#Let the game walk"], [41, "#Act"]],
    [[0, does("explore", "explore and collect")], [41, does("fire", "fire")], [58, does("zap", "zap a wand")]],
    [[0, does("fight", "fight the nearest enemy", 2)], [41, does("dig", "dig")], [58, does("rest", "rest")]],
    [[0, `[Shift]+arrow, or ${key("run")} then one:  run`], [41, does("throw", "throw")], [58, does("kindle", "set fire")]],
    [[0, `${key("travel")}, or a click:  travel`], [41, does("light", "light out, or on again")]],
    [[0, `${key("first-ability")} ${does("second-ability", "your kit's abilities;")} ${key("powers")} explains`], [41, "#Assisted play"]],
    [[0, "#Look"], [41, does("fog", "fog of war")], [58, does("teleport", "teleport")]],
    [[0, does("look", "inspect anything")], [23, does("character", "character")], [41, `${key("show-walk")} ${does("show-tunnel", "distances")}`], [58, does("show-hardness", "hardness")]],
    [[0, does("monsters", "list monsters")], [23, does("messages", "messages")], [41, does("show-terrain", "the normal map again")]],
    [[0, "[Enter]  every command"], [23, does("options", "options")], [41, "[Esc]  cancel"], [58, does("quit", "save and quit")]],
    [],
    [[0, "When Quiet runs out, hunters come. Rest mends the shaded part of your HP."]],
    [[0, "Bolder rock is harder. ^ is being dug, + is a vault, × is about to be hit."]],
  ];
}

const FULL_WIDTH = 75;
const RIGHT_HALF = 41;

function styled(text: string): Line {
  return text.startsWith("#") ? [span(text.slice(1), "bright", true)] : hints(text, "text");
}

function inColumns(cells: Row): Line {
  const line: Span[] = [];
  for (const [column, text] of cells)
    line.push(span(" ".repeat(Math.max(line.length > 0 ? 1 : 0, column - lineWidth(line)))), ...styled(text));
  return line;
}

/** For a narrow screen: the right half goes under the left, one cell to a row. */
function inOneColumn(rows: readonly Row[], width: number): Line[] {
  const texts = rows.flat().toSorted(([a], [b]) => Number(a >= RIGHT_HALF) - Number(b >= RIGHT_HALF));
  return texts.flatMap(([, text]) =>
    text.startsWith("#") ? [[], styled(text)] : text.includes("[") ? [styled(text)] : paragraph(text, width),
  );
}

export function helpPage(keys: Keymap): Page {
  const rows = helpRows(keys);
  return new Page({
    title: "Help",
    topic: "help",
    lines: (width) => (width >= FULL_WIDTH ? rows.map(inColumns) : inOneColumn(rows, width)),
  });
}
